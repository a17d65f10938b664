/** The Asset Browser: the project's folders and every asset in them. */
@NullMarked
package patina.ui.browser;

import org.jspecify.annotations.NullMarked;
