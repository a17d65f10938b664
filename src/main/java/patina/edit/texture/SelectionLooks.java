package patina.edit.texture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import patina.asset.AssetEntry;
import patina.edit.Assignments;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.edit.Surfaces;
import patina.edit.Verdict;
import patina.material.MaterialRef;
import patina.project.Catalog;
import patina.scene.ActorId;
import patina.scene.Hierarchy;
import patina.scene.Look;
import patina.scene.SurfaceId;
import patina.scene.SurfaceLooks;

/** Assigns to whatever is selected, and steps through an actor's surfaces, so that neither needs a pointer. */
public record SelectionLooks(LevelDocument document, Catalog catalog) {
    /** The selected faces, or every slot, face and primitive of the selected actors and of those under them. */
    private List<SurfaceId> targets() {
        Selection selection = document.selection();
        Hierarchy hierarchy = document.scene().hierarchy();
        return selection.faces().isEmpty()
                ? hierarchy.withDescendants(selection.actors()).stream()
                        .filter(document::isShown)
                        .flatMap(id -> surfacesOf(id).stream())
                        .toList()
                : selection.faces();
    }

    private List<SurfaceId> surfacesOf(ActorId id) {
        return document.scene().actor(id).stream()
                .flatMap(actor -> IntStream.range(0, actor.components().size())
                        .boxed()
                        .flatMap(component -> Surfaces.of(actor, component, catalog).stream()))
                .toList();
    }

    /** A material, an instance or a texture, as one edit. */
    public Verdict assign(AssetEntry asset) {
        List<SurfaceId> targets = targets();
        if (targets.isEmpty()) {
            return nothingThere();
        }
        if (asset.kind().isMaterial()) {
            return new Painting(document, catalog).apply(Look.of(new MaterialRef(asset.ref())), targets);
        }
        Assignments assignments = new Assignments(document.scene(), catalog);
        Map<SurfaceId, Look> changed = new HashMap<>();
        for (SurfaceId target : targets) {
            if (assignments.assign(asset, target) instanceof Verdict.Accepted accepted) {
                changed.put(target, accepted.edit().result().look(target));
            }
        }
        return changed.isEmpty()
                ? assignments.assign(asset, targets.get(0))
                : accepted("Assign texture " + asset.name() + " to ", changed);
    }

    public Verdict clear() {
        Map<SurfaceId, Look> changed = new HashMap<>();
        targets().stream()
                .filter(target -> !document.scene().look(target).equals(Look.EMPTY))
                .forEach(target -> changed.put(target, Look.EMPTY));
        return changed.isEmpty()
                ? new Verdict.Blocked("The selection has no material to clear.")
                : accepted("Clear ", changed);
    }

    private Verdict nothingThere() {
        return new FaceSelections(document, catalog)
                .obstacle()
                .orElse(new Verdict.Blocked("The selection has no surface. Select a model, a primitive or a brush."));
    }

    private Verdict accepted(String verb, Map<SurfaceId, Look> changed) {
        String target = UvEdits.count(changed.keySet(), document.scene());
        return new Verdict.Accepted(
                target, verb.strip(), new Edit(verb + target, SurfaceLooks.with(document.scene(), changed)));
    }

    /** The slots and faces of the newest selected actor, or of the one that has the newest selected face. */
    public List<SurfaceId> surfacesOfLead() {
        Selection selection = document.selection();
        return selection
                .leadFace()
                .map(SurfaceId::actor)
                .or(selection::lead)
                .map(this::surfacesOf)
                .orElse(List.of());
    }

    /** The surface after the selected one with 1, and the one before it with -1, going round. */
    public Optional<SurfaceId> neighbour(int direction) {
        List<SurfaceId> all = surfacesOfLead();
        int at = document.selection().leadFace().map(all::indexOf).orElse(direction > 0 ? -1 : 0);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(Math.floorMod(at + direction, all.size())));
    }
}
