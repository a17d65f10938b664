/**
 * Other programs' formats: {@code gltf} reads models, {@code glb} writes levels as binary glTF, and {@code quake}
 * reads and writes maps. They turn bytes into values and back, and know nothing of a project. This package holds
 * what they share.
 */
@NullMarked
package patina.interchange;

import org.jspecify.annotations.NullMarked;
