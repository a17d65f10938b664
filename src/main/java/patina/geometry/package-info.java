/** Meshes, planes, convex solids, rays and bounding volume trees. Metres, Y up, right-handed. */
@NullMarked
package patina.geometry;

import org.jspecify.annotations.NullMarked;
