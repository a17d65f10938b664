/**
 * Finds the surface under a ray as the viewport shows it, without the GPU. Start at {@link patina.edit.pick.Picker}.
 */
@NullMarked
package patina.edit.pick;

import org.jspecify.annotations.NullMarked;
