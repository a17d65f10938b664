/**
 * Quake {@code .map} files, in and out. {@link patina.interchange.quake.MapParser} reads one,
 * {@link patina.interchange.quake.MapLevel} makes a level of it, and {@link patina.interchange.quake.MapExport} writes
 * one.
 */
@NullMarked
package patina.interchange.quake;

import org.jspecify.annotations.NullMarked;
