package patina.scene;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.model.Draw;
import patina.model.Model;

/**
 * Where a surface leads once placed prefabs are followed.
 *
 * @param within the names of the prefab actors on the way, outermost first; empty for a surface of the level itself
 * @param owner the last component that could be reached
 * @param part the surface as that component knows it
 * @param look what the surface shows, overrides included
 * @param draw null for a surface that is no slot, and for a slot that is not drawn
 */
public record Site(
        List<String> within,
        Surfaced owner,
        String part,
        Look look,
        Presence presence,
        @Nullable Draw draw) {
    /** Whether there is anything to put a material on. */
    public enum Presence {
        PRESENT,
        /** What the surface stores is an orphan. */
        GONE,
        /** A model or prefab on the way is missing, so nobody can tell. */
        UNKNOWN
    }

    /** Empty when the scene itself has no such component. */
    public static Optional<Site> of(SurfaceId surface, Scene scene, SceneAssets assets) {
        return scene.owner(surface).map(owner -> in(owner, surface.part(), assets));
    }

    public static Site in(Surfaced owner, String part, SceneAssets assets) {
        Map<String, Look> stored = owner.looks();
        Look own = stored.getOrDefault(part, Look.EMPTY);
        if (owner instanceof PlacedPrefab placed) {
            Optional<Scene> content = assets.prefab(placed.prefab()).map(StoredScene::scene);
            return content.flatMap(scene -> inside(scene, part, own, assets))
                    .orElseGet(() -> new Site(
                            List.of(), owner, part, own, content.isEmpty() ? Presence.UNKNOWN : Presence.GONE, null));
        }
        if (owner instanceof ModelRenderer renderer) {
            Optional<Model> model = assets.model(renderer.model());
            Draw draw = model.stream()
                    .flatMap(loaded -> renderer.draws(loaded).stream())
                    .filter(each -> each.slotId().equals(part))
                    .findFirst()
                    .orElse(null);
            Presence absence = model.isEmpty() ? Presence.UNKNOWN : Presence.GONE;
            return new Site(List.of(), owner, part, own, draw != null ? Presence.PRESENT : absence, draw);
        }
        return new Site(List.of(), owner, part, own, stored.containsKey(part) ? Presence.PRESENT : Presence.GONE, null);
    }

    private static Optional<Site> inside(Scene content, String part, Look override, SceneAssets assets) {
        return PlacedPrefab.surfaceAt(part)
                .flatMap(surface -> of(surface, content, assets)
                        .map(inner -> new Site(
                                Stream.concat(
                                                Stream.of(content.actor(surface.actor())
                                                        .orElseThrow()
                                                        .name()),
                                                inner.within.stream())
                                        .toList(),
                                inner.owner,
                                inner.part,
                                override.over(inner.look),
                                inner.presence,
                                inner.draw)));
    }

    public boolean isPresent() {
        return presence == Presence.PRESENT;
    }

    public boolean isGone() {
        return presence == Presence.GONE;
    }

    /** The model of a slot, while it is loaded. */
    public Optional<Model> model(SceneAssets assets) {
        return owner instanceof ModelRenderer renderer ? assets.model(renderer.model()) : Optional.empty();
    }
}
