/** The upgrade of a project: its notice, its preview and its course. */
@NullMarked
package patina.ui.upgrade;

import org.jspecify.annotations.NullMarked;
