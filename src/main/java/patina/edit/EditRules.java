package patina.edit;

import java.util.Optional;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Hierarchy;
import patina.scene.Scene;

/** What holds for every edit of a level, whatever tool made it. */
final class EditRules {
    private EditRules() {}

    /** Why locks forbid going from one scene to the other. A locked actor can only be hidden, shown, locked and unlocked. */
    static Optional<String> refusalOf(Scene before, Scene after) {
        Hierarchy hierarchy = before.hierarchy();
        if (hierarchy.markedLocked().isEmpty()) {
            return Optional.empty();
        }
        return after.changesSince(before).stream()
                .flatMap(change -> refusalOf(change, hierarchy).stream())
                .findFirst();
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
