package patina.edit.brush;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.geometry.Wireframe;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUvs;
import patina.scene.Scene;
import patina.scene.SurfaceId;

/** One brush of a level, as it was at some moment, with its way to and from world space. */
final class PlacedBrush {
    private final Actor actor;
    private final int component;
    private final Matrix4dc toWorld;
    private @Nullable Wireframe wireframe;

    private PlacedBrush(Actor actor, int component) {
        this.actor = actor;
        this.component = component;
        toWorld = actor.transform().matrix();
    }

    static Stream<PlacedBrush> on(Actor actor) {
        return IntStream.range(0, actor.components().size())
                .filter(index -> actor.components().get(index) instanceof Brush)
                .mapToObj(index -> new PlacedBrush(actor, index));
    }

    static List<PlacedBrush> on(Scene scene, List<ActorId> actors) {
        return actors.stream()
                .flatMap(id -> scene.actor(id).stream())
                .flatMap(PlacedBrush::on)
                .toList();
    }

    /** Empty for a surface of anything else, a placed prefab included. */
    static Optional<PlacedBrush> owning(Scene scene, SurfaceId surface) {
        return scene.actor(surface.actor()).stream()
                .flatMap(PlacedBrush::on)
                .filter(placed -> placed.component == surface.component())
                .findFirst();
    }

    Actor actor() {
        return actor;
    }

    int component() {
        return component;
    }

    Brush brush() {
        return (Brush) actor.components().get(component);
    }

    boolean isSameAs(PlacedBrush other) {
        return actor.id().equals(other.actor.id()) && component == other.component;
    }

    Matrix4dc toWorld() {
        return toWorld;
    }

    Matrix4d toLocal() {
        return toWorld.invertAffine(new Matrix4d());
    }

    /** Whether there is a solid to work on. */
    boolean isSound() {
        return brush().solid().refusal() == null && FaceUvs.isInvertible(toWorld);
    }

    /** Why it cannot be edited. */
    Optional<String> obstacle(Scene scene) {
        if (isSound()) {
            return scene.hierarchy().lockReason(actor.id());
        }
        return Optional.of(actor.name()
                + (brush().solid().refusal() == null
                        ? " has a scale of zero. Correct it in the Inspector."
                        : " is no valid solid. See Problems."));
    }

    Aabb bounds() {
        return brush().solid().bounds().transformed(toWorld);
    }

    /** In world space. */
    Wireframe wireframe() {
        if (wireframe == null) {
            wireframe = Wireframe.of(brush().solid()).transformed(toWorld);
        }
        return wireframe;
    }

    /** In world space. */
    Plane planeOf(Face face) {
        return FaceUvs.carried(face.plane(), toWorld);
    }

    /** In world space. {@code piece} is this brush, or one that was made from it. */
    List<Vec3> polygonOf(Brush piece, Face face) {
        return piece.solid().polygons().get(piece.faces().indexOf(face)).stream()
                .map(corner -> corner.transformedAsPoint(toWorld))
                .toList();
    }

    /** A plane of the world in the brush's space, on clean numbers. */
    Plane local(Plane world) {
        Plane plane = FaceUvs.carried(world, toLocal());
        Vec3 centre = brush().solid().bounds().centre();
        return ShortPlane.through(centre.minus(plane.normal().times(plane.heightOf(centre))), plane.normal())
                .plane();
    }

    /** Its faces where they lie in another brush's space, with their textures where they are in the world. */
    List<Face> facesIn(PlacedBrush other) {
        if (actor.transform().equals(other.actor.transform())) {
            return brush().faces();
        }
        Matrix4d change = other.toLocal().mul(toWorld);
        return brush().faces().stream()
                .map(face -> new Face(
                        face.id(),
                        other.local(planeOf(face)),
                        FaceUvs.tidy(FaceUvs.carried(face.uv(), change)),
                        face.look()))
                .toList();
    }
}
