package patina.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import patina.asset.AssetRef;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.Look;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.SkinnedRenderer;
import patina.scene.SkyImage;
import patina.scene.StaticRenderer;
import patina.scene.Surfaced;
import patina.scene.Terrain;

/** Replaces the references in scenes. Given a history's scenes in order, it looks only at the actors that differ between them. */
public final class Relinking {
    private final UnaryOperator<AssetRef> change;
    private final Function<MaterialDefinition, MaterialSource> share;
    /** The actors of the previous scene that the change touches, as they become. */
    private final Map<ActorId, Actor> touched = new HashMap<>();

    private Scene previous = Scene.EMPTY;

    public Relinking(UnaryOperator<AssetRef> change) {
        this(change, inline -> inline);
    }

    /** {@code share} says what stands in place of an inline material, whose own references have been changed. */
    public Relinking(UnaryOperator<AssetRef> change, Function<MaterialDefinition, MaterialSource> share) {
        this.change = change;
        this.share = share;
    }

    /** Everything that a scene names, inline materials' textures included. */
    public static Set<AssetRef> referencesIn(Scene scene) {
        Set<AssetRef> refs = new HashSet<>();
        new Relinking(ref -> {
                    refs.add(ref);
                    return ref;
                })
                .apply(scene);
        return refs;
    }

    Scene apply(Scene scene) {
        for (ActorChange step : scene.changesSince(previous)) {
            Optional.ofNullable(step.before()).map(Actor::id).ifPresent(touched::remove);
            Actor actor = step.after();
            List<Component> components = actor == null
                    ? List.of()
                    : actor.components().stream().map(this::relinked).toList();
            if (actor != null && !components.equals(actor.components())) {
                touched.put(actor.id(), actor.withComponents(components));
            }
        }
        previous = scene;
        SkyImage image = scene.environment().image();
        SkyImage relinked = image.withTexture(image.texture() == null ? null : change.apply(image.texture()));
        Scene result = relinked.equals(image)
                ? scene
                : scene.withEnvironment(scene.environment().withImage(relinked));
        for (Actor actor : touched.values()) {
            result = result.with(actor);
        }
        return result;
    }

    private Component relinked(Component component) {
        if (!(component instanceof Surfaced surfaced)) {
            return component;
        }
        Surfaced result = surfaced;
        for (Map.Entry<String, Look> part : surfaced.looks().entrySet()) {
            Look look = relinked(part.getValue());
            result = look.equals(part.getValue()) ? result : result.withLook(part.getKey(), look);
        }
        if (result instanceof StaticRenderer fixed) {
            return new StaticRenderer(change.apply(fixed.model()), fixed.slots(), fixed.removed());
        }
        if (result instanceof Terrain terrain) {
            return terrain.withHeightmap(change.apply(terrain.heightmap()));
        }
        if (result instanceof PlacedPrefab placed) {
            return new PlacedPrefab(change.apply(placed.prefab()), placed.overrides());
        }
        return result instanceof SkinnedRenderer skinned
                ? new SkinnedRenderer(change.apply(skinned.model()), skinned.slots(), skinned.clip())
                : result;
    }

    private Look relinked(Look look) {
        MaterialSource material = look.material();
        if (material instanceof MaterialRef shared) {
            material = new MaterialRef(change.apply(shared.asset()));
        } else if (material instanceof MaterialDefinition inline) {
            material = share.apply(relinked(inline));
        }
        return new Look(material, look.texture() == null ? null : change.apply(look.texture()));
    }

    MaterialDefinition relinked(MaterialDefinition definition) {
        Map<String, AssetRef> textures = relinked(definition.textures());
        if (definition instanceof Material base) {
            return new Material(
                    base.shader() == null ? null : change.apply(base.shader()),
                    base.renderState(),
                    base.params(),
                    textures);
        }
        return new MaterialInstance(
                change.apply(((MaterialInstance) definition).base()), definition.params(), textures);
    }

    private Map<String, AssetRef> relinked(Map<String, AssetRef> textures) {
        Map<String, AssetRef> result = new LinkedHashMap<>(textures);
        result.replaceAll((slot, ref) -> change.apply(ref));
        return result;
    }
}
