package patina.render.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import patina.asset.AssetRef;
import patina.model.Model;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.Light;
import patina.scene.ModelRenderer;
import patina.scene.Playheads;
import patina.scene.SceneAssets;
import patina.scene.SkinnedRenderer;
import patina.scene.Terrain;

/** The actors that matter beyond their own edits: lights, users of each model, and those that a playhead moves. */
final class Roster {
    private final Map<ActorId, List<PlacedLight>> lights = new TreeMap<>(Comparator.comparingLong(ActorId::bits));
    private final Map<AssetRef, Users> models = new HashMap<>();
    private final Set<ActorId> animated = new HashSet<>();

    private final Set<ActorId> terrains = new HashSet<>();

    private static final class Users {
        final Set<ActorId> actors = new HashSet<>();
        Optional<Model> model;

        Users(Optional<Model> model) {
            this.model = model;
        }
    }

    void add(Actor actor, SceneAssets assets) {
        for (Component component : actor.components()) {
            if (component instanceof Light light && light.enabled()) {
                lights.computeIfAbsent(actor.id(), id -> new ArrayList<>())
                        .add(PlacedLight.of(light, actor.transform()));
            }
            if (component instanceof ModelRenderer renderer) {
                models.computeIfAbsent(renderer.model(), ref -> new Users(assets.model(ref)))
                        .actors
                        .add(actor.id());
            }
            if (component instanceof Terrain) {
                terrains.add(actor.id());
            }
            if (component instanceof SkinnedRenderer skinned && skinned.clip() != null) {
                animated.add(actor.id());
            }
        }
    }

    void remove(Actor actor) {
        lights.remove(actor.id());
        animated.remove(actor.id());
        terrains.remove(actor.id());
        actor.componentsOf(ModelRenderer.class)
                .forEach(renderer -> models.computeIfPresent(renderer.model(), (ref, users) -> {
                    users.actors.remove(actor.id());
                    return users.actors.isEmpty() ? null : users;
                }));
    }

    /** The actors whose model is another in these assets than in the last, and the terrains, whose image may be. */
    Set<ActorId> reloadModels(SceneAssets assets) {
        Set<ActorId> affected = new HashSet<>(terrains);
        models.forEach((ref, users) -> {
            Optional<Model> model = assets.model(ref);
            if (!model.equals(users.model)) {
                users.model = model;
                affected.addAll(users.actors);
            }
        });
        return affected;
    }

    List<ActorId> movedBetween(Playheads before, Playheads after) {
        return before.equals(after)
                ? List.of()
                : animated.stream().filter(id -> before.of(id) != after.of(id)).toList();
    }

    List<PlacedLight> lights() {
        return lights.values().stream().flatMap(List::stream).toList();
    }
}
