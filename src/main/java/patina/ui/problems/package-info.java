/**
 * The Problems panel. {@code ProblemMonitor} keeps the list up to date in the background, {@code ProblemsPanel} shows
 * it, {@code ProblemGuide} leads from a row to its actor, asset or line, and {@code FixDesk} carries out its fixes.
 */
@NullMarked
package patina.ui.problems;

import org.jspecify.annotations.NullMarked;
