/** Findings, and the source text that they point into. One type serves the editor and the command line. */
@NullMarked
package patina.finding;

import org.jspecify.annotations.NullMarked;
