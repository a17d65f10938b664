/**
 * Brings a project's files to the present format. {@link patina.project.upgrade.Upgrade} plans it without writing,
 * and then writes the plan as a whole. {@code TypedFormUpgrade} is the one step so far.
 */
@NullMarked
package patina.project.upgrade;

import org.jspecify.annotations.NullMarked;
