/**
 * The panels for texturing: {@link patina.ui.texture.FaceInspector} with its UV view, the swatch of the {@link
 * patina.ui.texture.CurrentMaterial}, and the sheet that replaces a material. Their rules are in {@code
 * patina.edit.texture}.
 */
@NullMarked
package patina.ui.texture;

import org.jspecify.annotations.NullMarked;
