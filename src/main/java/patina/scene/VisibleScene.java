package patina.scene;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A scene without the actors that are not shown. Follows edits by diffing. Confined to one thread at a time. */
final class VisibleScene {
    private final Set<ActorId> stale = new HashSet<>();
    private Set<ActorId> leftOut = Set.of();
    private Scene source = Scene.EMPTY;
    private Scene visible = Scene.EMPTY;
    private boolean filtering;

    @SuppressWarnings("ReferenceEquality") // This runs at every pointer move, and the set may hold the whole level.
    void leaveOut(Set<ActorId> actors) {
        if (actors != leftOut) {
            stale.addAll(leftOut);
            stale.addAll(actors);
            leftOut = actors;
        }
    }

    /** Gives that same scene while nothing is hidden or left out. */
    Scene update(Scene current) {
        Hierarchy hierarchy = current.hierarchy();
        boolean needed = !hierarchy.markedHidden().isEmpty() || !leftOut.isEmpty();
        if (needed && filtering) {
            follow(current);
        } else {
            visible = current;
            stale.clear();
            stale.addAll(hierarchy.withDescendants(hierarchy.markedHidden()));
            stale.addAll(leftOut);
        }
        for (ActorId id : stale) {
            Actor actor = current.actor(id).orElse(null);
            visible = actor == null || leftOut.contains(id) || hierarchy.isHidden(id)
                    ? visible.without(id)
                    : visible.with(actor);
        }
        stale.clear();
        source = current;
        filtering = needed;
        return visible;
    }

    private void follow(Scene current) {
        List<ActorId> reachingDown = new ArrayList<>();
        for (ActorChange change : current.changesSince(source)) {
            Actor before = change.before();
            Actor after = change.after();
            stale.add(change.id());
            if (after == null) {
                reachingDown.addAll(current.hierarchy().children(change.id()));
            } else if (before == null
                    || before.hidden() != after.hidden()
                    || !Objects.equals(before.parent(), after.parent())) {
                reachingDown.add(change.id());
            }
        }
        stale.addAll(current.hierarchy().withDescendants(reachingDown));
        if (!visible.environment().equals(current.environment())) {
            visible = visible.withEnvironment(current.environment());
        }
    }
}
