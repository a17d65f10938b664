/**
 * The transform, components and surfaces of the selected actor, or with none the level's look. Start at {@link
 * patina.ui.inspector.Inspector}, which puts forms together. Each form follows and changes its actor through a {@code
 * Subject}, and {@code ComponentForms} says which form a component gets.
 */
@NullMarked
package patina.ui.inspector;

import org.jspecify.annotations.NullMarked;
