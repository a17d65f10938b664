package patina.edit.texture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.edit.Surfaces;
import patina.edit.Verdict;
import patina.project.Catalog;
import patina.project.MaterialUses;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Component;
import patina.scene.Hierarchy;
import patina.scene.Look;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.SurfaceLooks;

/** Finds faces to select. Those of hidden and locked actors are never among them. */
public record FaceSelections(LevelDocument document, Catalog catalog) {
    private Scene scene() {
        return document.scene();
    }

    /** What a command on faces acts on: those that are selected, or those of the selected actors. */
    public List<SurfaceId> targets() {
        Selection selection = document.selection();
        return selection.faces().isEmpty() ? facesOf(selection.actors()) : selection.faces();
    }

    /** Why the selected actors offer no face, if a lock or hiding is the cause. */
    public Optional<Verdict> obstacle() {
        Hierarchy hierarchy = scene().hierarchy();
        return targets().isEmpty()
                ? hierarchy.withDescendants(document.selection().actors()).stream()
                        .flatMap(id -> hierarchy.lockReason(id).or(() -> hierarchy.hiddenReason(id)).stream())
                        .findFirst()
                        .map(Verdict.Blocked::new)
                : Optional.empty();
    }

    /** The surfaces of the brushes, primitives and terrain among the actors and under them. */
    public List<SurfaceId> facesOf(List<ActorId> actors) {
        List<SurfaceId> faces = new ArrayList<>();
        for (Actor actor : reachable(
                scene().hierarchy().withDescendants(actors).stream().flatMap(id -> scene().actor(id).stream()))) {
            actor.forEachLook((surface, look) -> {
                Component owner = actor.components().get(surface.component());
                if (!(owner instanceof ModelRenderer || owner instanceof PlacedPrefab)) {
                    faces.add(surface);
                }
            });
        }
        return faces;
    }

    public List<SurfaceId> all() {
        return facesOf(scene().actors().stream().map(Actor::id).toList());
    }

    /** Every surface of the component that has this one, which comes last. */
    List<SurfaceId> siblingsOf(SurfaceId face) {
        Stream<SurfaceId> others =
                Surfaces.of(scene().actor(face.actor()).orElseThrow(), face.component(), catalog).stream()
                        .filter(other -> !other.equals(face));
        return Stream.concat(others, Stream.of(face)).toList();
    }

    /** The flat surface that the face is a part of, with the face itself last. */
    public List<SurfaceId> coplanarWith(SurfaceId face) {
        return WorldFace.of(scene(), face)
                .map(start -> Coplanar.joinedTo(start, scene(), reachable(scene().actors().stream())))
                .orElse(List.of(face));
    }

    /** Every surface that has the material of one of the looks: slots and those inside placed prefabs too. */
    public List<SurfaceId> withMaterialOf(Collection<Look> looks) {
        MaterialUses uses = new MaterialUses(
                SurfaceLooks.shownBy(reachable(scene().actors().stream()), catalog), catalog.registry());
        return looks.stream()
                .map(look -> MaterialUses.materialOf(look, catalog.registry()))
                .distinct()
                .flatMap(material -> uses.surfacesOf(material).stream())
                .toList();
    }

    /** Every surface with a material that the selection has; for an actor that was clicked, that of the clicked surface. */
    public List<SurfaceId> likeSelection() {
        SurfaceId clicked = document.selection().surface();
        return withMaterialOf((clicked == null ? targets() : List.of(clicked))
                .stream()
                        .flatMap(surface -> SurfaceLooks.chosenFor(surface, scene(), catalog).stream())
                        .distinct()
                        .toList());
    }

    private List<Actor> reachable(Stream<Actor> actors) {
        Hierarchy hierarchy = scene().hierarchy();
        return actors.filter(actor -> document.isShown(actor.id()) && !hierarchy.isLocked(actor.id()))
                .toList();
    }
}
