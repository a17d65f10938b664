/** The review of the assignments that a reimport has orphaned. */
@NullMarked
package patina.ui.review;

import org.jspecify.annotations.NullMarked;
