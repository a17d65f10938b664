/** Shader schemas, materials and instances, and their files. Start at {@link patina.material.MaterialResolver}, which
 * turns a {@link patina.material.MaterialDefinition} into the {@link patina.material.ResolvedMaterial} that is drawn.
 * {@link patina.material.Standard} and {@link patina.material.StockShader} are the shaders that come with Patina. */
@NullMarked
package patina.material;

import org.jspecify.annotations.NullMarked;
