/** What the menus, keys and tool bars do: a class for each family of actions, which adds them to the {@code ActionTable}. Start with {@link patina.ui.command.ActionList}, which has the plainest ones. */
@NullMarked
package patina.ui.command;

import org.jspecify.annotations.NullMarked;
