package patina.ron;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.finding.Span;
import patina.ron.ContainerEditor.Change;
import patina.ron.ContainerEditor.NewEntry;
import patina.ron.RonValue.Dict;
import patina.ron.RonValue.Entry;
import patina.ron.RonValue.Ident;
import patina.ron.RonValue.Seq;
import patina.ron.RonValue.Struct;
import patina.ron.RonValue.Tuple;

/** Walks a written value beside its old and new encodings, and decides what to keep, replace, remove and insert. */
final class ValuePatch {
    private final String text;
    private final TextStyle style;
    private final List<TextEdit> edits = new ArrayList<>();

    ValuePatch(String text, TextStyle style) {
        this.text = text;
        this.style = style;
    }

    List<TextEdit> edits() {
        return List.copyOf(edits);
    }

    /** {@code before} is null where the old encoding left the value out, as it does with a default. */
    void change(RonValue written, @Nullable RonValue before, RonValue after) {
        RonValue old = before == null ? written : before;
        if (Values.same(old, after)) {
            return;
        }
        if (before != null && needsNewLayout(written, before, after)) {
            replace(written, after);
        } else if (Values.isNone(written) || Values.isNone(after)) {
            replace(written, after);
        } else if (Values.isSome(written) || (Values.isSome(old) && Values.isSome(after))) {
            change(
                    Values.withoutSome(written),
                    before == null ? null : Values.withoutSome(before),
                    Values.withoutSome(after));
        } else if (isOneStruct(written, before, after)) {
            changeStruct(written, before, after);
        } else if (written instanceof Dict && old instanceof Dict && after instanceof Dict) {
            changeEntries(written, before, after);
        } else if (written instanceof Seq && old instanceof Seq && after instanceof Seq) {
            changeList(written, before, after);
        } else if (isOneTuple(written, before, after)) {
            for (int i = 0; i < Values.items(after).size(); i++) {
                change(item(written, i), before == null ? null : item(before, i), item(after, i));
            }
        } else {
            replace(written, after);
        }
    }

    /** Text that is exactly the writer's has nothing to lose, and follows the writer from one line to many and back. */
    private boolean needsNewLayout(RonValue written, RonValue before, RonValue after) {
        boolean root = isRoot(written);
        if (Layout.of(before, root) == Layout.of(after, root)) {
            return false;
        }
        Span span = written.span();
        String canonical = RonWriter.write(before, root, TextStyle.indentAt(text, span.start()), style);
        return canonical.length() == span.end() - span.start() && text.startsWith(canonical, span.start());
    }

    private static boolean isOneStruct(RonValue written, @Nullable RonValue before, RonValue after) {
        if (!Values.isStruct(after)
                || !canBeStruct(written, after)
                || (before != null && !canBeStruct(before, after))) {
            return false;
        }
        // Under a name that the encoding does not use, only a field in common shows that the same thing is meant.
        Set<String> known = before == null ? Set.of() : Values.byKey(before).keySet();
        Set<String> present = Values.byKey(written).keySet();
        boolean foreign = Values.name(after).isEmpty()
                && !Values.name(written).isEmpty()
                && !known.isEmpty()
                && !present.isEmpty()
                && Collections.disjoint(known, present);
        return !foreign && namesAgree(written, before, after);
    }

    private static boolean canBeStruct(RonValue value, RonValue struct) {
        return Values.isStruct(value)
                || (value instanceof Ident ident && ident.name().equalsIgnoreCase(Values.name(struct)));
    }

    private static boolean isOneTuple(RonValue written, @Nullable RonValue before, RonValue after) {
        int size = Values.items(after).size();
        return Stream.of(written, before == null ? written : before, after)
                        .allMatch(value ->
                                value instanceof Tuple tuple && tuple.items().size() == size)
                && namesAgree(written, before, after);
    }

    /** The text may leave out a name that the encoding has, and the other way round, or differ in letter case. */
    private static boolean namesAgree(RonValue written, @Nullable RonValue before, RonValue after) {
        String name = Values.name(after);
        String writtenName = Values.name(written);
        return (before == null || Values.name(before).equals(name))
                && (writtenName.isEmpty() || name.isEmpty() || writtenName.equalsIgnoreCase(name));
    }

    private void changeStruct(RonValue written, @Nullable RonValue before, RonValue after) {
        if (!(written instanceof Ident)) {
            changeEntries(written, before, after);
            return;
        }
        Map<String, RonValue> old = before == null ? Map.of() : Values.byKey(before);
        List<Entry> changed = Values.entries(after).stream()
                .filter(field -> differs(field, old))
                .toList();
        if (!changed.isEmpty()) {
            replace(written, new Struct(Values.name(after), changed, Span.NONE));
        }
    }

    private static boolean differs(Entry entry, Map<String, RonValue> old) {
        RonValue value = old.get(Values.fingerprint(entry.key()));
        return value == null || !Values.same(value, entry.value());
    }

