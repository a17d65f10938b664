/** RON text to values with spans and back, and edits to such text that keep its comments. */
@NullMarked
package patina.ron;

import org.jspecify.annotations.NullMarked;
