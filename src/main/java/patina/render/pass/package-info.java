/** The steps that turn a stage into a picture: shadows, lights, surfaces, sky and overlays. */
@NullMarked
package patina.render.pass;

import org.jspecify.annotations.NullMarked;
