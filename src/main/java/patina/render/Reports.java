package patina.render;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import patina.finding.Finding;
import patina.finding.Place;

/** Tells listeners of each finding once, and again only if it was resolved meanwhile. Render thread. */
final class Reports {
    /** Any thread may add to these two. */
    final List<Consumer<Finding>> onFound = new CopyOnWriteArrayList<>();

    final List<Consumer<Finding>> onResolved = new CopyOnWriteArrayList<>();

    private final Map<Place, Set<Finding>> standing = new HashMap<>();

    void report(Finding finding) {
        if (standing.computeIfAbsent(finding.place(), place -> new LinkedHashSet<>())
                .add(finding)) {
            onFound.forEach(listener -> listener.accept(finding));
        }
    }

    /** Nothing is wrong with that image or evaluator any more. */
    void resolve(String file) {
        for (Finding finding : Objects.requireNonNullElse(standing.remove(Place.inFile(file)), Set.<Finding>of())) {
            onResolved.forEach(listener -> listener.accept(finding));
        }
    }
}
