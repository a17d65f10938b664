package patina.model.identity;

import org.jspecify.annotations.Nullable;

/**
 * A slot whose draw is gone.
 *
 * @param lastSeenIn a digest of all the draws of the last file that had it
 * @param suggestion the id of the present slot that most likely took its place
 */
public record RetiredSlot(
        SlotRecord slot, String lastSeenIn, @Nullable String suggestion) {}
