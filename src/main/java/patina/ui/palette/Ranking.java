package patina.ui.palette;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Orders entries by how well they match typed words, which may come in any order and leave letters out. */
final class Ranking {
    private static final int NO_MATCH = -1_000_000;
    private static final int WHOLE_WORD = 100;
    private static final int WORD_START = 90;
    private static final int INITIALS = 60;
    private static final int INSIDE = 50;
    private static final int SCATTERED = 20;

    /** A match in the title is worth this much more than one in the group or alias. */
    private static final int IN_TITLE = 15;

    /** Lifts a recent entry over matches of the same kind, and not over much better ones. */
    private static final int RECENT = 25;

    private record Candidate(Entry entry, String title, String rest, int age) {}

    private record Scored(Candidate candidate, int score) {}

    private final List<Candidate> candidates;

    /** {@code recent} has ids, the newest first. */
    Ranking(List<Entry> entries, List<String> recent) {
        candidates = entries.stream()
                .map(entry -> new Candidate(
                        entry,
                        fold(entry.title()),
                        fold(entry.group() + " " + entry.alias()),
                        recent.contains(entry.id()) ? recent.indexOf(entry.id()) : Integer.MAX_VALUE))
                .toList();
    }

    /** Lower case, with no accents, and with one space round every word. */
    private static String fold(String text) {
        StringBuilder folded = new StringBuilder(" ");
        Normalizer.normalize(text + " ", Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .forEach(point -> {
                    if (Character.isLetterOrDigit(point)) {
                        folded.appendCodePoint(point);
                    } else if (Character.getType(point) != Character.NON_SPACING_MARK
                            && folded.charAt(folded.length() - 1) != ' ') {
                        folded.append(' ');
                    }
                });
        return folded.toString();
    }

    List<Entry> matching(String typed) {
        List<String> words = Arrays.stream(fold(typed).split(" "))
                .filter(word -> !word.isEmpty())
                .toList();
        return candidates.stream()
                .map(candidate -> new Scored(candidate, score(candidate, words)))
                .filter(scored -> scored.score() >= 0)
                .sorted(Comparator.comparingInt((Scored scored) -> -scored.score())
                        .thenComparingInt(scored -> scored.candidate().age())
                        .thenComparing(
                                scored -> scored.candidate().entry().obstacle().isPresent())
                        .thenComparingInt(scored ->
                                words.isEmpty() ? 0 : scored.candidate().title().length()))
                .map(scored -> scored.candidate().entry())
                .toList();
    }

    private static int score(Candidate candidate, List<String> words) {
        int total = candidate.age() == Integer.MAX_VALUE ? 0 : RECENT;
        for (String word : words) {
            int best = Math.max(score(candidate.title(), word) + IN_TITLE, score(candidate.rest(), word));
            if (best < 0) {
                return NO_MATCH;
            }
            total += best;
        }
        return total;
    }

    private static int score(String text, String word) {
        if (text.contains(" " + word)) {
            return text.contains(" " + word + " ") ? WHOLE_WORD : WORD_START;
        }
        if (follows(text, word, true)) {
            return INITIALS;
        }
        if (text.contains(word)) {
            return INSIDE;
        }
        return follows(text, word, false) ? SCATTERED : NO_MATCH;
    }

    /** Whether the letters come in this order, the first at the start of a word, and with {@code initials} all of them. */
    private static boolean follows(String text, String word, boolean initials) {
        int matched = 0;
        for (int at = 1; at < text.length() && matched < word.length(); at++) {
            if (text.charAt(at) == word.charAt(matched) && (text.charAt(at - 1) == ' ' || (!initials && matched > 0))) {
                matched++;
            }
        }
        return matched == word.length();
    }
}
