/** What the panels of one open project share, and how they ask things of each other without knowing each other. Start with {@link patina.ui.session.Session}; {@link patina.ui.session.Background} runs what waits on the disk. JavaFX thread only. */
@NullMarked
package patina.ui.session;

import org.jspecify.annotations.NullMarked;
