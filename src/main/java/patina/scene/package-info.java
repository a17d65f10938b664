/** Levels as immutable values: actors and their components, and the file that stores them. */
@NullMarked
package patina.scene;

import org.jspecify.annotations.NullMarked;
