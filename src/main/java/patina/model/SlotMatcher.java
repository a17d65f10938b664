package patina.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Carries slot ids over a reimport. A draw that cannot be recognised beyond doubt gets a new id. */
public final class SlotMatcher {
    private final List<SlotRecord> stored;
    private final List<DrawIdentity> found;
    private final Map<Integer, String> idByDraw = new HashMap<>();
    private final Set<String> matchedIds = new HashSet<>();

    private SlotMatcher(List<SlotRecord> stored, List<DrawIdentity> found) {
        this.stored = stored;
        this.found = found;
    }

    /** One record per found draw, in the same order. */
    public static List<SlotRecord> match(List<SlotRecord> stored, List<DrawIdentity> found) {
        List<SlotRecord> usable = withoutContestedIds(stored);
        // Only this can keep the ids of draws that are alike in everything.
        if (usable.stream().map(SlotRecord::identity).toList().equals(found)) {
            return usable;
        }
        SlotMatcher matcher = new SlotMatcher(usable, found);
        matcher.matchBySourceId();
        matcher.matchByGeometry();
        SlotIds fresh = new SlotIds(stored.stream().map(SlotRecord::id).toList());
        List<SlotRecord> records = new ArrayList<>();
        for (int draw = 0; draw < found.size(); draw++) {
            String id = matcher.idByDraw.get(draw);
            records.add(new SlotRecord(id != null ? id : fresh.mint(found.get(draw)), found.get(draw)));
        }
        return List.copyOf(records);
    }

    /** A badly merged sidecar can give one id to two draws, and then neither may claim it. */
    private static List<SlotRecord> withoutContestedIds(List<SlotRecord> stored) {
        return List.copyOf(
                unique(stored.stream().distinct().toList(), SlotRecord::id).values());
    }

    private void matchBySourceId() {
        Remaining remaining = remaining(draw -> draw.sourceId() != null);
        BiPredicate<DrawIdentity, DrawIdentity> always = (before, after) -> true;
        pair(remaining, draw -> Arrays.asList(draw.sourceId()), always);
        // The primitives of one node share its id, and so do the instances of one mesh.
        pair(remaining, draw -> Arrays.asList(draw.sourceId(), draw.geometry(), draw.placement()), always);
        pair(remaining, draw -> Arrays.asList(draw.sourceId(), draw.geometry()), always);
        pair(remaining, draw -> Arrays.asList(draw.sourceId(), draw.placement()), always);
    }

    private void matchByGeometry() {
        Remaining remaining = remaining(draw -> true);
        pair(remaining, draw -> List.of(draw.geometry(), draw.placement()), (before, after) -> true);
        // The same shape in another place under another id is another object.
        pair(
                remaining,
                DrawIdentity::geometry,
                (before, after) -> before.sourceId() == null
                        || after.sourceId() == null
                        || before.sourceId().equals(after.sourceId()));
    }

    /** Fixed for a whole stage, so that being the last of several look-alikes never counts as being recognised. */
    private record Remaining(List<SlotRecord> slots, List<Integer> draws) {}

    private Remaining remaining(Predicate<DrawIdentity> eligible) {
        return new Remaining(
                stored.stream()
                        .filter(slot -> !matchedIds.contains(slot.id()) && eligible.test(slot.identity()))
                        .toList(),
                IntStream.range(0, found.size())
                        .filter(draw -> !idByDraw.containsKey(draw) && eligible.test(found.get(draw)))
                        .boxed()
                        .toList());
    }

    /** Pairs a slot with a draw where they alone have some key. */
    private void pair(
            Remaining remaining, Function<DrawIdentity, Object> key, BiPredicate<DrawIdentity, DrawIdentity> agree) {
        Map<Object, SlotRecord> slots = unique(remaining.slots(), slot -> key.apply(slot.identity()));
        unique(remaining.draws(), draw -> key.apply(found.get(draw))).forEach((shared, draw) -> {
            SlotRecord slot = slots.get(shared);
            if (slot != null
                    && !idByDraw.containsKey(draw)
                    && agree.test(slot.identity(), found.get(draw))
                    && matchedIds.add(slot.id())) {
                idByDraw.put(draw, slot.id());
            }
        });
    }

    /** The items whose key no other item has, in their order. */
    private static <T> Map<Object, T> unique(List<T> items, Function<T, Object> key) {
        Map<Object, T> byKey = new LinkedHashMap<>();
        Set<Object> repeated = new HashSet<>();
        for (T item : items) {
            if (byKey.put(key.apply(item), item) != null) {
                repeated.add(key.apply(item));
            }
        }
        byKey.keySet().removeAll(repeated);
        return byKey;
    }
}
