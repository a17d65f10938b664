/**
 * What the editor remembers about its user: preferences, shortcuts, layout and cameras, as RON files in one folder
 * outside every project. Start at {@code Settings}, which has a {@code Setting} for each file; a {@code Format} spells it.
 */
@NullMarked
package patina.ui.settings;

import org.jspecify.annotations.NullMarked;
