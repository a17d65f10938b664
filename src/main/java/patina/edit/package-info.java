/**
 * Editing with no window. Start at {@link patina.edit.LevelDocument}, which holds a level's {@link
 * patina.edit.History} and {@link patina.edit.Selection}; {@link patina.edit.MaterialDraft} and {@link
 * patina.edit.TextDraft} do the same for materials and shaders.
 *
 * <p>The rules, such as {@link patina.edit.Assignments} and {@link patina.edit.ActorEdits}, change nothing themselves.
 * They give an {@link patina.edit.Edit}, or a {@link patina.edit.Verdict} that says why there is none, for the
 * document to preview or record.
 */
@NullMarked
package patina.edit;

import org.jspecify.annotations.NullMarked;
