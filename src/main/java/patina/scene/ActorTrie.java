package patina.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A persistent map from actor id to actor: a trie over the id's hexadecimal digits, lowest first. Library maps hide
 * their nodes, and the point of this one is to compare two versions while skipping every subtree that they share.
 */
sealed interface ActorTrie {
    int BITS_PER_LEVEL = 4;
    int WIDTH = 1 << BITS_PER_LEVEL;

    enum Empty implements ActorTrie {
        INSTANCE
    }

    /** {@code rank} is the actor's place in the level's order. */
    record Leaf(Actor actor, long rank) implements ActorTrie {}

    /** Never changed once a scene holds it. */
    final class Branch implements ActorTrie {
        private final ActorTrie[] children;

        private Branch(ActorTrie[] children) {
            this.children = children;
        }
    }

    private static int digit(ActorId id, int depth) {
        return (int) (id.bits() >>> (depth * BITS_PER_LEVEL)) & (WIDTH - 1);
    }

    /** The subtree under one digit, reading a leaf as a branch that holds only itself. */
    private ActorTrie child(int digit, int depth) {
        if (this instanceof Branch branch) {
            return branch.children[digit];
        }
        return this instanceof Leaf leaf && digit(leaf.actor.id(), depth) == digit ? this : Empty.INSTANCE;
    }

    default @Nullable Leaf find(ActorId id) {
        ActorTrie node = this;
        for (int depth = 0; node instanceof Branch; depth++) {
            node = node.child(digit(id, depth), depth);
        }
        return node instanceof Leaf leaf && leaf.actor.id().equals(id) ? leaf : null;
    }

    /** Puts a leaf, or {@link Empty} to remove, at the place of that id. */
    default ActorTrie put(ActorId id, ActorTrie content, int depth) {
        if (this instanceof Empty
                || (this instanceof Leaf leaf && leaf.actor.id().equals(id))) {
            return content;
        }
        ActorTrie[] children = new ActorTrie[WIDTH];
        Arrays.setAll(children, digit -> child(digit, depth));
        int digit = digit(id, depth);
        children[digit] = children[digit].put(id, content, depth + 1);
        return new Branch(children);
    }

    /** As {@link #put}, but changes this trie, which nobody else may have seen. */
    default ActorTrie putInPlace(Leaf leaf, int depth) {
        if (!(this instanceof Branch branch)) {
            return put(leaf.actor.id(), leaf, depth);
        }
        int digit = digit(leaf.actor.id(), depth);
        branch.children[digit] = branch.children[digit].putInPlace(leaf, depth + 1);
        return this;
    }

    /** Whether each actor that is in both has the same rank in both. */
    default boolean ranksAgree(ActorTrie other, int depth) {
        if (this == other || this instanceof Empty || other instanceof Empty) {
            return true;
        }
        if (this instanceof Leaf one && other instanceof Leaf two) {
            return one.rank == two.rank || !one.actor.id().equals(two.actor.id());
        }
        for (int digit = 0; digit < WIDTH; digit++) {
            if (!child(digit, depth).ranksAgree(other.child(digit, depth), depth + 1)) {
                return false;
            }
        }
        return true;
    }

    default void forEach(Consumer<Leaf> action) {
        if (this instanceof Leaf leaf) {
            action.accept(leaf);
        } else if (this instanceof Branch branch) {
            for (ActorTrie child : branch.children) {
                child.forEach(action);
            }
        }
    }

    default void diff(ActorTrie after, int depth, List<ActorChange> changes) {
        if (this == after) {
            return;
        }
        if (this instanceof Empty) {
            after.forEach(leaf -> changes.add(new ActorChange(null, leaf.actor)));
            return;
        }
        Actor was = this instanceof Leaf leaf ? leaf.actor : null;
        Actor now = after instanceof Leaf leaf ? leaf.actor : null;
        if (this instanceof Branch
                || after instanceof Branch
                || (was != null && now != null && !was.id().equals(now.id()))) {
            for (int digit = 0; digit < WIDTH; digit++) {
                child(digit, depth).diff(after.child(digit, depth), depth + 1, changes);
            }
        } else if (!Objects.equals(was, now)) {
            changes.add(new ActorChange(was, now));
        }
    }
}
