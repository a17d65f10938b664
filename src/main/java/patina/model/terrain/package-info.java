/** Ground made from a grey image. Start at {@link patina.model.terrain.Heightfield}, which gives its mesh and meets rays. */
@NullMarked
package patina.model.terrain;

import org.jspecify.annotations.NullMarked;
