/**
 * Images on the GPU: decoded in the background, shared by every view, and kept within a budget. Start at
 * {@link patina.render.texture.TextureCache}.
 */
@NullMarked
package patina.render.texture;

import org.jspecify.annotations.NullMarked;
