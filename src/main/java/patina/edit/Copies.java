package patina.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import patina.interchange.quake.MapEntities;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;

/** Takes actors out of a scene, and puts them into one under new ids, with the hierarchy among them kept. */
public final class Copies {
    private Copies() {}

    /** Those actors in the order given and then what is under them. */
    public static List<Actor> family(Scene scene, List<ActorId> actors) {
        Set<ActorId> family = scene.hierarchy().withDescendants(actors);
        return Stream.concat(actors.stream(), scene.inOrder(family).stream())
                .distinct()
                .flatMap(id -> scene.actor(id).stream())
                .toList();
    }

    /** The same actors under new ids. A parent or an entity that is not among them stays what it is. */
    static List<Actor> fresh(List<Actor> actors) {
        Map<ActorId, ActorId> ids = new HashMap<>();
        actors.forEach(actor -> ids.put(actor.id(), ActorId.random()));
        return actors.stream()
                .map(actor -> MapEntities.withOwnerRenamed(actor, id -> ids.getOrDefault(id, id))
                        .withId(Objects.requireNonNull(ids.get(actor.id())))
                        .withParent(ids.getOrDefault(actor.parent(), actor.parent())))
                .toList();
    }
}
