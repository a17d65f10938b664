/** The upgrade of a project. {@code UpgradeFlow} plans and applies it, and {@code UpgradeSheet} is the preview between. */
@NullMarked
package patina.ui.upgrade;

import org.jspecify.annotations.NullMarked;
