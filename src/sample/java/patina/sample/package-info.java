/**
 * Generates the sample project, and is no part of the product. {@link SampleGenerator} writes the textures of
 * {@link TextureSet}, the materials of {@link Swatch}, and the levels {@link Atrium} and {@link Gallery} with their models.
 */
@NullMarked
package patina.sample;

import org.jspecify.annotations.NullMarked;
