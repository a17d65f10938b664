/** The editor's window: it lays out the panels of the subpackages and holds the commands that span them. */
@NullMarked
package patina.ui;

import org.jspecify.annotations.NullMarked;
