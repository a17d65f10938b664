/** The outliner: the actors of the level as a list. */
@NullMarked
package patina.ui.outliner;

import org.jspecify.annotations.NullMarked;
