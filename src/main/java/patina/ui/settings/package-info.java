/** What the editor remembers about its user: preferences, shortcuts, layout and cameras, as RON files in one folder outside every project. */
@NullMarked
package patina.ui.settings;

import org.jspecify.annotations.NullMarked;
