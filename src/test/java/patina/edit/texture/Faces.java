package patina.edit.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import patina.edit.Verdict;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;

/** Boxes to texture, and their UVs read as the renderer reads them. */
final class Faces {
    static final int RIGHT = 1;
    static final int TOP = 3;
    static final int FRONT = 5;
    static final int BACK = 6;

    private Faces() {}

    /** A cube of 2 m round that point. */
    static Actor cube(String name, double x, double y, double z) {
        return cube(name, Transform.at(new Vec3(x, y, z)));
    }

    static Actor cube(String name, Transform transform) {
        return Actor.create(name, transform, Brush.box(Aabb.around(Vec3.ZERO, 1), Look.EMPTY));
    }

    static SurfaceId face(Actor actor, int id) {
        return new SurfaceId(actor.id(), 0, Integer.toString(id));
    }

    static Face stored(Scene scene, SurfaceId id) {
        return ((Brush) scene.owner(id).orElseThrow()).face(id.part()).orElseThrow();
    }

    /** U and V at a point of the world, as x and y. */
    static Vec3 uvAt(Scene scene, SurfaceId id, Vec3 world) {
        Vec3 local = world.transformedAsPoint(
                scene.actor(id.actor()).orElseThrow().transform().matrix().invert());
        FaceUv uv = stored(scene, id).uv();
        return new Vec3(uv.u(local), uv.v(local), 0);
    }

    static void assertUv(Scene scene, SurfaceId id, Vec3 world, double u, double v) {
        Vec3 actual = uvAt(scene, id, world);
        assertThat(new double[] {actual.x(), actual.y()}).containsExactly(new double[] {u, v}, within(1e-6));
    }

    static Scene resultOf(Verdict verdict) {
        assertThat(verdict).isInstanceOf(Verdict.Accepted.class);
        return ((Verdict.Accepted) verdict).edit().result();
    }

    static Vec3 vector(Random random, double reach) {
        return new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).times(reach);
    }

    /** Turned any way or by right angles, unevenly scaled, and mirrored half of the time. */
    static Transform anyTransform(Random random) {
        Vec3 degrees = random.nextBoolean()
                ? vector(random, 180)
                : new Vec3(random.nextInt(4), random.nextInt(4), random.nextInt(4)).times(90);
        Vec3 scale = vector(random, 0.5).plus(Vec3.ONE);
        return new Transform(vector(random, 20), degrees, random.nextBoolean() ? scale : scale.with(0, -scale.x()));
    }
}
