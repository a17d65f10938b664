/** What the panels share: the open project and level, background work, drags and prompts. JavaFX thread only. */
@NullMarked
package patina.ui.session;

import org.jspecify.annotations.NullMarked;
