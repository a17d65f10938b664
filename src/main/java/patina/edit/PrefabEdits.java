package patina.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import patina.asset.AssetEntry;
import patina.geometry.Vec3;
import patina.project.Catalog;
import patina.project.Prefabs;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.Expansion;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.Site;
import patina.scene.StoredScene;
import patina.scene.Surfaced;
import patina.scene.Transform;

/** The edits that turn actors into a placed prefab and back, and that move overrides into a prefab. */
public final class PrefabEdits {
    private PrefabEdits() {}

    public static Actor placing(AssetEntry prefab) {
        return Actor.create(prefab.name(), Transform.IDENTITY, PlacedPrefab.of(prefab.ref()));
    }

    /** Why the prefab cannot be placed in that document, if that is so. */
    public static Optional<Verdict> refusalOf(AssetEntry prefab, LevelDocument document, Catalog catalog) {
        if (catalog.prefab(prefab.ref()).isEmpty()
                || Expansion.of(placing(prefab), catalog).fault().isPresent()) {
            return Optional.of(
                    new Verdict.Blocked(prefab.name() + " has errors and would draw as a checker. See Problems."));
        }
        return Prefabs.holds(prefab.ref(), document.file().path(), catalog)
                ? Optional.of(
                        new Verdict.Blocked("A prefab cannot be placed inside itself. Go back to the level first."))
                : Optional.empty();
    }

    /** That of the lowest actor with a shape, since a light or a group would put it in the air or off the grid. */
    private static Vec3 originOf(List<Actor> actors) {
        return actors.stream()
                .filter(actor -> actor.has(Surfaced.class) || actor.has(PlacedPrefab.class))
                .map(actor -> actor.transform().translation())
                .reduce((lowest, other) -> other.y() < lowest.y() ? other : lowest)
                .orElse(actors.get(0).transform().translation());
    }

    /** What a prefab of these actors holds. */
    public static Scene content(List<Actor> actors) {
        Transform toOrigin = Transform.at(originOf(actors).times(-1));
        Set<ActorId> inside = actors.stream().map(Actor::id).collect(Collectors.toSet());
        return Scene.of(actors.stream()
                .map(actor -> actor.withTransform(actor.transform().within(toOrigin))
                        .withParent(inside.contains(actor.parent()) ? actor.parent() : null))
                .toArray(Actor[]::new));
    }

    /** Puts the prefab that was made of their {@link #content} in the place of the actors. */
    public static Edit replace(Scene scene, List<Actor> actors, AssetEntry prefab) {
        ActorId parent = scene.hierarchy()
                .commonAncestor(actors.stream().map(Actor::id).toList())
                .orElse(null);
        Edit added = ActorEdits.add(
                ActorEdits.without(scene, actors.stream().map(Actor::id).toList()),
                placing(prefab).withParent(parent).withTransform(Transform.at(originOf(actors))));
        return new Edit("Make prefab " + prefab.name(), added.result(), added.created());
    }

    /** Turns a placed prefab into actors that no longer follow it. Prefabs that it places stay placed. */
    public static Verdict unpack(Scene scene, Actor actor, PlacedPrefab placed, SceneAssets assets) {
        StoredScene file = assets.prefab(placed.prefab()).orElse(null);
        if (file == null) {
            return new Verdict.Blocked(
                    "The prefab of " + actor.name() + " is missing or cannot be read. See Problems.");
        }
        if (placed.overrides().keySet().stream()
                .map(part -> Site.in(placed, part, assets))
                .anyMatch(site -> site.isGone() && !(site.owner() instanceof ModelRenderer))) {
            return new Verdict.Blocked(
                    "Unpacking would lose the orphans of " + actor.name() + ". Rebind or discard them first.");
        }
        List<Component> others = new ArrayList<>(actor.components());
        others.remove(placed);
        boolean spent = others.isEmpty() && scene.hierarchy().childCount(actor.id()) == 0;
        Scene result = spent ? scene.without(actor.id()) : scene.with(actor.withComponents(others));
        ActorId last = null;
        for (Actor member : Copies.fresh(placed.over(file.scene()).actors())) {
            Actor inWorld = member.withTransform(member.transform().within(actor.transform()));
            if (member.parent() == null) {
                last = member.id();
                inWorld = inWorld.withParent(spent ? actor.parent() : actor.id())
                        .withHidden(member.hidden() || (spent && actor.hidden()));
            }
            result = result.with(inWorld);
        }
        return new Verdict.Accepted(actor.name(), "Unpack", new Edit("Unpack " + actor.name(), result, last));
    }

    /** The placed prefab with only the overrides that can go into its file, which orphans cannot. */
    public static PlacedPrefab applicable(PlacedPrefab placed, SceneAssets assets) {
        return new PlacedPrefab(
                placed.prefab(),
                placed.overrides()
                        .minusAll(placed.overrides().keySet().stream()
                                .filter(part -> !Site.in(placed, part, assets).isPresent())
                                .toList()));
    }

    /** Takes off an actor the overrides that its prefab has been given. One that has changed since stays. */
    public static Edit dropApplied(Scene scene, ActorId id, PlacedPrefab applied) {
        return ActorEdits.change(
                scene,
                id,
                "Apply overrides of",
                actor -> actor.withComponents(actor.components().stream()
                        .map(each -> each instanceof PlacedPrefab placed
                                        && placed.prefab().equals(applied.prefab())
                                ? without(placed, applied)
                                : each)
                        .toList()));
    }

    private static Component without(PlacedPrefab placed, PlacedPrefab applied) {
        return new PlacedPrefab(
                placed.prefab(),
                placed.overrides()
                        .minusAll(applied.overrides().keySet().stream()
                                .filter(part -> Objects.equals(
                                        placed.overrides().get(part),
                                        applied.overrides().get(part)))
                                .toList()));
    }
}
