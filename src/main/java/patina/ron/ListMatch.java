package patina.ron;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import patina.ron.RonValue.Struct;

/** Pairs the elements of two lists. A result gives, for each element of the second, its index in the first or -1. */
final class ListMatch {
    private final List<RonValue> first;
    private final List<RonValue> second;
    private final int[] partners;
    private final BitSet taken = new BitSet();

    private ListMatch(List<RonValue> first, List<RonValue> second) {
        this.first = first.stream().map(Values::withoutSome).toList();
        this.second = second.stream().map(Values::withoutSome).toList();
        this.partners = new int[second.size()];
        Arrays.fill(partners, -1);
    }

    /** For a list as it is written and as it is encoded: the same elements, unless some were not understood. */
    static int[] ofSpellings(List<RonValue> written, List<RonValue> encoded) {
        ListMatch match = new ListMatch(written, encoded);
        if (written.size() != encoded.size()
                || IntStream.range(0, written.size()).anyMatch(match::disagreesAt)) {
            match.pairByIdentity();
        }
        int[] spare = IntStream.range(0, written.size())
                .filter(i -> !match.taken.get(i))
                .toArray();
        int[] single = IntStream.range(0, encoded.size())
                .filter(i -> match.partners[i] < 0)
                .toArray();
        if (spare.length == single.length) {
            IntStream.range(0, spare.length).forEach(i -> match.pair(spare[i], single[i]));
        } else {
            match.pairNeighbours((a, b) -> Values.name(a).equals(Values.name(b)));
        }
        return match.partners;
    }

    /** For a list before and after an edit. Elements with different ids are never paired. */
    static int[] ofVersions(List<RonValue> before, List<RonValue> after) {
        ListMatch match = new ListMatch(before, after);
        match.pairByIdentity();
        match.pairNeighbours((a, b) -> field(a, "id") == null && field(b, "id") == null);
        return match.partners;
    }

    /** The most paired elements of the second list that keep their order, so that the fewest have to move. */
    static BitSet longestInOrder(int[] partners) {
        int[] predecessors = new int[partners.length];
        // For each length of run, the element with the least partner that ends such a run.
        TreeMap<Integer, Integer> runEnds = new TreeMap<>();
        for (int i = 0; i < partners.length; i++) {
            if (partners[i] >= 0) {
                Map.Entry<Integer, Integer> shorter = runEnds.lowerEntry(partners[i]);
                predecessors[i] = shorter == null ? -1 : shorter.getValue();
                runEnds.tailMap(partners[i], true).pollFirstEntry();
                runEnds.put(partners[i], i);
            }
        }
        BitSet inOrder = new BitSet();
        for (int i = runEnds.isEmpty() ? -1 : runEnds.lastEntry().getValue(); i >= 0; i = predecessors[i]) {
            inOrder.set(i);
        }
        return inOrder;
    }

    private boolean disagreesAt(int index) {
        String written = identity(first.get(index));
        String encoded = identity(second.get(index));
        return written != null && encoded != null && !written.equals(encoded);
    }

    private static @Nullable String identity(RonValue value) {
        String id = field(value, "id");
        if (id != null || !Values.name(value).isEmpty()) {
            return id != null ? id : Values.name(value);
        }
        return Values.isStruct(value) ? field(value, "name") : Values.fingerprint(value);
    }

    private void pairByIdentity() {
        int shorter = Math.min(first.size(), second.size());
        int prefix = 0;
        while (prefix < shorter && Values.same(first.get(prefix), second.get(prefix))) {
            pair(prefix, prefix);
            prefix++;
        }
        for (int back = 1; back <= shorter - prefix; back++) {
            if (!Values.same(first.get(first.size() - back), second.get(second.size() - back))) {
                break;
            }
            pair(first.size() - back, second.size() - back);
        }
        pairBy(value -> field(value, "id"));
        pairBy(Values::fingerprint);
        pairBy(value -> field(value, "id") == null ? field(value, "name") : null);
        pairBy(value -> field(value, "id") == null && !Values.name(value).isEmpty() ? Values.name(value) : null);
    }

    private void pairBy(Function<RonValue, @Nullable String> keyOf) {
        Map<String, Queue<Integer>> waiting = new HashMap<>();
        for (int i = taken.nextClearBit(0); i < first.size(); i = taken.nextClearBit(i + 1)) {
            String key = keyOf.apply(first.get(i));
            if (key != null) {
                waiting.computeIfAbsent(key, unused -> new ArrayDeque<>()).add(i);
            }
        }
        for (int i = 0; i < second.size(); i++) {
            Queue<Integer> candidates = partners[i] < 0 ? waiting.get(keyOf.apply(second.get(i))) : null;
            if (candidates != null && !candidates.isEmpty()) {
                pair(candidates.remove(), i);
            }
        }
    }

    /** An element that nothing identifies is taken for the one that stood in its place. */
    private void pairNeighbours(BiPredicate<RonValue, RonValue> allowed) {
        int candidate = 0;
        for (int i = 0; i < second.size(); i++) {
            if (partners[i] < 0
                    && candidate < first.size()
                    && !taken.get(candidate)
                    && allowed.test(first.get(candidate), second.get(i))) {
                pair(candidate, i);
            }
            candidate = partners[i] < 0 ? candidate : partners[i] + 1;
        }
    }

    private void pair(int inFirst, int inSecond) {
        partners[inSecond] = inFirst;
        taken.set(inFirst);
    }

    private static @Nullable String field(RonValue value, String name) {
        RonValue field = value instanceof Struct struct ? struct.get(name) : null;
        return field == null ? null : Values.fingerprint(field);
    }
}
