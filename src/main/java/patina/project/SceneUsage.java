package patina.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** Which actors of a scene use which looks and models. Follows edits by diffing. Confined to one thread at a time. */
public final class SceneUsage {
    /** Per look, how many surfaces of each actor have it. */
    private final Map<Look, Map<ActorId, Integer>> users = new LinkedHashMap<>();

    private final Map<Look, Integer> surfaceCounts = new HashMap<>();
    private final Map<ActorId, Actor> renderers = new LinkedHashMap<>();
    private Scene scene = Scene.EMPTY;

    public static SceneUsage of(Scene scene) {
        SceneUsage usage = new SceneUsage();
        scene.actors().forEach(actor -> usage.count(actor, 1));
        usage.scene = scene;
        return usage;
    }

    public void update(Scene current) {
        for (ActorChange change : current.changesSince(scene)) {
            Optional.ofNullable(change.before()).ifPresent(actor -> count(actor, -1));
            Optional.ofNullable(change.after()).ifPresent(actor -> count(actor, 1));
        }
        scene = current;
    }

    private void count(Actor actor, int step) {
        BinaryOperator<@Nullable Integer> sumOrRemove = (a, b) -> a + b == 0 ? null : a + b;
        actor.forEachLook((surface, look) -> {
            users.computeIfAbsent(look, unseen -> new HashMap<>()).merge(actor.id(), step, sumOrRemove);
            if (surfaceCounts.merge(look, step, sumOrRemove) == null) {
                users.remove(look);
            }
        });
        if (step < 0) {
            renderers.remove(actor.id());
        } else if (actor.componentsOf(ModelRenderer.class).findAny().isPresent()) {
            renderers.put(actor.id(), actor);
        }
    }

    Set<Look> looks() {
        return users.keySet();
    }

    Collection<Actor> renderers() {
        return renderers.values();
    }

    public Set<AssetRef> models() {
        return renderers().stream()
                .flatMap(actor -> actor.componentsOf(ModelRenderer.class))
                .map(ModelRenderer::model)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** How many surfaces name each shared material. One that none names is left out. */
    public Map<AssetEntry, Integer> materialCounts(AssetRegistry registry) {
        Map<AssetEntry, Integer> counts = new HashMap<>();
        surfaceCounts.forEach((look, count) ->
                materialOf(look, registry).ifPresent(entry -> counts.merge(entry, count, Integer::sum)));
        return counts;
    }

    /** The surfaces that name the material, in the level's order. */
    public List<SurfaceId> surfacesOf(AssetEntry material, AssetRegistry registry) {
        Set<Look> matching = looks().stream()
                .filter(look -> materialOf(look, registry).equals(Optional.of(material)))
                .collect(Collectors.toSet());
        List<SurfaceId> surfaces = new ArrayList<>();
        matching.stream()
                .flatMap(look -> users.getOrDefault(look, Map.of()).keySet().stream())
                .distinct()
                .sorted(scene.order())
                .forEach(id -> scene.actor(id).orElseThrow().forEachLook((surface, look) -> {
                    if (matching.contains(look)) {
                        surfaces.add(surface);
                    }
                }));
        return surfaces;
    }

    private static Optional<AssetEntry> materialOf(Look look, AssetRegistry registry) {
        return look.material() instanceof MaterialRef shared ? registry.find(shared.asset()) : Optional.empty();
    }
}
