/** Shader schemas, materials and instances, their files, and the values that they resolve to. */
@NullMarked
package patina.material;

import org.jspecify.annotations.NullMarked;
