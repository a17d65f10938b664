/** The Material Library: every material and instance, its health, and where the level uses it. */
@NullMarked
package patina.ui.library;

import org.jspecify.annotations.NullMarked;
