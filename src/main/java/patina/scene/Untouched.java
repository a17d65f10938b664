package patina.scene;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.TextEdit;

/** The actors whose text a save only shifts. Reading the saved text skips them, which is most of its cost. */
final class Untouched {
    static final Untouched NONE = new Untouched(Map.of());

    /** By where they stand in the new text. */
    private final Map<Span, Actor> actors;

    private Untouched(Map<Span, Actor> actors) {
        this.actors = actors;
    }

    /** {@code placements} and {@code scene} describe the text before the edits. */
    static Untouched by(List<TextEdit> edits, List<Placement> placements, Scene scene) {
        Deque<TextEdit> ahead = edits.stream()
                .sorted(Comparator.comparingInt((TextEdit edit) -> edit.span().start())
                        .thenComparingInt(edit -> edit.span().end()))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Map<Span, Actor> actors = new HashMap<>();
        int shift = 0;
        for (Placement placement : placements) {
            Span old = placement.span();
            while (!ahead.isEmpty() && ahead.getFirst().span().end() <= old.start()) {
                TextEdit passed = ahead.removeFirst();
                shift += passed.replacement().length()
                        - (passed.span().end() - passed.span().start());
            }
            ActorId id = placement.actor();
            if (id != null
                    && placement.plain()
                    && (ahead.isEmpty() || ahead.getFirst().span().start() >= old.end())) {
                actors.put(
                        new Span(old.start() + shift, old.end() + shift),
                        scene.actor(id).orElseThrow());
            }
        }
        return new Untouched(actors);
    }

    @Nullable
    Actor at(Span span) {
        return actors.get(span);
    }

    /** The text with empty brackets of the same length in place of these actors, so that every offset holds. */
    SourceText blankedIn(SourceText source) {
        if (actors.isEmpty()) {
            return source;
        }
        char[] text = source.text().toCharArray();
        for (Span span : actors.keySet()) {
            Arrays.fill(text, span.start(), span.end(), ' ');
            text[span.start()] = '(';
            text[span.end() - 1] = ')';
        }
        return source.withText(new String(text));
    }
}
