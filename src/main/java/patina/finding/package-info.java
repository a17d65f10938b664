/** Findings, and the {@link patina.finding.SourceText} that they point into. One type, {@link patina.finding.Finding},
 * serves the editor and the command line. Here too is what work in any package needs: {@link patina.finding.Headway}
 * for progress and cancelling, and {@link patina.finding.Memory} to refuse what does not fit. */
@NullMarked
package patina.finding;

import org.jspecify.annotations.NullMarked;
