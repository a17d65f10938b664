package patina.render.stage;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import patina.geometry.Aabb;

/** Where a stage's triangles, or the holes in them, have lately changed. */
public final class ShapeLog {
    private static final int LENGTH = 256;

    private final Deque<Aabb> newestFirst = new ArrayDeque<>();
    private long revision;

    void changed(Aabb where) {
        revision++;
        newestFirst.addFirst(where);
        if (newestFirst.size() > LENGTH) {
            newestFirst.removeLast();
        }
    }

    void changedEverywhere() {
        revision++;
        newestFirst.clear();
    }

    public long revision() {
        return revision;
    }

    /** The places of the changes since that revision; empty where that is longer ago than the log remembers. */
    public Optional<List<Aabb>> placesSince(long earlier) {
        long count = revision - earlier;
        return count > newestFirst.size()
                ? Optional.empty()
                : Optional.of(newestFirst.stream().limit(count).toList());
    }

    /** True too where that is longer ago than the log remembers. */
    public boolean changedSince(long earlier, Predicate<Aabb> watched) {
        long count = revision - earlier;
        return count > newestFirst.size() || newestFirst.stream().limit(count).anyMatch(watched);
    }
}
