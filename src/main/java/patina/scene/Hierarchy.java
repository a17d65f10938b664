package patina.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The parents and children of one scene. Each answer costs as much as its own size or the actor's depth, never the size
 * of the level. An actor whose parent is not in the scene stands at the top.
 */
public final class Hierarchy {
    /** Ancestors that an actor may have. */
    public static final int MAX_DEPTH = 64;

    private final Scene scene;
    private final Family family;

    Hierarchy(Scene scene, Family family) {
        this.scene = scene;
        this.family = family;
    }

    public Optional<Actor> parent(ActorId id) {
        return scene.actor(id).map(Actor::parent).flatMap(scene::actor);
    }

    /** From the parent upwards. */
    public List<Actor> ancestors(ActorId id) {
        List<Actor> ancestors = new ArrayList<>();
        // One past the limit, so that an edit that exceeds it can be told, and a circle ends.
        for (Optional<Actor> above = parent(id);
                above.isPresent() && ancestors.size() <= MAX_DEPTH;
                above = above.map(Actor::parent).flatMap(scene::actor)) {
            ancestors.add(above.get());
        }
        return ancestors;
    }

    /** In the level's order. */
    public List<ActorId> children(ActorId id) {
        return scene.inOrder(family.childrenOf(id));
    }

    public int childCount(ActorId id) {
        return family.childrenOf(id).size();
    }

    /** Whether the actor has children and no geometry of its own. */
    public boolean isGroup(ActorId id) {
        return childCount(id) > 0
                && scene.actor(id).filter(actor -> !actor.has(Surfaced.class)).isPresent();
    }

    /** Those of the actors that exist, in the order given, and then all that is under them in no particular order. */
    public Set<ActorId> withDescendants(Collection<ActorId> actors) {
        Set<ActorId> found = new LinkedHashSet<>();
        actors.stream().filter(id -> scene.actor(id).isPresent()).forEach(found::add);
        Deque<ActorId> waiting = new ArrayDeque<>(found);
        while (!waiting.isEmpty()) {
            for (ActorId child : family.childrenOf(waiting.removeFirst())) {
                if (found.add(child)) {
                    waiting.add(child);
                }
            }
        }
        return found;
    }

    /** Those of the actors that are under none of the others, in the order given. */
    public List<ActorId> topmost(Collection<ActorId> actors) {
        Set<ActorId> given = new HashSet<>(actors);
        return actors.stream()
                .filter(id -> scene.actor(id).isPresent())
                .filter(id -> ancestors(id).stream().map(Actor::id).noneMatch(given::contains))
                .toList();
    }

    /** The deepest actor that all of them are under. */
    public Optional<ActorId> commonAncestor(Collection<ActorId> actors) {
        return actors.stream()
                .map(id -> ancestors(id).stream().map(Actor::id).toList())
                .reduce((some, others) -> some.stream().filter(others::contains).toList())
                .flatMap(shared -> shared.stream().findFirst());
    }

    /** The actors that carry the hidden mark themselves. */
    public Set<ActorId> markedHidden() {
        return family.hidden();
    }

    /** The actors that carry the locked mark themselves. */
    public Set<ActorId> markedLocked() {
        return family.locked();
    }

    /** Whether the actor or an ancestor is hidden. */
    public boolean isHidden(ActorId id) {
        return nearest(id, family.hidden()).isPresent();
    }

    /** Whether the actor or an ancestor is locked. */
    public boolean isLocked(ActorId id) {
        return nearest(id, family.locked()).isPresent();
    }

    /** Why the actor is not shown, as sentences for the user. */
    public Optional<String> hiddenReason(ActorId id) {
        return nearest(id, family.hidden()).map(cause -> reason(id, cause, "hidden", "Show"));
    }

    /** Why the actor cannot be edited, as sentences for the user. */
    public Optional<String> lockReason(ActorId id) {
        return nearest(id, family.locked()).map(cause -> reason(id, cause, "locked", "Unlock"));
    }

    private Optional<Actor> nearest(ActorId id, Set<ActorId> marked) {
        if (marked.isEmpty()) {
            return Optional.empty();
        }
        return marked.contains(id)
                ? scene.actor(id)
                : ancestors(id).stream()
                        .filter(actor -> marked.contains(actor.id()))
                        .findFirst();
    }

    private String reason(ActorId id, Actor cause, String state, String remedy) {
        return cause.id().equals(id)
                ? cause.name() + " is " + state + ". " + remedy + " it in the Outliner."
                : scene.actor(id).orElseThrow().name() + " is in " + cause.name() + ", which is " + state + ". "
                        + remedy + " " + cause.name() + " in the Outliner.";
    }
}
