/** Quake {@code .map} files, in and out. */
@NullMarked
package patina.interchange.quake;

import org.jspecify.annotations.NullMarked;
