package patina.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import patina.finding.Phrases;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.Scene;
import patina.scene.SceneAssets;
import patina.scene.Site;
import patina.scene.SurfaceId;

/** Finds the assignments whose surface is gone, and makes the edits that resolve them. */
public final class Orphans {
    private final Scene scene;
    private final SceneAssets assets;

    public Orphans(Scene scene, SceneAssets assets) {
        this.scene = scene;
        this.assets = assets;
    }

    /** Those of some actors of the scene, in the level's order. */
    public List<SurfaceId> among(Collection<Actor> actors) {
        List<SurfaceId> orphans = new ArrayList<>();
        actors.forEach(actor -> actor.forEachLook((surface, look) -> {
            if (isOrphan(surface)) {
                orphans.add(surface);
            }
        }));
        orphans.sort(Comparator.comparing(SurfaceId::actor, scene.order()));
        return orphans;
    }

    public boolean isOrphan(SurfaceId surface) {
        return Site.of(surface, scene, assets).filter(Site::isGone).isPresent()
                && !scene.look(surface).equals(Look.EMPTY);
    }

    /** Why it has no surface, as a sentence. */
    public String cause(SurfaceId orphan) {
        Site site = Site.of(orphan, scene, assets).orElseThrow();
        if (!(site.owner() instanceof ModelRenderer)) {
            return "Its surface is no longer in the prefab.";
        }
        return site.model(assets).flatMap(model -> model.draw(site.part())).isPresent()
                ? "Its draw is removed."
                : "Its draw is no longer in the model.";
    }

    /** The surfaces of the same component that could take it. A dropped texture cannot move to a slot. */
    public List<SurfaceId> targets(SurfaceId orphan) {
        boolean hasTexture = scene.look(orphan).texture() != null;
        return Surfaces.of(scene.actor(orphan.actor()).orElseThrow(), orphan.component(), assets).stream()
                .filter(surface -> Site.of(surface, scene, assets)
                        .filter(site -> site.isPresent() && !(hasTexture && site.draw() != null))
                        .isPresent())
                .toList();
    }

    /** The slot that most likely took its place. Never one that has an assignment, which accepting would replace. */
    public Optional<SurfaceId> suggestion(SurfaceId orphan) {
        return Site.of(orphan, scene, assets)
                .flatMap(site -> site.model(assets)
                        .flatMap(model -> model.suggestionFor(site.part()))
                        .map(draw -> orphan.part()
                                        .substring(
                                                0,
                                                orphan.part().length()
                                                        - site.part().length())
                                + draw.slotId()))
                .map(part -> new SurfaceId(orphan.actor(), orphan.component(), part))
                .filter(slot -> Surfaces.drawOf(slot, scene, assets).isPresent()
                        && scene.look(slot).equals(Look.EMPTY));
    }

    public Edit rebind(SurfaceId orphan, SurfaceId target) {
        return new Edit(
                "Rebind " + Surfaces.fullName(orphan, scene, assets) + " to " + Surfaces.name(target, scene, assets),
                scene.withLook(orphan, Look.EMPTY).withLook(target, scene.look(orphan)));
    }

    public Edit discard(SurfaceId orphan) {
        return new Edit(
                "Discard orphan " + Surfaces.fullName(orphan, scene, assets), scene.withLook(orphan, Look.EMPTY));
    }

    /** Rebinds each that has a suggestion, as one edit. Of two with the same suggestion the second stays an orphan. */
    public Edit acceptAll(List<SurfaceId> orphans) {
        Orphans rest = this;
        int accepted = 0;
        for (SurfaceId orphan : orphans) {
            Optional<SurfaceId> target = rest.suggestion(orphan);
            if (target.isPresent()) {
                rest = new Orphans(rest.rebind(orphan, target.get()).result(), assets);
                accepted++;
            }
        }
        return new Edit("Rebind " + Phrases.count(accepted, "orphan"), rest.scene);
    }
}
