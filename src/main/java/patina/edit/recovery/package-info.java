/**
 * Snapshots of unsaved work, and what is found of them after a crash. Runs with no window. Start at
 * {@link patina.edit.recovery.SnapshotStore}.
 */
@NullMarked
package patina.edit.recovery;

import org.jspecify.annotations.NullMarked;
