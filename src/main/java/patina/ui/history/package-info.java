/** The History panel. It sees the window's documents only through {@code OpenDocuments}, each as a {@code Timeline}. */
@NullMarked
package patina.ui.history;

import org.jspecify.annotations.NullMarked;
