package patina.edit;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Hierarchy;
import patina.scene.Scene;

/** What holds for every edit of a level, whatever tool made it. */
final class EditRules {
    private EditRules() {}

    /** Why going from one scene to the other is forbidden. A locked actor can only be hidden, shown, locked and unlocked. */
    static Optional<String> refusalOf(Scene before, Scene after) {
        Hierarchy hierarchy = before.hierarchy();
        List<ActorChange> changes = after.changesSince(before);
        Optional<String> lock = hierarchy.markedLocked().isEmpty()
                ? Optional.empty()
                : changes.stream()
                        .flatMap(change -> refusalOf(change, hierarchy).stream())
                        .findFirst();
        return lock.or(() -> excessDepth(changes, after.hierarchy()));
    }

    private static Optional<String> excessDepth(List<ActorChange> changes, Hierarchy hierarchy) {
        List<ActorId> rehung = changes.stream()
                .filter(EditRules::changesParent)
                .map(ActorChange::id)
                .toList();
        return hierarchy.withDescendants(rehung).stream()
                .filter(id -> hierarchy.ancestors(id).size() > Hierarchy.MAX_DEPTH)
                .findFirst()
                .map(id -> "Actors nest at most " + Hierarchy.MAX_DEPTH + " deep. Choose a parent nearer the top.");
    }

    private static boolean changesParent(ActorChange change) {
        Actor was = change.before();
        Actor now = change.after();
        return now != null && now.parent() != null && (was == null || !Objects.equals(was.parent(), now.parent()));
    }

    private static Optional<String> refusalOf(ActorChange change, Hierarchy hierarchy) {
        Actor was = change.before();
        Actor now = change.after();
        if (was != null
                && now != null
                && was.withHidden(now.hidden()).withLocked(now.locked()).equals(now)) {
            return Optional.empty();
        }
        return hierarchy
                .lockReason(change.id())
                .or(() -> Optional.ofNullable(now).map(Actor::parent).flatMap(hierarchy::lockReason));
    }

    /** Hands the children of each removed actor to its nearest ancestor that is left. */
    static Scene withChildrenAdopted(Scene before, Scene after) {
        Scene result = after;
        for (ActorChange change : after.changesSince(before)) {
            if (change.after() == null && after.hierarchy().childCount(change.id()) > 0) {
                ActorId heir = before.hierarchy().ancestors(change.id()).stream()
                        .map(Actor::id)
                        .filter(id -> after.actor(id).isPresent())
                        .findFirst()
                        .orElse(null);
                for (ActorId child : after.hierarchy().children(change.id())) {
                    result = result.with(after.actor(child).orElseThrow().withParent(heir));
                }
            }
        }
        return result;
    }
}
