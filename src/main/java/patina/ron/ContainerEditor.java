package patina.ron;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import patina.finding.Span;

/**
 * Removes and inserts entries between one pair of brackets, looking after commas, lines and comments. It rewrites
 * only the text between the entries that stay.
 */
final class ContainerEditor {
    /** Gives the text of a new entry that starts on a line with the given indent. */
    interface NewEntry {
        String text(String indent);

        static NewEntry of(RonValue value, TextStyle style) {
            return indent -> RonWriter.write(value, false, indent, style);
        }
    }

    /**
     * What happens to a container, by the indices of its old entries.
     *
     * @param moved those removed entries whose text is inserted again, so that their comments need no rescue
     * @param inserted by the entry to insert before; the number of entries appends
     */
    record Change(Set<Integer> removed, Set<Integer> moved, Map<Integer, List<NewEntry>> inserted) {
        List<NewEntry> insertedAt(int index) {
            return inserted.getOrDefault(index, List.of());
        }
    }

    /** An entry with the space and comments round it, in the order lead, body, beforeComma, comma, trail. */
    private static final class Slot {
        /** The index of an old entry; -1 for a new one and for the two brackets. */
        int index = -1;

        String lead = "";
        /** Empty for an old entry, whose text stays where it is. */
        String body = "";

        String beforeComma = "";
        boolean comma;
        /** The comments that follow on the same line, and belong to this entry. */
        String trail = "";

        boolean startsLine() {
            return lead.contains("\n");
        }
    }

    private final String text;
    private final TextStyle style;
    private final Span interior;
    private final List<Span> entries;
    private final String outerIndent;
    private final Slot opener = new Slot();
    private final Slot closer = new Slot();

    private ContainerEditor(String text, TextStyle style, Span container, List<Span> entries) {
        this.text = text;
        this.style = style;
        this.interior = Tokens.interior(text, container);
        this.entries = entries;
        this.outerIndent = TextStyle.indentAt(text, container.start());
    }

    /** {@code broken} says whether an empty container opens onto several lines. */
    static List<TextEdit> edits(
            String text, TextStyle style, Span container, List<Span> entries, Change change, boolean broken) {
        if (change.removed().isEmpty() && change.inserted().values().stream().allMatch(List::isEmpty)) {
            return List.of();
        }
        Neighbourhoods near = new Neighbourhoods(entries, change);
        ContainerEditor editor = new ContainerEditor(text, style, container, near.entries());
        return editor.differences(
                entries.isEmpty() ? editor.fill(change.insertedAt(0), broken) : editor.edit(near.change()));
    }

    private List<Slot> fill(List<NewEntry> added, boolean broken) {
        String inside = text.substring(interior.start(), interior.end());
        boolean ownLines = broken || inside.contains("\n");
        String indent = ownLines ? outerIndent + style.step() : outerIndent;
        opener.trail = inside.isBlank() ? "" : inside.stripTrailing();
        closer.lead = ownLines ? style.newline() + outerIndent : "";
        List<Slot> slots = new ArrayList<>();
        for (NewEntry entry : added) {
            String space = slots.isEmpty() && opener.trail.isEmpty() ? "" : " ";
            slots.add(newSlot(ownLines ? style.newline() + indent : space, entry.text(indent)));
        }
        slots.get(slots.size() - 1).comma = ownLines;
        return slots;
    }

