/**
 * The steps that turn a stage into a picture: shadows, lights, surfaces, sky and overlays. Each sets up its targets and
 * uniforms, and draws through the one {@link patina.render.pass.Painter}. Their GLSL is under {@code patina/render} in the resources.
 */
@NullMarked
package patina.render.pass;

import org.jspecify.annotations.NullMarked;
