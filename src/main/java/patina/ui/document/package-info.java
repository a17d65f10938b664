/** Opening, saving and closing documents, and following their files on disk. Start with {@link patina.ui.document.FileCommands}. */
@NullMarked
package patina.ui.document;

import org.jspecify.annotations.NullMarked;
