/** Geometry that knows nothing of levels or materials. Metres, Y up, right-handed. A {@link patina.geometry.ConvexSolid}
 * is cut from planes, a {@link patina.geometry.Mesh} is triangles that a ray can hit, and a
 * {@link patina.geometry.Viewpoint} is a camera. */
@NullMarked
package patina.geometry;

import org.jspecify.annotations.NullMarked;
