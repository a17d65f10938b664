package patina.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/**
 * The selected actors or the selected faces, oldest first. It is never both, so that no key acts on a brush when its
 * face is meant.
 *
 * @param surface the surface by which the newest actor was picked, if it was picked by one
 * @param faces brush faces as a rule, though a slot or a primitive's surface can be among them to take a material
 */
public record Selection(List<ActorId> actors, @Nullable SurfaceId surface, List<SurfaceId> faces) {
    public static final Selection NONE = new Selection(List.of(), null);

    public Selection {
        actors = List.copyOf(actors);
        faces = List.copyOf(faces);
    }

    public Selection(List<ActorId> actors, @Nullable SurfaceId surface) {
        this(actors, surface, List.of());
    }

    public static Selection of(ActorId actor) {
        return new Selection(List.of(actor), null);
    }

    /** The surface's actor. */
    public static Selection of(SurfaceId surface) {
        return new Selection(List.of(surface.actor()), surface);
    }

    public static Selection ofFaces(Collection<SurfaceId> faces) {
        return new Selection(List.of(), null, List.copyOf(new LinkedHashSet<>(faces)));
    }

    public boolean isEmpty() {
        return actors.isEmpty() && faces.isEmpty();
    }

    /** The actor that the inspector shows. */
    public Optional<ActorId> lead() {
        return actors.isEmpty() ? Optional.empty() : Optional.of(actors.get(actors.size() - 1));
    }

    /** The newest face, which the UV view shows and a transfer copies from. */
    public Optional<SurfaceId> leadFace() {
        return faces.isEmpty() ? Optional.empty() : Optional.of(faces.get(faces.size() - 1));
    }

    /** The selected actors, or those that have a selected face. */
    public List<ActorId> owners() {
        return faces.isEmpty()
                ? actors
                : faces.stream().map(SurfaceId::actor).distinct().toList();
    }

    public Selection toggling(ActorId actor) {
        List<ActorId> toggled = new ArrayList<>(actors);
        if (!toggled.remove(actor)) {
            toggled.add(actor);
        }
        return new Selection(toggled, null);
    }

    public Selection togglingFace(SurfaceId face) {
        List<SurfaceId> toggled = new ArrayList<>(faces);
        if (!toggled.remove(face)) {
            toggled.add(face);
        }
        return new Selection(List.of(), null, toggled);
    }

    /** With those as the newest faces, whether or not they were selected. */
    public Selection addingFaces(Collection<SurfaceId> added) {
        Set<SurfaceId> all = new LinkedHashSet<>(faces);
        added.forEach(all::remove);
        all.addAll(added);
        return ofFaces(all);
    }

    Selection within(Scene scene) {
        List<ActorId> present =
                actors.stream().filter(id -> scene.actor(id).isPresent()).toList();
        List<SurfaceId> left = faces.stream().filter(face -> has(scene, face)).toList();
        return present.size() == actors.size() && left.size() == faces.size()
                ? this
                : new Selection(present, null, left);
    }

    private static boolean has(Scene scene, SurfaceId face) {
        return scene.owner(face)
                .filter(owner -> !(owner instanceof Brush brush)
                        || brush.face(face.part()).isPresent())
                .isPresent();
    }
}
