/** The inspector: the transform, components and surfaces of the selected actor. */
@NullMarked
package patina.ui.inspector;

import org.jspecify.annotations.NullMarked;
