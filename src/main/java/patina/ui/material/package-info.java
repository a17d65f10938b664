/** The material editor: drafts of materials and instances, generated from the shader's schema. */
@NullMarked
package patina.ui.material;

import org.jspecify.annotations.NullMarked;