    private void changeEntries(RonValue written, @Nullable RonValue before, RonValue after) {
        List<Entry> entries = Values.entries(written);
        List<String> keys =
                entries.stream().map(entry -> Values.fingerprint(entry.key())).toList();
        Map<String, Integer> lastIndex = new HashMap<>();
        IntStream.range(0, keys.size()).forEach(i -> lastIndex.put(keys.get(i), i));
        Map<String, RonValue> old = before == null ? Map.of() : Values.byKey(before);
        boolean inMap = after instanceof Dict;

        Map<Integer, List<NewEntry>> inserted = new HashMap<>();
        int next = 0;
        for (Entry entry : Values.entries(after)) {
            String key = Values.fingerprint(entry.key());
            Integer index = lastIndex.get(key);
            if (index != null) {
                change(entries.get(index).value(), old.get(key), entry.value());
                next = index + 1;
            } else if (differs(entry, old)) {
                inserted.computeIfAbsent(next, unused -> new ArrayList<>())
                        .add(indent -> RonWriter.writeEntry(entry, inMap, indent, style));
            }
        }

        Set<String> staying = Values.byKey(after).keySet();
        Set<Integer> removed = new HashSet<>();
        for (int i = 0; i < entries.size(); i++) {
            RonValue gone = staying.contains(keys.get(i)) ? null : old.get(keys.get(i));
            RonValue value = entries.get(i).value();
            if (gone != null && !inMap && Objects.equals(lastIndex.get(keys.get(i)), i) && holdsMore(value, gone)) {
                changeEntries(Values.withoutSome(value), Values.withoutSome(gone), emptied(Values.withoutSome(gone)));
            } else if (gone != null) {
                removed.add(i);
            }
        }
        List<Span> spans = entries.stream()
                .map(entry -> new Span(
                        entry.key().span().start(), entry.value().span().end()))
                .toList();
        editContainer(written, spans, new Change(removed, Set.of(), inserted), after);
    }

    /** Whether a written struct or map holds comments or entries that its encoding knows nothing of. */
    private boolean holdsMore(RonValue writtenValue, RonValue encodedValue) {
        RonValue written = Values.withoutSome(writtenValue);
        RonValue encoded = Values.withoutSome(encodedValue);
        boolean structs =
                Values.isStruct(written) && Values.isStruct(encoded) && isOneStruct(written, encoded, encoded);
        if (!structs && !(written instanceof Dict && encoded instanceof Dict)) {
            return false;
        }
        Map<String, RonValue> known = Values.byKey(encoded);
        return !Tokens.comments(text, written.span()).isEmpty()
                || Values.byKey(written).entrySet().stream().anyMatch(entry -> {
                    RonValue value = known.get(entry.getKey());
                    return value == null || (structs && holdsMore(entry.getValue(), value));
                });
    }

    private static RonValue emptied(RonValue container) {
        return container instanceof Dict
                ? Ron.dict(Map.of())
                : Ron.struct(Values.name(container)).build();
    }

    private void changeList(RonValue written, @Nullable RonValue before, RonValue after) {
        List<RonValue> items = Values.items(written);
        List<RonValue> old = before == null ? items : Values.items(before);
        List<RonValue> wanted = Values.items(after);
        int[] writtenOfOld = ListMatch.ofSpellings(items, old);
        int[] oldOfWanted = ListMatch.ofVersions(old, wanted);
        BitSet inOrder = ListMatch.longestInOrder(oldOfWanted);

        Set<Integer> removed =
                Arrays.stream(writtenOfOld).filter(i -> i >= 0).boxed().collect(Collectors.toCollection(HashSet::new));
        Set<Integer> moved = new HashSet<>();
        Map<Integer, List<NewEntry>> inserted = new HashMap<>();
        int next = 0;
        for (int i = 0; i < wanted.size(); i++) {
            RonValue value = wanted.get(i);
            int oldIndex = oldOfWanted[i];
            int index = oldIndex < 0 ? -1 : writtenOfOld[oldIndex];
            RonValue oldValue = oldIndex < 0 || before == null ? null : old.get(oldIndex);
            if (index >= 0 && inOrder.get(i)) {
                change(items.get(index), oldValue, value);
                removed.remove(index);
                next = index + 1;
            } else if (index >= 0) {
                String changed = changedText(items.get(index), oldValue, value);
                inserted.computeIfAbsent(next, unused -> new ArrayList<>()).add(indent -> changed);
                moved.add(index);
            } else if (oldValue == null || !Values.same(oldValue, value)) {
                inserted.computeIfAbsent(next, unused -> new ArrayList<>()).add(NewEntry.of(value, style));
            }
        }
        List<Span> spans = items.stream().map(RonValue::span).toList();
        editContainer(written, spans, new Change(removed, moved, inserted), after);
    }

    private String changedText(RonValue written, @Nullable RonValue before, RonValue after) {
        ValuePatch patch = new ValuePatch(text, style);
        patch.change(written, before, after);
        return TextEdit.apply(text, written.span(), patch.edits);
    }

    private void editContainer(RonValue written, List<Span> entries, Change change, RonValue after) {
        boolean broken = Layout.of(after, isRoot(written)) == Layout.BROKEN;
        edits.addAll(ContainerEditor.edits(text, style, written.span(), entries, change, broken));
    }

    private void replace(RonValue written, RonValue after) {
        String indent = TextStyle.indentAt(text, written.span().start());
        String comments = style.commentsIn(text, written.span(), indent);
        String value = RonWriter.write(after, isRoot(written), indent, style);
        edits.add(new TextEdit(written.span(), comments.isEmpty() ? value : style.join(comments, " " + value, indent)));
    }

    private boolean isRoot(RonValue written) {
        return Tokens.endsFile(text, written.span());
    }

    private static RonValue item(RonValue tuple, int index) {
        return Values.items(tuple).get(index);
    }
}
