package patina.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** One thing in a level. */
public record Actor(ActorId id, String name, Transform transform, List<Component> components) {
    public Actor {
        components = List.copyOf(components);
    }

    /** A new actor, with an id of its own. */
    public static Actor create(String name, Transform transform, Component... components) {
        return new Actor(ActorId.random(), name, transform, List.of(components));
    }

    public Actor withName(String newName) {
        return new Actor(id, newName, transform, components);
    }

    public Actor withTransform(Transform newTransform) {
        return new Actor(id, name, newTransform, components);
    }

    public Actor withComponent(int index, Component component) {
        List<Component> replaced = new ArrayList<>(components);
        replaced.set(index, component);
        return new Actor(id, name, transform, replaced);
    }

    public <T extends Component> Stream<T> componentsOf(Class<T> type) {
        return components.stream().filter(type::isInstance).map(type::cast);
    }

    public boolean has(Class<? extends Component> type) {
        return components.stream().anyMatch(type::isInstance);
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
