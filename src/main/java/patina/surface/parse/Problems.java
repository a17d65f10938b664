package patina.surface.parse;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.SourceText;
import patina.finding.Span;

/** The findings of one compilation. A check that cannot go on throws {@link Abandoned}, and the next one starts. */
public final class Problems {
    /** Later ones are dropped: by then they tend to follow from the first. */
    private static final int MOST = 50;

    /** Unwinds to the nearest {@link #attempt}. Its cause has been reported. */
    public static final class Abandoned extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Abandoned() {
            super(null, null, false, false);
        }
    }

    private record Problem(Code code, Span span, String message) {}

    private final SourceText source;
    /** By span, since a second complaint about one word follows from the first. A limit is mentioned once. */
    private final Map<Object, Problem> found = new LinkedHashMap<>();

    public Problems(SourceText source) {
        this.source = source;
    }

    public void report(Code code, Span span, String message) {
        if (!isFull()) {
            found.putIfAbsent(code == Code.LIMIT_EXCEEDED ? message : span, new Problem(code, span, message));
        }
    }

    /** Reports, and gives what the caller throws. */
    public Abandoned refuse(Code code, Span span, String message) {
        report(code, span, message);
        return new Abandoned();
    }

    /** Null when the check was abandoned. */
    public <T> @Nullable T attempt(Supplier<T> check) {
        try {
            return check.get();
        } catch (Abandoned abandoned) {
            return null;
        }
    }

    public boolean passes(Runnable check) {
        try {
            check.run();
            return true;
        } catch (Abandoned abandoned) {
            return false;
        }
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    boolean hasPassedALimit() {
        return found.values().stream().anyMatch(problem -> problem.code() == Code.LIMIT_EXCEEDED);
    }

    public boolean isFull() {
        return found.size() >= MOST;
    }

    public int lineOf(Span span) {
        return Objects.requireNonNull(source.placeOf(span).position()).line();
    }

    /** In the order of the text, and last what concerns the whole file. */
    public List<Finding> findings() {
        return found.values().stream()
                .sorted(Comparator.comparingInt(problem -> problem.span().isNone()
                        ? Integer.MAX_VALUE
                        : problem.span().start()))
                .map(problem -> Finding.error(problem.code(), source.placeOf(problem.span()), problem.message()))
                .toList();
    }
}
