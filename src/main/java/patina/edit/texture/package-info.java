/**
 * Selecting faces and texturing them, with no window. Start at {@link patina.edit.texture.FaceTool}, which takes the
 * clicks and keys. {@link patina.edit.texture.Painting} gives faces a material, and {@link patina.edit.texture.UvEdits}
 * aligns them, always in world space through a {@link patina.edit.texture.WorldFace}.
 */
@NullMarked
package patina.edit.texture;

import org.jspecify.annotations.NullMarked;
