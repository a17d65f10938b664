package patina.edit.texture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import patina.asset.AssetRef;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.Surfaces;
import patina.edit.Verdict;
import patina.material.MaterialSource;
import patina.project.Catalog;
import patina.project.MaterialUses;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.Site;
import patina.scene.SurfaceId;
import patina.scene.SurfaceLooks;

/** The rules for taking a look from one surface and for giving it to many. */
public record Painting(LevelDocument document, Catalog catalog) {
    private Scene scene() {
        return document.scene();
    }

    /** Such as "brick", "Default material" or "brick with moss", where moss is a dropped texture. */
    public static String nameOf(Look look, Catalog catalog) {
        MaterialSource material = look.material();
        AssetRef texture = look.texture();
        return (material == null ? "Default material" : catalog.nameOf(material))
                + (texture == null ? "" : " with " + catalog.nameOf(texture));
    }

    /** Why the surface has no look to give, if that is so. */
    public Optional<String> refusalToGive(SurfaceId source) {
        return SurfaceLooks.chosenFor(source, scene(), catalog).isEmpty()
                ? Optional.of("This slot shows its model's own material. Extract that in the inspector first.")
                : refusalOf(lookOf(source));
    }

    public Look lookOf(SurfaceId surface) {
        return Surfaces.lookOf(surface, scene(), catalog);
    }

    private Optional<String> refusalOf(Look look) {
        return catalog.resolve(look).unresolved()
                ? Optional.of(nameOf(look, catalog) + " has errors and would draw as a checker. See Problems.")
                : Optional.empty();
    }

    /** Why the surface takes no look, if that is so. */
    Optional<String> refusalToTake(SurfaceId target) {
        boolean present = scene().owner(target).orElse(null) instanceof Brush
                || Site.of(target, scene(), catalog).filter(Site::isPresent).isPresent();
        return present
                ? scene().hierarchy().lockReason(target.actor())
                : Optional.of("This surface's model or prefab is missing. See Problems.");
    }

    /** What the surface has to store to show the look; empty if it shows that already. */
    Optional<Look> toStore(Look look, SurfaceId target) {
        Look wanted = Surfaces.drawOf(target, scene(), catalog).isPresent() ? look.withTexture(null) : look;
        Look old = lookOf(target);
        boolean same = Objects.equals(old.texture(), wanted.texture())
                && MaterialUses.materialOf(old, catalog.registry())
                        .equals(MaterialUses.materialOf(wanted, catalog.registry()));
        return same ? Optional.empty() : Optional.of(wanted);
    }

    /** To the selected faces, or to all of the selected brushes and primitives. UVs stay. */
    public Verdict apply(Look look) {
        FaceSelections selections = new FaceSelections(document, catalog);
        List<SurfaceId> targets = selections.targets();
        return targets.isEmpty()
                ? selections
                        .obstacle()
                        .orElse(new Verdict.Blocked("Select a face first, with Shift+click, or a whole brush."))
                : apply(look, targets);
    }

    Verdict apply(Look look, List<SurfaceId> targets) {
        Map<SurfaceId, Look> changed = new HashMap<>();
        targets.stream()
                .filter(target -> refusalToTake(target).isEmpty())
                .forEach(target -> toStore(look, target).ifPresent(stored -> changed.put(target, stored)));
        String name = nameOf(look, catalog);
        Optional<String> refusal = refusalOf(look);
        if (refusal.isPresent() || changed.isEmpty()) {
            return new Verdict.Blocked(refusal.or(() -> targets.stream()
                            .flatMap(target -> refusalToTake(target).stream())
                            .findFirst())
                    .orElse("The selection already has " + name + "."));
        }
        String target = UvEdits.count(changed.keySet(), scene());
        return new Verdict.Accepted(
                target,
                "Apply " + name,
                new Edit("Apply " + name + " to " + target, SurfaceLooks.with(scene(), changed)));
    }
}
