/** The frame around the panels: the dock, the side panel and their dividers, the window's theme and place, and the way the focus goes round. {@link patina.ui.shell.Services} is what outlives a project. */
@NullMarked
package patina.ui.shell;

import org.jspecify.annotations.NullMarked;
