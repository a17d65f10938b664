package patina.edit.brush;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import patina.asset.AssetRef;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.edit.tool.Outcome;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.Points;
import patina.geometry.Vec3;
import patina.geometry.Wireframe;
import patina.material.MaterialRef;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.Transform;

/** Brushes to work on, and ways to measure them that share nothing with the operations. */
final class Specimens {
    private Specimens() {}

    static Look look(String name) {
        return Look.of(new MaterialRef(new AssetRef(null, "", "assets/materials/" + name + ".ron")));
    }

    static Vec3 v(double x, double y, double z) {
        return new Vec3(x, y, z);
    }

    /** Each face gets a material and a UV offset of its own. */
    static Brush marked(Brush brush, String name) {
        return brush.restyled(face -> face.withLook(look(name + face.id()))
                .withUv(new FaceUv(face.uv().uAxis(), face.uv().vAxis(), face.id() / 128.0, 0.25)));
    }

    static Brush box(Vec3 min, Vec3 max) {
        return marked(Brush.box(new Aabb(min, max), Look.EMPTY), "box");
    }

    static Actor actor(String name, Vec3 min, Vec3 max) {
        return Actor.create(name, Transform.IDENTITY, marked(Brush.box(new Aabb(min, max), Look.EMPTY), name));
    }

    static Brush brushOf(Actor actor) {
        return actor.componentsOf(Brush.class).findFirst().orElseThrow();
    }

    /** On the half-metre grid, from {@code low} to {@code high} metres. */
    static Vec3 gridPoint(Random random, int low, int high) {
        return v(
                        random.nextInt(2 * low, 2 * high + 1),
                        random.nextInt(2 * low, 2 * high + 1),
                        random.nextInt(2 * low, 2 * high + 1))
                .times(0.5);
    }

    static Vec3 anyPoint(Random random, double low, double high) {
        return v(random.nextDouble(low, high), random.nextDouble(low, high), random.nextDouble(low, high));
    }

    /** A box, wedge or cylinder within 0 to 4 m, with a corner cut off at any angle now and then. */
    static Brush random(Random random, String name) {
        BrushShape shape = new BrushShape(BrushShape.Kind.values()[random.nextInt(3)], random.nextInt(3, 11), 1);
        Vec3 uphill = Vec3.ZERO.with(2 * random.nextInt(2), random.nextBoolean() ? 1 : -1);
        Brush brush = only(
                shape.filling(new Aabb(Vec3.ZERO, gridPoint(random, 2, 4)), random.nextInt(3), uphill, Look.EMPTY));
        if (random.nextInt(3) == 0) {
            Vec3 normal = anyPoint(random, -1, 1).normalized();
            Plane plane = new Plane(normal, normal.dot(Points.centre(corners(brush))) + 0.4);
            brush = only(Clipping.clip(brush, plane, Clipping.Keep.BACK));
        }
        return marked(brush, name);
    }

    /** Half are only moved; the rest are turned too, and some scaled unevenly or mirrored. */
    static Transform placement(Random random) {
        int kind = random.nextInt(4);
        return new Transform(
                gridPoint(random, -1, 1),
                kind < 2
                        ? Vec3.ZERO
                        : v(random.nextInt(4), random.nextInt(24), random.nextInt(2))
                                .times(15),
                kind < 3 ? Vec3.ONE : v(random.nextBoolean() ? -1 : 1.5, 0.75, 2));
    }

    static List<Brush> pieces(Shaped shaped) {
        assertThat(shaped).isInstanceOf(Shaped.Pieces.class);
        return ((Shaped.Pieces) shaped).brushes();
    }

    static Brush only(Shaped shaped) {
        assertThat(pieces(shaped)).hasSize(1);
        return pieces(shaped).get(0);
    }

    static String reason(Shaped shaped) {
        assertThat(shaped).isInstanceOf(Shaped.Refused.class);
        return ((Shaped.Refused) shaped).reason();
    }

    static LevelDocument selecting(Scene scene, List<ActorId> actors) {
        LevelDocument document = LevelDocument.untitled(scene);
        document.select(new Selection(actors, null));
        return document;
    }

    static Scene result(BrushEdit edit) {
        assertThat(edit.outcome()).isInstanceOf(Outcome.Change.class);
        return ((Outcome.Change) edit.outcome()).edit().result();
    }

    static List<Vec3> corners(Brush brush) {
        List<Vec3> corners = new ArrayList<>();
        brush.solid().polygons().stream().flatMap(List::stream).forEach(corner -> {
            if (!has(corners, corner)) {
                corners.add(corner);
            }
        });
        return corners;
    }

    static boolean has(List<Vec3> points, Vec3 point) {
        return points.stream().anyMatch(each -> each.minus(point).length() < 1e-5);
    }

    static List<Vec3> corners(Actor actor) {
        return corners(brushOf(actor)).stream()
                .map(corner -> corner.transformedAsPoint(actor.transform().matrix()))
                .toList();
    }

    /** In the world, to a micrometre. */
    static Aabb bounds(Actor actor) {
        return corners(actor).stream()
                .map(at ->
                        v(Math.rint(at.x() * 1e6) / 1e6, Math.rint(at.y() * 1e6) / 1e6, Math.rint(at.z() * 1e6) / 1e6))
                .reduce(Aabb.EMPTY, Aabb::including, Aabb::union);
    }

    /** The sum of the tetrahedra from the origin to each triangle. */
    static double volume(Brush brush) {
        double sum = 0;
        for (List<Vec3> polygon : brush.solid().polygons()) {
            for (int i = 2; i < polygon.size(); i++) {
                sum += polygon.get(0).dot(polygon.get(i - 1).cross(polygon.get(i))) / 6;
            }
        }
        return sum;
    }

    static double volume(List<Brush> brushes) {
        return brushes.stream().mapToDouble(Specimens::volume).sum();
    }

    /** Negative inside. */
    static double height(Brush brush, Vec3 point) {
        return brush.faces().stream()
                .mapToDouble(face -> face.plane().heightOf(point))
                .max()
                .orElseThrow();
    }

    static double height(Actor actor, Vec3 world) {
        return height(
                brushOf(actor),
                world.transformedAsPoint(actor.transform().matrix().invert()));
    }

    static long holding(Scene scene, Vec3 world) {
        return scene.actors().stream()
                .filter(actor -> actor.has(Brush.class) && height(actor, world) < 0)
                .count();
    }

    /** Closed, by Euler's formula, with every face on the solid and under an id of its own. */
    static void assertSound(Brush brush) {
        assertThat(brush.solid().refusal()).isNull();
        assertThat(brush.faces().stream().map(Face::id)).doesNotHaveDuplicates();
        assertThat(brush.solid().polygons()).allMatch(polygon -> polygon.size() >= 3);
        int edges = Wireframe.of(brush.solid()).edges().size();
        assertThat(corners(brush).size() - edges + brush.faces().size())
                .as("%s", brush)
                .isEqualTo(2);
        assertThat(volume(brush)).isPositive();
    }

    /** Each face is the original's face of that id, or has an id that the original never used. */
    static void assertFacesKept(Brush original, Brush piece) {
        for (Face face : piece.faces()) {
            original.face(face.part()).ifPresent(old -> assertThat(face).isEqualTo(old));
            original.faces().stream()
                    .filter(old -> old.plane().equals(face.plane()))
                    .forEach(old -> assertThat(face).isEqualTo(old));
        }
    }
}
