package patina.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The content of a level, as an immutable value. An edit makes a new scene that shares all that it did not touch. */
public final class Scene {
    public static final Scene EMPTY = new Scene(ActorTrie.Empty.INSTANCE, Family.NONE, 0, 0, Environment.DEFAULT);

    private final ActorTrie trie;
    private final Family family;
    private final int size;
    private final long nextRank;
    private final Environment environment;

    /** Only in a scene that was made from a list, whose actors lie in memory in this order and so are far quicker to visit. */
    private final @Nullable List<Actor> listed;

    private Scene(ActorTrie trie, Family family, int size, long nextRank, Environment environment) {
        this(trie, family, size, nextRank, environment, null);
    }

    private Scene(
            ActorTrie trie,
            Family family,
            int size,
            long nextRank,
            Environment environment,
            @Nullable List<Actor> listed) {
        this.listed = listed;
        this.trie = trie;
        this.family = family;
        this.size = size;
        this.nextRank = nextRank;
        this.environment = environment;
    }

    public static Scene of(Actor... actors) {
        return of(Arrays.asList(actors));
    }

    /** As if each were added in turn. */
    public static Scene of(List<Actor> actors) {
        ActorTrie trie = ActorTrie.Empty.INSTANCE;
        Family family = Family.NONE;
        int size = 0;
        for (Actor actor : actors) {
            ActorTrie.Leaf old = trie.find(actor.id());
            trie = trie.putInPlace(new ActorTrie.Leaf(actor, old == null ? size++ : old.rank()), 0);
            family = family.after(old == null ? null : old.actor(), actor);
        }
        return new Scene(
                trie, family, size, size, Environment.DEFAULT, size == actors.size() ? List.copyOf(actors) : null);
    }

    public Environment environment() {
        return environment;
    }

    public int size() {
        return size;
    }

    public Optional<Actor> actor(ActorId id) {
        return Optional.ofNullable(trie.find(id)).map(ActorTrie.Leaf::actor);
    }

    /** Who is under whom, and what is hidden or locked. It costs nothing to ask for. */
    public Hierarchy hierarchy() {
        return new Hierarchy(this, family);
    }

    /** Every actor, in the level's order. This visits them all, so code that follows edits uses {@link #changesSince}. */
    public List<Actor> actors() {
        if (listed != null) {
            return listed;
        }
        if (nextRank > 4L * size) {
            List<ActorTrie.Leaf> leaves = new ArrayList<>(size);
            trie.forEach(leaves::add);
            leaves.sort(Comparator.comparingLong(ActorTrie.Leaf::rank));
            return leaves.stream().map(ActorTrie.Leaf::actor).toList();
        }
        Actor[] byRank = new Actor[(int) nextRank];
        trie.forEach(leaf -> byRank[(int) leaf.rank()] = leaf.actor());
        return Arrays.stream(byRank).filter(Objects::nonNull).toList();
    }

    /** True only if the actors that are in both have one order, as they do after any edits. The cost follows the edits. */
    public boolean keepsOrderOf(Scene earlier) {
        return trie.ranksAgree(earlier.trie, 0);
    }

    /** Grows along the level's order. The actor must be in this scene. */
    public long rankOf(ActorId id) {
        return Objects.requireNonNull(trie.find(id)).rank();
    }

    /** Every actor, in no particular order. */
    public void forEach(Consumer<Actor> action) {
        if (listed != null) {
            listed.forEach(action);
        } else {
            trie.forEach(leaf -> action.accept(leaf.actor()));
        }
    }

    /** Sorts the ids of this scene's actors into the level's order. */
    public Comparator<ActorId> order() {
        return Comparator.comparingLong(this::rankOf);
    }

    /** Those of the ids that are in this scene, in the level's order. */
    public List<ActorId> inOrder(Collection<ActorId> ids) {
        return ids.stream()
                .map(trie::find)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingLong(ActorTrie.Leaf::rank))
                .map(leaf -> leaf.actor().id())
                .toList();
    }

    /** Replaces the actor with that id, or adds it at the end. */
    public Scene with(Actor actor) {
        ActorTrie.Leaf old = trie.find(actor.id());
        ActorTrie edited = trie.put(actor.id(), new ActorTrie.Leaf(actor, old == null ? nextRank : old.rank()), 0);
        return new Scene(
                edited,
                family.after(old == null ? null : old.actor(), actor),
                old == null ? size + 1 : size,
                old == null ? nextRank + 1 : nextRank,
                environment);
    }

    public Scene without(ActorId id) {
        ActorTrie.Leaf old = trie.find(id);
        return old == null
                ? this
                : new Scene(
                        trie.put(id, ActorTrie.Empty.INSTANCE, 0),
                        family.after(old.actor(), null),
                        size - 1,
                        nextRank,
                        environment);
    }

    public Scene withEnvironment(Environment newEnvironment) {
        return new Scene(trie, family, size, nextRank, newEnvironment, listed);
    }

    /** The component that a surface belongs to, while it exists. */
    public Optional<Surfaced> owner(SurfaceId surface) {
        return actor(surface.actor())
                .filter(actor -> surface.component() < actor.components().size())
                .map(actor ->
                        actor.components().get(surface.component()) instanceof Surfaced surfaced ? surfaced : null);
    }

    public Look look(SurfaceId surface) {
        return owner(surface).map(owner -> owner.looks().get(surface.part())).orElse(Look.EMPTY);
    }

    /** Changes that one surface, which must exist, and nothing else. */
    public Scene withLook(SurfaceId surface, Look look) {
        Surfaced changed = owner(surface).orElseThrow().withLook(surface.part(), look);
        return with(actor(surface.actor()).orElseThrow().withComponent(surface.component(), changed));
    }

    /** The actors that differ, in no particular order. The cost follows the edits between the two, not their size. */
    public List<ActorChange> changesSince(Scene earlier) {
        List<ActorChange> changes = new ArrayList<>();
        earlier.trie.diff(trie, 0, changes);
        return changes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scene that
                && size == that.size
                && environment.equals(that.environment)
                && changesSince(that).isEmpty();
    }

    @Override
    public int hashCode() {
        return Objects.hash(size, environment);
    }

    @Override
    public String toString() {
        return "Scene" + actors();
    }
}
