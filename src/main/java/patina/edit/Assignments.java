package patina.edit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.material.MaterialRef;
import patina.material.ResolvedMaterial;
import patina.project.Catalog;
import patina.scene.ActorId;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.Site;
import patina.scene.SurfaceId;

/** The rules for putting materials and textures on surfaces, and taking them off. Accepted always means a change. */
public final class Assignments {
    private final Scene scene;
    private final Catalog catalog;

    public Assignments(Scene scene, Catalog catalog) {
        this.scene = scene;
        this.catalog = catalog;
    }

    /** One asset onto exactly one surface. */
    public Verdict assign(AssetEntry asset, SurfaceId surface) {
        Optional<Verdict> refusal = refusalOf(asset);
        if (refusal.isPresent()) {
            return refusal.get();
        }
        Site site = Site.of(surface, scene, catalog).orElse(null);
        if (site != null && site.isPresent()) {
            return asset.kind() == AssetKind.TEXTURE
                    ? assignTexture(asset, surface, site)
                    : assignMaterial(asset, surface);
        }
        if (site != null && site.owner() instanceof ModelRenderer) {
            return new Verdict.Blocked("This slot is not in the actor's model, or the model is missing. See Problems.");
        }
        return new Verdict.Blocked(
                site != null && site.owner() instanceof PlacedPrefab
                        ? "This surface is not in the actor's prefab, or the prefab is missing. See Problems."
                        : "This surface is no longer in the level. Point at another.");
    }

    /** Why the asset goes on no surface at all, if that is so. */
    Optional<Verdict> refusalOf(AssetEntry asset) {
        boolean broken = asset.kind() == AssetKind.UNKNOWN
                || (asset.kind().isMaterial() && catalog.resolve(lookOf(asset)).unresolved());
        if (broken) {
            return Optional.of(
                    new Verdict.Blocked(asset.name() + " has errors and would draw as a checker. See Problems."));
        }
        if (!asset.kind().isMaterial() && asset.kind() != AssetKind.TEXTURE) {
            return Optional.of(new Verdict.Blocked("A " + asset.kind().label().toLowerCase(Locale.ROOT)
                    + " does not go on a surface. Use a material, an instance or a texture."));
        }
        return Optional.empty();
    }

    /** Takes a dropped texture off too, because it would hide the new material's base colour. */
    private Verdict assignMaterial(AssetEntry material, SurfaceId surface) {
        Look old = scene.look(surface);
        if (old.texture() == null && names(old, material)) {
            return alreadyHas(surface, material);
        }
        return accept(
                surface,
                lookOf(material),
                "Assign " + material.name(),
                old.texture() == null ? "" : " and remove the dropped texture");
    }

    private Verdict assignTexture(AssetEntry texture, SurfaceId surface, Site site) {
        if (site.owner() instanceof ModelRenderer) {
            return new Verdict.Blocked(
                    "Slots hold materials, not textures. Use a Material Instance that overrides the texture.");
        }
        Look old = scene.look(surface);
        ResolvedMaterial under = catalog.resolve(site.look());
        if (under.unresolved()) {
            return new Verdict.Blocked(
                    "The material here is unresolved, so a texture would not show. Assign a material first.");
        }
        if (under.schema().baseColorSlot().isEmpty()) {
            return new Verdict.Blocked(
                    "The shader of this material has no colour texture to replace. Assign another material first.");
        }
        if (old.texture() != null && leadsTo(old.texture(), texture)) {
            return alreadyHas(surface, texture);
        }
        return accept(
                surface, old.withTexture(texture.ref()), "Assign texture " + texture.name(), " to this surface alone");
    }

    private Verdict alreadyHas(SurfaceId surface, AssetEntry asset) {
        return new Verdict.Blocked(Surfaces.fullName(surface, scene, catalog) + " already has " + asset.name() + ".");
    }

    private Verdict accept(SurfaceId surface, Look look, String action, String remark) {
        String target = Surfaces.fullName(surface, scene, catalog);
        return new Verdict.Accepted(
                target,
                action
                        + remark
                        + (scene.owner(surface).orElseThrow() instanceof PlacedPrefab ? ", as an override" : ""),
                new Edit(action + " to " + target, scene.withLook(surface, look)));
    }

    /** Empties the surface. A slot then shows its source material, a placed prefab its own, and the rest the default. */
    public Edit clear(SurfaceId surface) {
        return new Edit("Clear " + Surfaces.fullName(surface, scene, catalog), scene.withLook(surface, Look.EMPTY));
    }

    public Edit removeTexture(SurfaceId surface) {
        return new Edit(
                "Remove texture from " + Surfaces.fullName(surface, scene, catalog),
                scene.withLook(surface, scene.look(surface).withTexture(null)));
    }

    /** The one bulk path: every slot of every renderer among the actors, as one edit. */
    public Verdict applyToRenderers(AssetEntry material, List<ActorId> actors) {
        if (!material.kind().isMaterial()) {
            return new Verdict.Blocked("Select a material or an instance in the dock first.");
        }
        List<SurfaceId> slots = actors.stream()
                .flatMap(id -> scene.actor(id).stream())
                .flatMap(actor -> IntStream.range(0, actor.components().size())
                        .boxed()
                        .flatMap(index -> Surfaces.of(actor, index, catalog).stream()))
                .filter(surface -> Surfaces.drawOf(surface, scene, catalog).isPresent())
                .toList();
        if (slots.isEmpty()) {
            return new Verdict.Blocked(
                    "Select an actor that shows a model. A primitive or a brush face takes a material by dragging.");
        }
        Scene result = scene;
        for (SurfaceId slot : slots) {
            result = names(scene.look(slot), material) ? result : result.withLook(slot, lookOf(material));
        }
        if (result.equals(scene)) {
            return new Verdict.Blocked("Every slot of the selection already has " + material.name() + ".");
        }
        String target = slots.size() == 1 ? "1 slot" : slots.size() + " slots";
        String action = "Apply " + material.name();
        return refusalOf(material)
                .orElse(new Verdict.Accepted(target, action, new Edit(action + " to " + target, result)));
    }

    private static Look lookOf(AssetEntry material) {
        return Look.of(new MaterialRef(material.ref()));
    }

    private boolean names(Look look, AssetEntry material) {
        return look.material() instanceof MaterialRef shared && leadsTo(shared.asset(), material);
    }

    private boolean leadsTo(AssetRef ref, AssetEntry asset) {
        return catalog.registry()
                .find(ref)
                .filter(entry -> entry.path().equals(asset.path()))
                .isPresent();
    }
}
