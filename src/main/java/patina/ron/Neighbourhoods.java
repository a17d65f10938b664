package patina.ron;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import patina.finding.Span;
import patina.ron.ContainerEditor.Change;
import patina.ron.ContainerEditor.NewEntry;

/**
 * A change to a container, with each run of entries that lie far from it taken as one entry. To add one actor to
 * thousands then looks only at the text beside it.
 */
final class Neighbourhoods {
    /** Entries on either side whose commas, comments and indents a change may read. */
    private static final int REACH = 2;

    private final List<Span> entries = new ArrayList<>();
    private final Change change = new Change(new HashSet<>(), new HashSet<>(), new HashMap<>());

    Neighbourhoods(List<Span> all, Change whole) {
        BitSet near = new BitSet();
        Stream.of(whole.removed(), whole.inserted().keySet(), Set.of(0), Set.of(all.size()))
                .flatMap(Set::stream)
                .forEach(index -> near.set(Math.max(0, index - REACH), index + REACH + 1));
        int index = 0;
        while (index < all.size()) {
            int last = near.get(index) ? index : near.nextSetBit(index) - 1;
            carry(whole, index);
            entries.add(new Span(all.get(index).start(), all.get(last).end()));
            index = last + 1;
        }
        carry(whole, all.size());
    }

    private void carry(Change whole, int index) {
        if (whole.removed().contains(index)) {
            change.removed().add(entries.size());
        }
        if (whole.moved().contains(index)) {
            change.moved().add(entries.size());
        }
        List<NewEntry> added = whole.insertedAt(index);
        if (!added.isEmpty()) {
            change.inserted().put(entries.size(), added);
        }
    }

    List<Span> entries() {
        return entries;
    }

    Change change() {
        return change;
    }
}
