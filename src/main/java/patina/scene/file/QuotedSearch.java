package patina.scene.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import patina.finding.Span;
import patina.ron.Ron;
import patina.ron.RonWriter;
import patina.ron.TextEdit;

/** Looks for many strings at once in a text that is about to be edited, and stops once it has seen them all. */
final class QuotedSearch {
    /** By their text in quotes. */
    private final Map<String, String> missing = new HashMap<>();

    private final int[] lengths;

    private QuotedSearch(Set<String> wanted) {
        wanted.forEach(each -> missing.put(RonWriter.write(Ron.string(each), "", "\n"), each));
        lengths = missing.keySet().stream().mapToInt(String::length).distinct().toArray();
    }

    /** Those that stand nowhere in that part of the text after the edits, which lie inside it and between tokens. */
    static Set<String> absent(Set<String> wanted, String text, Span part, List<TextEdit> edits) {
        QuotedSearch search = new QuotedSearch(wanted);
        List<Span> kept = new ArrayList<>();
        int from = part.start();
        for (TextEdit edit : edits.stream().sorted(TextEdit.ORDER).toList()) {
            search.scan(edit.replacement(), 0, edit.replacement().length());
            kept.add(new Span(from, edit.span().start()));
            from = edit.span().end();
        }
        kept.add(new Span(from, part.end()));
        // A material is likeliest to be used again near the edit, so each stretch is searched from both ends inwards.
        for (int reach = 1 << 12, done = 0;
                done < text.length() && !search.missing.isEmpty();
                done = reach, reach *= 2) {
            for (Span stretch : kept) {
                int middle = (stretch.start() + stretch.end()) >>> 1;
                search.scan(text, stretch.start() + done, Math.min(middle, stretch.start() + reach), stretch.end());
                search.scan(text, Math.max(middle, stretch.end() - reach), stretch.end() - done, stretch.end());
            }
        }
        return new HashSet<>(search.missing.values());
    }

    private void scan(String text, int from, int to) {
        scan(text, from, to, to);
    }

    /** Looks at the strings that start between two offsets, and end by {@code limit}. */
    private void scan(String text, int from, int to, int limit) {
        int quote = from < to ? text.indexOf('"', from) : -1;
        for (; quote >= 0 && quote < to && !missing.isEmpty(); quote = text.indexOf('"', quote + 1)) {
            for (int length : lengths) {
                if (quote + length <= limit && text.charAt(quote + length - 1) == '"') {
                    missing.remove(text.substring(quote, quote + length));
                }
            }
        }
    }
}
