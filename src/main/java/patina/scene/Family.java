package patina.scene;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/**
 * The index behind {@link Hierarchy}, which a scene keeps up with each edit.
 *
 * @param children by the parent that they name, whether or not it is in the scene
 * @param hidden the actors that carry the mark themselves, as in {@code locked}
 */
record Family(PMap<ActorId, PSet<ActorId>> children, PSet<ActorId> hidden, PSet<ActorId> locked) {
    static final Family NONE = new Family(HashTreePMap.empty(), HashTreePSet.empty(), HashTreePSet.empty());

    PSet<ActorId> childrenOf(ActorId parent) {
        return children.getOrDefault(parent, HashTreePSet.empty());
    }

    /** The index once one actor has been added, replaced or removed. */
    Family after(@Nullable Actor before, @Nullable Actor now) {
        if (before != null
                && now != null
                && Objects.equals(before.parent(), now.parent())
                && before.hidden() == now.hidden()
                && before.locked() == now.locked()) {
            return this;
        }
        Family rest = before == null ? this : without(before);
        return now == null ? rest : rest.with(now);
    }

    private Family with(Actor actor) {
        ActorId id = actor.id();
        ActorId parent = actor.parent();
        return new Family(
                parent == null
                        ? children
                        : children.plus(parent, childrenOf(parent).plus(id)),
                actor.hidden() ? hidden.plus(id) : hidden,
                actor.locked() ? locked.plus(id) : locked);
    }

    private Family without(Actor actor) {
        ActorId id = actor.id();
        ActorId parent = actor.parent();
        PMap<ActorId, PSet<ActorId>> remaining = children;
        if (parent != null) {
            PSet<ActorId> siblings = childrenOf(parent).minus(id);
            remaining = siblings.isEmpty() ? children.minus(parent) : children.plus(parent, siblings);
        }
        return new Family(remaining, hidden.minus(id), locked.minus(id));
    }
}
