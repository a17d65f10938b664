package patina.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Scene;

/**
 * A level's hierarchy as the rows of a list. It follows edits by diffing, so an edit that changes no row costs nothing,
 * and one that does sorts only the siblings that it touched. Confined to one thread at a time.
 */
public final class Outline {
    /** Past this many actors added at the top, sorting all of them is quicker than inserting each. */
    private static final int MOST_INSERTIONS = 256;

    private final Set<ActorId> open = new HashSet<>();
    private final Map<ActorId, List<ActorId>> childrenOf = new HashMap<>();
    private final List<ActorId> top = new ArrayList<>();
    private Scene scene = Scene.EMPTY;
    private @Nullable Predicate<String> filter;
    private @Nullable List<Row> rows;

    /** One line, which is indented by its {@code depth}. */
    public record Row(ActorId id, int depth) {}

    public void update(Scene current) {
        Set<ActorId> moved = new HashSet<>();
        for (ActorChange change : current.changesSince(scene)) {
            Actor before = change.before();
            Actor after = change.after();
            if (before == null || after == null || !Objects.equals(before.parent(), after.parent())) {
                moved.add(change.id());
                Stream.of(before, after)
                        .filter(Objects::nonNull)
                        .map(Actor::parent)
                        .forEach(childrenOf::remove);
            } else if (filter != null && !before.name().equals(after.name())) {
                rows = null;
            }
        }
        scene = current;
        if (!moved.isEmpty()) {
            replaceAtTop(moved);
            rows = null;
        }
    }

    private void replaceAtTop(Set<ActorId> moved) {
        top.removeIf(moved::contains);
        List<ActorId> arrived = moved.stream()
                .filter(id -> scene.actor(id).isPresent()
                        && scene.hierarchy().parent(id).isEmpty())
                .toList();
        if (arrived.size() > MOST_INSERTIONS) {
            top.addAll(arrived);
            List<ActorId> sorted = scene.inOrder(top);
            top.clear();
            top.addAll(sorted);
        } else {
            arrived.forEach(id -> top.add(-Collections.binarySearch(top, id, scene.order()) - 1, id));
        }
    }

    /** Lists only the actors whose name passes, with their ancestors; null lists all. */
    public void filter(@Nullable Predicate<String> names) {
        filter = names;
        rows = null;
    }

    /** While a filter is set, everything that it lets through is open. */
    public boolean isOpen(ActorId id) {
        return filter != null || open.contains(id);
    }

    public void setOpen(ActorId id, boolean opened) {
        if (opened ? open.add(id) : open.remove(id)) {
            rows = null;
        }
    }

    /** Opens the actor's ancestors. */
    public void reveal(ActorId id) {
        scene.hierarchy().ancestors(id).forEach(ancestor -> setOpen(ancestor.id(), true));
    }

    /** The same list until a row changes. */
    public List<Row> rows() {
        if (rows == null) {
            rows = new ArrayList<>();
            list(top, 0, rows);
        }
        return rows;
    }

    private void list(List<ActorId> siblings, int depth, List<Row> into) {
        for (ActorId id : siblings) {
            into.add(new Row(id, depth));
            int size = into.size();
            if (isOpen(id) && scene.hierarchy().childCount(id) > 0) {
                list(childrenOf.computeIfAbsent(id, scene.hierarchy()::children), depth + 1, into);
            }
            if (filter != null
                    && into.size() == size
                    && !filter.test(scene.actor(id).orElseThrow().name())) {
                into.remove(size - 1);
            }
        }
    }
}
