package patina.model.identity;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.asset.Digest;

/** Carries slot ids over a reimport. A draw that cannot be recognised beyond doubt gets a new id. */
public final class SlotMatcher {
    /** How many retired slots are kept, unless the model has or had more draws than this. */
    static final int RETIRED_KEPT = 256;

    private static final int VERSION_LENGTH = 12;

    private SlotMatcher() {}

    /** The result has one present record per found draw, and matching it with the same draws gives it again. */
    public static SlotTable match(SlotTable written, List<DrawIdentity> found) {
        SlotTable stored = withoutContestedIds(written);
        String before =
                version(stored.present().stream().map(SlotRecord::identity).toList());
        String after = version(found);
        // Only an unchanged file can keep the ids of draws that are alike in everything.
        boolean unchanged = before.equals(after);
        Map<Integer, String> recognised = unchanged ? Map.of() : SlotPairing.of(stored, found, after);
        IdMint mint = new IdMint(records(written).map(SlotRecord::id).toList());
        List<SlotRecord> present = new ArrayList<>();
        for (int draw = 0; draw < found.size(); draw++) {
            String id = unchanged ? stored.present().get(draw).id() : recognised.get(draw);
            present.add(new SlotRecord(id != null ? id : mint.slot(found.get(draw)), found.get(draw)));
        }
        return new SlotTable(present, unchanged ? stored.retired() : retired(stored, before, present));
    }

    private static List<RetiredSlot> retired(SlotTable stored, String lastSeenIn, List<SlotRecord> present) {
        Set<String> wasPresent = stored.present().stream().map(SlotRecord::id).collect(Collectors.toSet());
        Set<String> isPresent = present.stream().map(SlotRecord::id).collect(Collectors.toSet());
        List<RetiredSlot> retired = Stream.concat(
                        stored.present().stream().map(slot -> new RetiredSlot(slot, lastSeenIn, null)),
                        stored.retired().stream())
                .filter(old -> !isPresent.contains(old.slot().id()))
                .limit(Math.max(RETIRED_KEPT, Math.max(wasPresent.size(), present.size())))
                .toList();
        List<SlotRecord> fresh =
                present.stream().filter(slot -> !wasPresent.contains(slot.id())).toList();
        return Suggestions.update(retired, fresh, isPresent);
    }

    private static String version(List<DrawIdentity> draws) {
        return Digest.of(draws.stream().map(DrawIdentity::content).collect(Collectors.joining("\n")))
                .substring(0, VERSION_LENGTH);
    }

    private static Stream<SlotRecord> records(SlotTable table) {
        return Stream.concat(table.present().stream(), table.retired().stream().map(RetiredSlot::slot));
    }

    /** A badly merged sidecar can give one id to two draws, and then neither may claim it. */
    private static SlotTable withoutContestedIds(SlotTable table) {
        Map<String, SlotRecord> present = Keys.unique(new LinkedHashSet<>(table.present()), SlotRecord::id);
        Map<String, RetiredSlot> retired = Keys.unique(
                new LinkedHashSet<>(table.retired()), old -> old.slot().id());
        table.present().forEach(slot -> retired.remove(slot.id()));
        return new SlotTable(List.copyOf(present.values()), List.copyOf(retired.values()));
    }
}
