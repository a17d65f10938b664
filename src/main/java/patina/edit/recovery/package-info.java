/** Snapshots of unsaved work, and what is found of them after a crash. Runs with no window. */
@NullMarked
package patina.edit.recovery;

import org.jspecify.annotations.NullMarked;
