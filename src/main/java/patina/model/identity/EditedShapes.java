package patina.model.identity;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the shapes of a file that are unmistakably earlier shapes, edited. */
final class EditedShapes {
    private static final double LEAST_CORNER_OVERLAP = 0.6;

    /** Higher, because parts that start from the same stock mesh have much of their UVs in common. */
    private static final double LEAST_UV_OVERLAP = 0.8;

    /** How many times more a match must overlap than any rival of either side. */
    private static final double MARGIN = 2;

    private static final double LEAST_CLOSENESS = 0.5;

    /** About a second's work. Past it nothing is recognised. */
    private static final long MAX_COMPARISONS = 5_000_000;

    private EditedShapes() {}

    /** From the digest of each shape that is gone to that of the new shape which it has become. */
    static Map<String, String> between(List<DrawIdentity> stored, List<DrawIdentity> found) {
        Map<String, DrawIdentity.Traits> before = shapes(stored);
        Map<String, DrawIdentity.Traits> after = shapes(found);
        List<String> gone = before.keySet().stream()
                .filter(shape -> !after.containsKey(shape))
                .toList();
        Map<String, String> edited = new HashMap<>();
        if ((long) gone.size() * (before.size() + after.size()) > MAX_COMPARISONS) {
            return edited;
        }
        for (String shape : gone) {
            mutualBest(shape, before, after, DrawIdentity.Traits::corners, LEAST_CORNER_OVERLAP)
                    .or(() -> mutualBest(shape, before, after, DrawIdentity.Traits::uvs, LEAST_UV_OVERLAP))
                    .filter(successor -> !before.containsKey(successor))
                    .ifPresent(successor -> edited.put(shape, successor));
        }
        // Corners and UVs may each have brought another shape to the same successor.
        edited.keySet()
                .retainAll(
                        new HashSet<>(Keys.unique(edited.keySet(), edited::get).values()));
        return edited;
    }

    /** Only a shape whose corners are all unchanged may also have gone somewhere else. */
    static boolean stayed(DrawIdentity before, DrawIdentity after) {
        return before.traits().closeness(after.traits()) >= LEAST_CLOSENESS
                || before.traits().corners().overlap(after.traits().corners()) == 1;
    }

    private static Map<String, DrawIdentity.Traits> shapes(List<DrawIdentity> draws) {
        return draws.stream()
                .collect(Collectors.toMap(DrawIdentity::geometry, DrawIdentity::traits, (first, second) -> first));
    }

    private static Optional<String> mutualBest(
            String shape,
            Map<String, DrawIdentity.Traits> before,
            Map<String, DrawIdentity.Traits> after,
            Function<DrawIdentity.Traits, Sketch> sketch,
            double least) {
        return clearBest(Objects.requireNonNull(before.get(shape)), after, sketch, least)
                .filter(successor -> clearBest(Objects.requireNonNull(after.get(successor)), before, sketch, least)
                        .equals(Optional.of(shape)));
    }

    private static Optional<String> clearBest(
            DrawIdentity.Traits wanted,
            Map<String, DrawIdentity.Traits> among,
            Function<DrawIdentity.Traits, Sketch> sketch,
            double least) {
        String best = null;
        double most = 0;
        double rival = 0;
        for (Map.Entry<String, DrawIdentity.Traits> other : among.entrySet()) {
            double overlap = sketch.apply(wanted).overlap(sketch.apply(other.getValue()));
            rival = Math.max(rival, Math.min(most, overlap));
            if (overlap > most) {
                most = overlap;
                best = other.getKey();
            }
        }
        return most >= least && most >= MARGIN * rival ? Optional.ofNullable(best) : Optional.empty();
    }
}
