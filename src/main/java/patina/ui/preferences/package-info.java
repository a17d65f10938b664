/** The sheets on which the user changes preferences and shortcuts, and reads what the keys and gestures are. */
@NullMarked
package patina.ui.preferences;

import org.jspecify.annotations.NullMarked;
