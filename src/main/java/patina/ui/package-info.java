/** The editor's window, put together from the subpackages. {@link patina.ui.EditorWindow} shows one project at a time: its {@code Workspace} holds the working parts, {@code ProjectActions} the actions, and {@link patina.ui.ProjectView} lays out the panels. Start with the last. */
@NullMarked
package patina.ui;

import org.jspecify.annotations.NullMarked;
