/** The sheets and steps that bring files into a project and export levels from it. Start with {@link patina.ui.transfer.ImportFlow}. */
@NullMarked
package patina.ui.transfer;

import org.jspecify.annotations.NullMarked;
