package patina.edit;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.finding.Finding;
import patina.geometry.Vec3;
import patina.model.Model;
import patina.project.Catalog;
import patina.scene.Actor;
import patina.scene.Hierarchy;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/**
 * One drag of an asset over a level. It shows previews and touches the history at most once, on release, so there is
 * nothing to restore when it is cancelled. Confined to the document's thread.
 */
public final class AssetDrag {
    private final LevelDocument document;
    private final AssetEntry asset;
    private final UnaryOperator<Vec3> onGrid;
    private final History<Scene> historyAtStart;
    /** Made once, so that the preview moves one actor about and does not add a new one at each step. */
    private @Nullable Edit placement;

    private @Nullable Verdict verdict;
    private boolean ended;

    public AssetDrag(LevelDocument document, AssetEntry asset) {
        this(document, asset, UnaryOperator.identity());
    }

    /** {@code onGrid} says where a prefab goes for a point, so that its brushes line up with the level's. */
    public AssetDrag(LevelDocument document, AssetEntry asset, UnaryOperator<Vec3> onGrid) {
        this.onGrid = onGrid;
        this.document = document;
        this.asset = asset;
        this.historyAtStart = document.history();
    }

    public AssetEntry asset() {
        return asset;
    }

    /** A drag also ends when anything else, such as undo, changes the level under it. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isActive() {
        return !ended && document.history() == historyAtStart;
    }

    /** Over the viewport. The aim must come from the document's scene, so that the preview cannot change the target. */
    public Verdict hover(Aim aim, Catalog catalog) {
        if (asset.kind() == AssetKind.MODEL) {
            return show(place(aim.point(), catalog));
        }
        if (asset.kind() == AssetKind.PREFAB) {
            return show(placePrefab(onGrid.apply(aim.point()), catalog));
        }
        if (aim.hit().isEmpty() && SkyEdits.isPanorama(asset)) {
            return hoverSky(catalog);
        }
        return aim.hit()
                .map(hit -> hover(hit.surface(), catalog))
                .orElseGet(() -> show(new Assignments(document.scene(), catalog)
                        .refusalOf(asset)
                        .orElse(new Verdict.Blocked(
                                "There is no surface here. Point at a model, a primitive or a brush face."))));
    }

    /** Over one surface, or something that stands for it. */
    public Verdict hover(SurfaceId surface, Catalog catalog) {
        Hierarchy hierarchy = document.scene().hierarchy();
        Verdict judged = hierarchy
                .lockReason(surface.actor())
                .or(() -> hierarchy.hiddenReason(surface.actor()))
                .<Verdict>map(Verdict.Blocked::new)
                .orElseGet(() -> new Assignments(document.scene(), catalog).assign(asset, surface));
        Set<String> masked = document.blocks().reaching(surface).keySet();
        return show(
                judged instanceof Verdict.Accepted accepted && !masked.isEmpty()
                        ? new Verdict.Accepted(
                                accepted.target(),
                                accepted.effect() + ". A property block still sets " + String.join(", ", masked),
                                accepted.edit())
                        : judged);
    }

    /** Over something that stands for the level's environment image. */
    public Verdict hoverSky(Catalog catalog) {
        return show(SkyEdits.judge(asset, document.scene(), catalog));
    }

    /** Over nothing that takes a drop. The drag goes on. */
    public void leave() {
        verdict = null;
        document.preview(null);
    }

    public void cancel() {
        ended = true;
        leave();
    }

    /** Records what the last hover promised, if it was accepted, and gives that edit. */
    public Optional<Edit> release() {
        Optional<Edit> edit = isActive() && verdict instanceof Verdict.Accepted accepted
                ? Optional.of(accepted.edit())
                : Optional.empty();
        // Applying replaces the preview by an equal scene, so the old look does not flash up in between.
        edit.ifPresent(document::apply);
        cancel();
        return edit;
    }

    private Verdict show(Verdict judged) {
        Verdict current = isActive() ? judged : new Verdict.Blocked("The drag was cancelled.");
        verdict = current;
        document.preview(
                current instanceof Verdict.Accepted accepted ? accepted.edit().result() : null);
        return current;
    }

    private Verdict place(Vec3 point, Catalog catalog) {
        Model model = catalog.model(asset.ref()).orElse(null);
        if (model == null) {
            boolean broken = catalog.check().of(asset).stream().anyMatch(Finding::isError);
            return new Verdict.Blocked(
                    asset.name() + (broken ? " cannot be read. See Problems." : " is still loading."));
        }
        return standing(ActorEdits.showing(asset, model), "model", point, catalog);
    }

    private Verdict placePrefab(Vec3 point, Catalog catalog) {
        return PrefabEdits.refusalOf(asset, document, catalog)
                .orElseGet(() -> standing(PrefabEdits.placing(asset), "prefab", point, catalog));
    }

    private Verdict standing(Actor fresh, String noun, Vec3 point, Catalog catalog) {
        Edit added = placement != null ? placement : ActorEdits.add(document.scene(), fresh);
        placement = added;
        Actor actor = ActorEdits.standingOn(
                added.result().actor(Objects.requireNonNull(added.created())).orElseThrow(), point, catalog);
        String remark =
                actor.transform().scale().equals(Vec3.ONE) ? "" : " at scale 0.01, since it seems to be in centimetres";
        return new Verdict.Accepted(
                actor.name(),
                "Place the " + noun + " here" + remark,
                new Edit(added.name(), added.result().with(actor), actor.id()));
    }
}
