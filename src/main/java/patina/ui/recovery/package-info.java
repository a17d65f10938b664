/** Snapshots of unsaved work, and the offer to restore them after a crash. Start with {@link patina.ui.recovery.RecoveryFlow}. */
@NullMarked
package patina.ui.recovery;

import org.jspecify.annotations.NullMarked;
