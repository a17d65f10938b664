package patina.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a level.
 *
 * @param transform in world space, whatever the parent
 * @param hidden the actor's own mark; {@link Hierarchy#isHidden} counts those of its ancestors too
 * @param locked likewise, see {@link Hierarchy#isLocked}
 */
public record Actor(
        ActorId id,
        String name,
        Transform transform,
        List<Component> components,
        @Nullable ActorId parent,
        boolean hidden,
        boolean locked) {
    public Actor {
        components = List.copyOf(components);
    }

    /** A shown, unlocked actor with no parent. To change an existing actor, use the {@code with} methods. */
    public Actor(ActorId id, String name, Transform transform, List<Component> components) {
        this(id, name, transform, components, null, false, false);
    }

    /** A new actor, with an id of its own. */
    public static Actor create(String name, Transform transform, Component... components) {
        return new Actor(ActorId.random(), name, transform, List.of(components));
    }

    public Actor withId(ActorId newId) {
        return new Actor(newId, name, transform, components, parent, hidden, locked);
    }

    public Actor withParent(@Nullable ActorId newParent) {
        return new Actor(id, name, transform, components, newParent, hidden, locked);
    }

    public Actor withHidden(boolean newHidden) {
        return new Actor(id, name, transform, components, parent, newHidden, locked);
    }

    public Actor withLocked(boolean newLocked) {
        return new Actor(id, name, transform, components, parent, hidden, newLocked);
    }

    public Actor withComponents(List<Component> newComponents) {
        return new Actor(id, name, transform, newComponents, parent, hidden, locked);
    }

    public Actor withName(String newName) {
        return new Actor(id, newName, transform, components, parent, hidden, locked);
    }

    public Actor withTransform(Transform newTransform) {
        return new Actor(id, name, newTransform, components, parent, hidden, locked);
    }

    public Actor withComponent(int index, Component component) {
        List<Component> replaced = new ArrayList<>(components);
        replaced.set(index, component);
        return withComponents(replaced);
    }

    public <T extends Component> Stream<T> componentsOf(Class<T> type) {
        return components.stream().filter(type::isInstance).map(type::cast);
    }

    public boolean has(Class<? extends Component> type) {
        for (int i = 0; i < components.size(); i++) {
            if (type.isInstance(components.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Every surface that stores something, which for a renderer means only the slots that are filled. */
    public void forEachLook(BiConsumer<SurfaceId, Look> action) {
        for (int i = 0; i < components.size(); i++) {
            int index = i;
            if (components.get(i) instanceof Surfaced surfaced) {
                surfaced.looks().forEach((part, look) -> action.accept(new SurfaceId(id, index, part), look));
            }
        }
    }
}
