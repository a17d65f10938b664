/** Selecting faces and texturing them, with no window. Mappings are worked on in world space. */
@NullMarked
package patina.edit.texture;

import org.jspecify.annotations.NullMarked;
