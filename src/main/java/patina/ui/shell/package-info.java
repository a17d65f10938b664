/** The window around the panels: its theme, place and dividers, the way the focus goes round them, and the About sheet. */
@NullMarked
package patina.ui.shell;

import org.jspecify.annotations.NullMarked;
