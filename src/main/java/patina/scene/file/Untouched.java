package patina.scene.file;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.finding.Span;
import patina.ron.TextEdit;

/** The actors whose text a save only shifts. Reading the saved text jumps over each row of them. */
final class Untouched implements Shortcuts {
    /** By where they start in the new text. */
    private final Map<Integer, Unchanged> rows = new HashMap<>();

    private final PlainActorReader written;
    private @Nullable Known last;

    /** {@code placements} describe the text before the edits, and {@code written} reads the text after them. */
    Untouched(List<TextEdit> edits, Placements placements, PlainActorReader written) {
        this.written = written;
        Deque<TextEdit> ahead = edits.stream().sorted(TextEdit.ORDER).collect(Collectors.toCollection(ArrayDeque::new));
        List<Placement> row = new ArrayList<>();
        int shift = 0;
        for (Placement placement : placements.all()) {
            Span old = placement.span();
            while (!ahead.isEmpty() && ahead.getFirst().span().end() <= old.start()) {
                TextEdit passed = ahead.removeFirst();
                shift += passed.replacement().length()
                        - (passed.span().end() - passed.span().start());
                finish(row);
            }
            if (placement.plain() && (ahead.isEmpty() || ahead.getFirst().span().start() >= old.end())) {
                row.add(
                        shift == 0
                                ? placement
                                : new Placement(
                                        new Span(old.start() + shift, old.end() + shift),
                                        placement.actor(),
                                        true,
                                        true,
                                        null));
            } else {
                finish(row);
            }
        }
        finish(row);
    }

    private void finish(List<Placement> row) {
        if (!row.isEmpty()) {
            Span span = new Span(
                    row.get(0).span().start(), row.get(row.size() - 1).span().end());
            rows.put(span.start(), new Unchanged(span, List.copyOf(row)));
            row.clear();
        }
    }

    @Override
    public @Nullable Known at(int start) {
        if (last == null || last.span().start() != start) {
            Known row = rows.get(start);
            last = row != null ? row : written.read(start);
        }
        return last;
    }
}
