/** The text of a level or a prefab. Start with {@link patina.scene.file.LevelFile}.
 *
 * <p>{@code LevelReader} goes through it actor by actor and notes where each stands. {@code ActorDecoder} understands any
 * actor; {@code Shortcuts} spare it the plain ones of a large level, and those that a save has not touched. {@code
 * LevelEdits} works out a save, as edits to the text of the actors that have changed. */
@NullMarked
package patina.scene.file;

import org.jspecify.annotations.NullMarked;
