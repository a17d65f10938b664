package patina.project.upgrade;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.Change;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import patina.finding.SourceText;

/** A change of a file as {@code git diff} would show it. */
final class UnifiedDiff {
    private static final int CONTEXT = 3;
    private static final int HEADER_LINES = 2;
    private static final byte[] UTF_8_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);

    private UnifiedDiff() {}

    /** Each line without its line feed. A carriage return stays. */
    static List<String> of(FileChange change) {
        SourceText original = change.before();
        List<String> before = original == null ? List.of() : linesOf(original);
        List<String> after = linesOf(change.after());
        // A tab ends a name that has spaces in it.
        String name = change.path() + (change.path().contains(" ") ? "\t" : "");
        List<String> diff =
                new ArrayList<>(List.of(original == null ? "--- /dev/null" : "--- a/" + name, "+++ b/" + name));
        List<String> hunks = UnifiedDiffUtils.generateUnifiedDiff(
                original == null ? null : name, name, before, patch(before, after), CONTEXT);
        for (String line : hunks.subList(Math.min(HEADER_LINES, hunks.size()), hunks.size())) {
            if (line.endsWith("\n")) {
                diff.add(line.substring(0, line.length() - 1));
            } else {
                diff.add(line);
                if (!line.startsWith("@")) {
                    diff.add("\\ No newline at end of file");
                }
            }
        }
        return diff;
    }

    /** With their line ends, and with the byte order mark of a UTF-8 file. */
    private static List<String> linesOf(SourceText source) {
        String text = (Arrays.equals(source.withText("").encode(), UTF_8_MARK) ? "\uFEFF" : "") + source.text();
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int feed = text.indexOf('\n', start);
            int end = feed < 0 ? text.length() : feed + 1;
            lines.add(text.substring(start, end));
            start = end;
        }
        return lines;
    }

    /**
     * The search takes the square of the number of differences, and an upgrade changes every actor of a level. So it is
     * given only the lines that both sides have, which hardly differ.
     */
    private static Patch<String> patch(List<String> before, List<String> after) {
        List<Integer> left = sharedWith(before, after);
        List<Integer> right = sharedWith(after, before);
        List<Change> changes = new ArrayList<>();
        int from = 0;
        int to = 0;
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        left.stream().map(before::get).toList(),
                        right.stream().map(after::get).toList(),
                        true)
                .getDeltas()) {
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getSource().size();
                    i++) {
                int same = left.get(delta.getSource().getPosition() + i);
                int twin = right.get(delta.getTarget().getPosition() + i);
                between(from, same, to, twin).ifPresent(changes::add);
                from = same + 1;
                to = twin + 1;
            }
        }
        between(from, before.size(), to, after.size()).ifPresent(changes::add);
        return Patch.generate(before, after, changes);
    }

    /** The indices of the lines that the other side has too. */
    private static List<Integer> sharedWith(List<String> lines, List<String> other) {
        Set<String> known = new HashSet<>(other);
        return IntStream.range(0, lines.size())
                .filter(i -> known.contains(lines.get(i)))
                .boxed()
                .toList();
    }

    private static Optional<Change> between(int from, int fromEnd, int to, int toEnd) {
        DeltaType type = from == fromEnd ? DeltaType.INSERT : to == toEnd ? DeltaType.DELETE : DeltaType.CHANGE;
        return from == fromEnd && to == toEnd
                ? Optional.empty()
                : Optional.of(new Change(type, from, fromEnd, to, toEnd));
    }
}
