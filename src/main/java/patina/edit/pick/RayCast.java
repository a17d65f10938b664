package patina.edit.pick;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import patina.geometry.Mesh;
import patina.geometry.MeshHit;
import patina.geometry.Ray;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.ResolvedMaterial;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Pose;
import patina.model.terrain.Heightfield;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Face;
import patina.scene.ModelRenderer;
import patina.scene.Playheads;
import patina.scene.Primitive;
import patina.scene.SceneAssets;
import patina.scene.SurfaceId;
import patina.scene.Terrain;

/** One ray on its way through actors, keeping the nearest surface that it could see. */
final class RayCast {
    /** Metres. Lets a ray through the very edge of a brush count as a hit. */
    private static final double EDGE_SLACK = 1e-7;

    private final Ray ray;
    private final SceneAssets assets;
    private final Playheads playheads;
    private final CutoutHoles holes;
    private @Nullable Hit nearest;
    private double limit = Double.MAX_VALUE;

    RayCast(Ray ray, SceneAssets assets, Playheads playheads, CutoutHoles holes) {
        this.ray = ray;
        this.assets = assets;
        this.playheads = playheads;
        this.holes = holes;
    }

    Optional<Hit> nearest() {
        return Optional.ofNullable(nearest);
    }

    Ray ray() {
        return ray;
    }

    /** The distance of the nearest hit so far. */
    double limit() {
        return limit;
    }

    void test(Actor actor) {
        Ray local = ray.transformed(actor.transform().matrix().invertAffine());
        if (!Double.isFinite(local.direction().length())) {
            // A scale of zero leaves nothing to hit.
            return;
        }
        for (int i = 0; i < actor.components().size(); i++) {
            int index = i;
            Function<String, SurfaceId> surface = part -> new SurfaceId(actor.id(), index, part);
            Component component = actor.components().get(i);
            if (component instanceof Primitive primitive) {
                testMesh(
                        primitive.shape().mesh(),
                        local,
                        assets.resolve(primitive.look()),
                        surface.apply(Primitive.PART));
            } else if (component instanceof Terrain terrain) {
                testTerrain(terrain, local, surface.apply(Primitive.PART));
            } else if (component instanceof Brush brush) {
                testBrush(brush, local, surface);
            } else if (component instanceof ModelRenderer renderer) {
                testModel(renderer, playheads.of(actor.id()), local, surface);
            }
        }
    }

    private void testModel(ModelRenderer renderer, double time, Ray local, Function<String, SurfaceId> surface) {
        Model model = assets.model(renderer.model()).orElse(null);
        if (model == null) {
            // The viewport draws a checkered cube in its place.
            testMesh(Shape.CUBE.mesh(), local, ResolvedMaterial.UNRESOLVED, surface.apply(""));
            return;
        }
        Pose pose = renderer.pose(model, time);
        for (Draw draw : renderer.draws(model)) {
            Ray inMesh = local.transformed(pose.drawToModel(draw).invertAffine(new Matrix4d()));
            testMesh(pose.posedMesh(draw), inMesh, assets.resolve(renderer, draw), surface.apply(draw.slotId()));
        }
    }

    private void testMesh(Mesh mesh, Ray local, ResolvedMaterial material, SurfaceId surface) {
        MeshHit.nearest(
                        mesh,
                        local,
                        limit,
                        hit -> isSeen(
                                material,
                                hit.front(),
                                (set, component) -> hit.interpolate(
                                        set == 0 ? Mesh.Attribute.UV0 : Mesh.Attribute.UV1, component, 0)))
                .ifPresent(hit -> keep(surface, hit.distance()));
    }

    private void testTerrain(Terrain terrain, Ray local, SurfaceId surface) {
        Heightfield field = terrain.field(assets);
        field.crossings(local).stream()
                .filter(crossing -> crossing.distance() < limit
                        && isSeen(
                                assets.resolve(terrain.look()),
                                crossing.front(),
                                (set, component) -> field.uv(local.at(crossing.distance()), component)))
                .findFirst()
                .ifPresent(crossing -> keep(surface, crossing.distance()));
    }

    private void testBrush(Brush brush, Ray local, Function<String, SurfaceId> surface) {
        for (int i = 0; i < brush.faces().size(); i++) {
            Face face = brush.faces().get(i);
            double approach = face.plane().normal().dot(local.direction());
            double distance = -face.plane().heightOf(local.origin()) / approach;
            if (!(distance > 0 && distance < limit)
                    || brush.solid().polygons().get(i).isEmpty()) {
                continue;
            }
            Vec3 point = local.at(distance);
            boolean onFace =
                    brush.faces().stream().allMatch(other -> other.plane().heightOf(point) <= EDGE_SLACK);
            if (onFace
                    && isSeen(
                            assets.resolve(face.look()),
                            approach < 0,
                            (set, component) -> component == 0
                                    ? face.uv().u(point)
                                    : face.uv().v(point))) {
                keep(surface.apply(face.part()), distance);
            }
        }
    }

    private boolean isSeen(ResolvedMaterial material, boolean front, ToDoubleBiFunction<Integer, Integer> uv) {
        return (front || material.renderState().doubleSided()) && !holes.isHole(material, uv);
    }

    private void keep(SurfaceId surface, double distance) {
        nearest = new Hit(surface, distance);
        limit = distance;
    }
}
