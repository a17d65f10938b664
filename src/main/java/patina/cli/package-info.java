/** The command line, and {@code main}. */
@NullMarked
package patina.cli;

import org.jspecify.annotations.NullMarked;
