package patina.ron;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.ContainerEditor.Change;
import patina.ron.ContainerEditor.NewEntry;

/** Edits RON text as little as possible: unchanged text, comments and unknown fields survive. */
public final class RonPatch {
    private RonPatch() {}

    /**
     * A three-way edit, which touches only what differs between {@code before} and {@code after}.
     *
     * @param written the parsed value as it stands in {@code source}
     * @param before the caller's own encoding of the model that it read from {@code written}
     * @param after the same encoding of the changed model
     */
    public static List<TextEdit> edits(SourceText source, RonValue written, RonValue before, RonValue after) {
        ValuePatch patch = new ValuePatch(source.text(), TextStyle.of(source));
        patch.change(written, before, after);
        return patch.edits();
    }

    /**
     * Removes and inserts elements of a streamed list. The edits lie inside its brackets and outside the elements that
     * stay, so they combine with {@link #edits} of those elements and of the root.
     *
     * @param items the spans of all its elements, in order
     * @param inserted by the index of the old element to insert before, or {@code items.size()} to append. Each value is
     *     taken from its list only when it is written, so a list that makes them on demand never has all in memory.
     */
    public static List<TextEdit> editList(
            SourceText source,
            Span list,
            List<Span> items,
            Set<Integer> removed,
            Map<Integer, List<RonValue>> inserted) {
        TextStyle style = TextStyle.of(source);
        Map<Integer, List<NewEntry>> entries = new HashMap<>();
        inserted.forEach((index, values) -> entries.put(
                index,
                IntStream.range(0, values.size())
                        .<NewEntry>mapToObj(
                                i -> indent -> NewEntry.of(values.get(i), style).text(indent))
                        .toList()));
        boolean broken = inserted.getOrDefault(0, List.of()).stream()
                .anyMatch(value -> Layout.of(Ron.list(List.of(value)), false) == Layout.BROKEN);
        return ContainerEditor.edits(source.text(), style, list, items, new Change(removed, Set.of(), entries), broken);
    }
}
