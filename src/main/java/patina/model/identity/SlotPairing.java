package patina.model.identity;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides which stored slot each draw of a changed file is. It pairs nothing that is in doubt. */
final class SlotPairing {
    private final SlotTable stored;
    private final List<DrawIdentity> found;
    private final Map<Integer, String> idByDraw = new HashMap<>();
    private final Set<String> pairedIds = new HashSet<>();

    /** Fixed for a whole stage, so that being the last of several look-alikes never counts as being recognised. */
    private record Remaining(List<SlotRecord> slots, List<Integer> draws) {}

    private SlotPairing(SlotTable stored, List<DrawIdentity> found) {
        this.stored = stored;
        this.found = found;
    }

    /** The ids of the draws that were recognised, by their index. {@code version} is the digest of them all. */
    static Map<Integer, String> of(SlotTable stored, List<DrawIdentity> found, String version) {
        SlotPairing pairing = new SlotPairing(stored, found);
        pairing.reviveReverted(version);
        pairing.bySourceId();
        pairing.revive(DrawIdentity::sourceId, (before, after) -> true);
        pairing.byGeometry();
        pairing.revive(
                DrawIdentity::geometry, (before, after) -> before.placement().equals(after.placement()));
        pairing.byEditedGeometry();
        return pairing.idByDraw;
    }

    /** The file is again the very one in which some retired slots were last seen. */
    private void reviveReverted(String version) {
        Map<String, List<SlotRecord>> returning = Keys.groups(
                stored.retired().stream()
                        .filter(retired -> retired.lastSeenIn().equals(version))
                        .map(RetiredSlot::slot)
                        .toList(),
                slot -> slot.identity().content());
        Keys.groups(allDraws(), draw -> found.get(draw).content()).forEach((content, draws) -> {
            List<SlotRecord> slots = returning.getOrDefault(content, List.of());
            for (int i = 0; slots.size() == draws.size() && i < slots.size(); i++) {
                pair(slots.get(i), draws.get(i));
            }
        });
    }

    /** A retired slot returns where it and one draw alone have some key, which no present slot has. */
    private void revive(Function<DrawIdentity, @Nullable String> key, BiPredicate<DrawIdentity, DrawIdentity> agree) {
        Function<DrawIdentity, String> text = draw -> Objects.requireNonNullElse(key.apply(draw), "");
        Map<String, Integer> draws = Keys.unique(allDraws(), draw -> text.apply(found.get(draw)));
        draws.remove("");
        stored.present().forEach(slot -> draws.remove(text.apply(slot.identity())));
        Keys.unique(stored.retired(), retired -> text.apply(retired.slot().identity()))
                .forEach((shared, retired) -> {
                    Integer draw = draws.get(shared);
                    DrawIdentity before = retired.slot().identity();
                    if (draw != null && !before.contradicts(found.get(draw)) && agree.test(before, found.get(draw))) {
                        pair(retired.slot(), draw);
                    }
                });
    }

    private void bySourceId() {
        Remaining remaining = remaining(draw -> draw.sourceId() != null);
        // The primitives of one node share its id, and so do the instances of one mesh.
        Function<DrawIdentity, String> both = draw -> draw.geometry() + draw.sourceId();
        Function<DrawIdentity, String> id = draw -> String.valueOf(draw.sourceId());
        pairGroups(remaining, both, both, (before, after) -> true);
        pairGroups(remaining, id, id, (before, after) -> true);
    }

    private void byGeometry() {
        // The same shape in another place under another id is another object.
        pairGroups(
                remaining(draw -> true),
                DrawIdentity::geometry,
                DrawIdentity::geometry,
                (before, after) -> before.placement().equals(after.placement()) || !before.contradicts(after));
    }

    private void byEditedGeometry() {
        Map<String, String> edited = EditedShapes.between(
                stored.present().stream().map(SlotRecord::identity).toList(), found);
        pairGroups(
                remaining(draw -> true),
                before -> edited.getOrDefault(before.geometry(), ""),
                DrawIdentity::geometry,
                (before, after) -> !before.contradicts(after) && EditedShapes.stayed(before, after));
    }

    private List<Integer> allDraws() {
        return IntStream.range(0, found.size()).boxed().toList();
    }

    private Remaining remaining(Predicate<DrawIdentity> eligible) {
        return new Remaining(
                stored.present().stream()
                        .filter(slot -> !pairedIds.contains(slot.id()) && eligible.test(slot.identity()))
                        .toList(),
                allDraws().stream()
                        .filter(draw -> !idByDraw.containsKey(draw) && eligible.test(found.get(draw)))
                        .toList());
    }

    /** Pairs the slots and draws that share a key: at once where there is one of each, and else by their places. */
    private void pairGroups(
            Remaining remaining,
            Function<DrawIdentity, String> slotKey,
            Function<DrawIdentity, String> drawKey,
            BiPredicate<DrawIdentity, DrawIdentity> agree) {
        Map<String, List<SlotRecord>> slotGroups =
                Keys.groups(remaining.slots(), slot -> slotKey.apply(slot.identity()));
        Keys.groups(remaining.draws(), draw -> drawKey.apply(found.get(draw))).forEach((shared, draws) -> {
            List<SlotRecord> slots = slotGroups.getOrDefault(shared, List.of());
            Map<Integer, SlotRecord> pairs =
                    slots.size() == 1 && draws.size() == 1 ? Map.of(draws.get(0), slots.get(0)) : byPlace(slots, draws);
            pairs.forEach((draw, slot) -> {
                if (agree.test(slot.identity(), found.get(draw))) {
                    pair(slot, draw);
                }
            });
        });
    }

    /** Look-alikes are known by their places, unless one of them may have taken the place of another. */
    private Map<Integer, SlotRecord> byPlace(List<SlotRecord> slots, List<Integer> draws) {
        Set<String> before =
                slots.stream().map(slot -> slot.identity().placement()).collect(Collectors.toSet());
        Set<String> after =
                draws.stream().map(draw -> found.get(draw).placement()).collect(Collectors.toSet());
        // With one place left and another taken something has moved, and the others may have moved up behind it.
        if (!before.containsAll(after) && !after.containsAll(before)) {
            return Map.of();
        }
        Set<String> nodes =
                slots.stream().map(slot -> slot.identity().traits().node()).collect(Collectors.toSet());
        Map<String, SlotRecord> placed =
                Keys.unique(slots, slot -> slot.identity().placement());
        Map<Integer, SlotRecord> pairs = new HashMap<>();
        Keys.unique(draws, draw -> found.get(draw).placement()).forEach((place, draw) -> {
            SlotRecord slot = placed.get(place);
            String node = found.get(draw).traits().node();
            // Where look-alikes came or went, a sibling's name is the only sign that the sibling has moved here.
            if (slot != null
                    && (before.equals(after)
                            || !nodes.contains(node)
                            || node.equals(slot.identity().traits().node()))) {
                pairs.put(draw, slot);
            }
        });
        return pairs;
    }

    private void pair(SlotRecord slot, int draw) {
        if (!idByDraw.containsKey(draw) && pairedIds.add(slot.id())) {
            idByDraw.put(draw, slot.id());
        }
    }
}
