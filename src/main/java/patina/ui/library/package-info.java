/** The Material Library: every material and instance, its health, and where the level uses it. {@link MaterialLibrary}
 * is the panel, and {@link LibraryViewModel} decides what it lists. */
@NullMarked
package patina.ui.library;

import org.jspecify.annotations.NullMarked;
