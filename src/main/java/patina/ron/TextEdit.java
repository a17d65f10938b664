package patina.ron;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import patina.finding.Span;

/** Replaces a stretch of text. An empty span inserts, and an empty replacement deletes. */
public record TextEdit(Span span, String replacement) {
    /** That of the text. */
    public static final Comparator<TextEdit> ORDER =
            Comparator.comparingInt((TextEdit edit) -> edit.span.start()).thenComparingInt(edit -> edit.span.end());
    /**
     * Applies edits that all refer to the original text and do not overlap. They may come in any order; insertions at
     * one offset keep the order of the list.
     */
    public static String apply(String text, List<TextEdit> edits) {
        return apply(text, new Span(0, text.length()), edits);
    }

    /** Gives only the part of the text in which the edits lie. */
    static String apply(String text, Span part, List<TextEdit> edits) {
        List<TextEdit> ordered = new ArrayList<>(edits);
        ordered.sort(ORDER);
        int added = edits.stream().mapToInt(edit -> edit.replacement.length()).sum();
        StringBuilder result = new StringBuilder(part.end() - part.start() + added);
        int copied = part.start();
        for (TextEdit edit : ordered) {
            if (edit.span.start() < copied) {
                throw new IllegalArgumentException("The edit at " + edit.span + " overlaps another or has no place");
            }
            result.append(text, copied, edit.span.start()).append(edit.replacement);
            copied = edit.span.end();
        }
        return result.append(text, copied, part.end()).toString();
    }
}
