package patina.model.identity;

import java.util.List;

/**
 * The slot ids of one model.
 *
 * @param present one per draw, in the same order
 * @param retired the most recently retired first
 */
public record SlotTable(List<SlotRecord> present, List<RetiredSlot> retired) {
    public static final SlotTable EMPTY = new SlotTable(List.of(), List.of());

    public SlotTable {
        present = List.copyOf(present);
        retired = List.copyOf(retired);
    }
}
