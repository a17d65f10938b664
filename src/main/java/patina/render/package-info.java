/**
 * Draws scenes with OpenGL on one thread of its own. {@link patina.render.RenderService} is the way in, and the subpackages
 * serve this package alone. Its classes fall into four groups:
 *
 * <ul>
 *   <li>what callers ask for and get: {@code FrameRequest}, {@code View}, {@code Overlays}, {@code Frame}, {@code LiveView};
 *   <li>who draws when: {@code RenderLoop} serves {@code LiveViews} and a {@code PictureQueue}, and {@code Pacing} chooses drafts;
 *   <li>one frame: {@code Renderer} runs the passes over a stage, and {@code Studio} sets the scenes of thumbnails;
 *   <li>programs ahead of their use: {@code ProjectVariants} lists them, and {@code Warmer} has them compiled.
 * </ul>
 */
@NullMarked
package patina.render;

import org.jspecify.annotations.NullMarked;