    private List<Slot> edit(Change change) {
        List<Slot> old = readSlots();
        boolean trailingComma = old.get(old.size() - 1).comma;
        // New entries go in first, so that they take their style from neighbours that are about to go.
        List<Slot> all = new ArrayList<>(insertFirst(old.get(0), change.insertedAt(0)));
        for (int i = 0; i < old.size(); i++) {
            all.add(old.get(i));
            all.addAll(insertAfter(old.get(i), i + 1 < old.size() ? old.get(i + 1) : closer, change.insertedAt(i + 1)));
        }
        List<Slot> staying = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Slot slot = all.get(i);
            if (change.removed().contains(slot.index)) {
                remove(slot, change.moved().contains(slot.index), i + 1 == all.size() ? closer : all.get(i + 1));
            } else {
                slot.comma = true;
                staying.add(slot);
            }
        }
        if (!staying.isEmpty()) {
            staying.get(staying.size() - 1).comma = trailingComma;
        } else if (opener.trail.isBlank() && closer.lead.isBlank()) {
            opener.trail = "";
            closer.lead = "";
        }
        return staying;
    }

    private List<Slot> readSlots() {
        List<Slot> slots = new ArrayList<>();
        Slot left = opener;
        int start = interior.start();
        for (Span entry : entries) {
            Slot right = new Slot();
            right.index = slots.size();
            divide(new Span(start, entry.start()), left, right);
            slots.add(right);
            left = right;
            start = entry.end();
        }
        divide(new Span(start, interior.end()), left, closer);
        return slots;
    }

    /** Shares out the text between two neighbours. */
    private void divide(Span gap, Slot left, Slot right) {
        int comma = Tokens.comma(text, gap);
        left.comma = comma >= 0;
        left.beforeComma = left.comma ? text.substring(gap.start(), comma) : "";
        int start = left.comma ? comma + 1 : gap.start();
        int end = start;
        int nextComment = gap.end();
        for (Span comment : Tokens.comments(text, new Span(start, gap.end()))) {
            if (text.substring(end, comment.start()).contains("\n")) {
                nextComment = comment.start();
                break;
            }
            end = comment.end();
        }
        String space = text.substring(end, nextComment);
        if (space.contains("\n")) {
            end += lineBreakAt(space, space.indexOf('\n'));
        } else if (!right.equals(closer)) {
            // With an entry after it on the same line, a comment is about that entry.
            end = start;
        }
        left.trail = text.substring(start, end);
        right.lead = text.substring(end, gap.end());
    }

    private List<Slot> insertFirst(Slot first, List<NewEntry> added) {
        if (added.isEmpty()) {
            return List.of();
        }
        String indent = indentOf(first);
        if (first.startsLine()) {
            return newSlots(added, style.newline() + indent, indent);
        }
        List<Slot> slots = newSlots(added, " ", indent);
        String comments = first.lead.stripLeading();
        slots.get(0).lead = first.lead.substring(0, first.lead.length() - comments.length());
        first.lead = " " + comments;
        return slots;
    }

    private List<Slot> insertAfter(Slot anchor, Slot next, List<NewEntry> added) {
        if (added.isEmpty()) {
            return List.of();
        }
        String indent = indentOf(anchor);
        if (anchor.startsLine() && (next.startsLine() || next.equals(closer))) {
            return newSlots(added, style.newline() + indent, indent);
        }
        if (!anchor.trail.isBlank() && next.startsLine()) {
            String inner = next.equals(closer) ? outerIndent + style.step() : indentOf(next);
            return newSlots(added, style.newline() + inner, inner);
        }
        anchor.beforeComma += anchor.trail.stripTrailing();
        anchor.trail = "";
        return newSlots(added, " ", indent);
    }

    private static List<Slot> newSlots(List<NewEntry> added, String lead, String indent) {
        return added.stream().map(entry -> newSlot(lead, entry.text(indent))).toList();
    }

    private static Slot newSlot(String lead, String body) {
        Slot slot = new Slot();
        slot.lead = lead;
        slot.body = body;
        slot.comma = true;
        return slot;
    }

    /** Hands the place of an entry, and its comments, to what follows it. */
    private void remove(Slot slot, boolean moved, Slot next) {
        Span entry = entries.get(slot.index);
        String indent = indentOf(slot);
        String taken = (moved ? "" : text.substring(entry.start(), entry.end())) + slot.beforeComma + slot.trail;
        String comments = style.commentsIn(taken, new Span(0, taken.length()), indent);
        String left = slot.lead + comments;
        boolean last = next.equals(closer);
        if (TextStyle.startsWithNewline(next.lead)) {
            String kept = withoutBlankLastLine(left);
            boolean blankLineFollows = last || next.lead.indexOf('\n') != next.lead.lastIndexOf('\n');
            next.lead = (kept.isBlank() && blankLineFollows ? "" : kept) + next.lead;
        } else if (last) {
            next.lead = style.join(left.stripTrailing(), next.lead, outerIndent);
        } else {
            next.lead = style.join(left, (comments.isEmpty() ? "" : " ") + next.lead.stripLeading(), indent);
        }
    }

    private static String withoutBlankLastLine(String trivia) {
        int lastBreak = trivia.lastIndexOf('\n');
        return lastBreak >= 0 && trivia.substring(lastBreak).isBlank()
                ? trivia.substring(0, lineBreakAt(trivia, lastBreak))
                : trivia.stripTrailing();
    }

    private static int lineBreakAt(String trivia, int lineFeed) {
        return lineFeed > 0 && trivia.charAt(lineFeed - 1) == '\r' ? lineFeed - 1 : lineFeed;
    }

    private String indentOf(Slot old) {
        return TextStyle.indentAt(text, entries.get(old.index).start());
    }

    /** One edit for each stretch between old entries that no longer reads as it did. */
    private List<TextEdit> differences(List<Slot> slots) {
        List<TextEdit> edits = new ArrayList<>();
        StringBuilder stretch = new StringBuilder();
        int start = interior.start();
        String trail = opener.trail;
        for (Slot slot : slots) {
            stretch.append(style.join(trail, slot.lead, outerIndent + style.step()))
                    .append(slot.body);
            if (slot.index >= 0) {
                addIfDifferent(edits, new Span(start, entries.get(slot.index).start()), stretch.toString());
                stretch.setLength(0);
                start = entries.get(slot.index).end();
            }
            stretch.append(slot.beforeComma).append(slot.comma ? "," : "");
            trail = slot.trail;
        }
        stretch.append(style.join(trail, closer.lead, outerIndent));
        addIfDifferent(edits, new Span(start, interior.end()), stretch.toString());
        return edits;
    }

    private void addIfDifferent(List<TextEdit> edits, Span span, String replacement) {
        if (replacement.length() != span.end() - span.start() || !text.startsWith(replacement, span.start())) {
            edits.add(new TextEdit(span, replacement));
        }
    }
}
