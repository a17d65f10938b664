package patina.edit.tool;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import patina.edit.LevelDocument;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Hierarchy;
import patina.scene.SceneBounds;

/**
 * Where each actor that can be selected lies in one picture. They are projected once and packed by their left edges, so
 * that a box costs only a few comparisons for each that starts within its width.
 */
final class Footprints {
    private record Footprint(ActorId actor, float left, float top, float right, float bottom) {}

    private final List<ActorId> actors;
    private final float[] lefts;
    /** Top, right and bottom of each. */
    private final float[] others;

    Footprints(Workbench bench, Lens lens) {
        LevelDocument document = bench.document();
        Hierarchy hierarchy = document.scene().hierarchy();
        Matrix4d toCamera = lens.viewpoint().cameraToWorld().invertAffine();
        List<Footprint> found = new ArrayList<>();
        for (Actor actor : document.scene().actors()) {
            if (document.isShown(actor.id())
                    && !hierarchy.isLocked(actor.id())
                    && !Markers.isBareGroup(actor, hierarchy)) {
                project(actor, bench, lens, toCamera).ifPresent(found::add);
            }
        }
        found.sort(Comparator.comparingDouble(Footprint::left));
        actors = found.stream().map(Footprint::actor).toList();
        lefts = new float[found.size()];
        FloatBuffer packed = FloatBuffer.allocate(3 * found.size());
        for (int i = 0; i < found.size(); i++) {
            Footprint each = found.get(i);
            lefts[i] = each.left();
            packed.put(each.top()).put(each.right()).put(each.bottom());
        }
        others = packed.array();
    }

    /** The numbers of those that lie wholly in a box of pixels. */
    int[] inside(Aabb box) {
        int found = Arrays.binarySearch(lefts, (float) box.min().x());
        int first = found < 0 ? -found - 1 : found;
        IntStream.Builder inside = IntStream.builder();
        for (int i = first; i < lefts.length && lefts[i] <= box.max().x(); i++) {
            if (others[3 * i] >= box.min().y()
                    && others[3 * i + 1] <= box.max().x()
                    && others[3 * i + 2] <= box.max().y()) {
                inside.add(i);
            }
        }
        return inside.build().toArray();
    }

    ActorId actor(int number) {
        return actors.get(number);
    }

    /** In pixels. */
    Vec3 middle(int number) {
        return new Vec3(lefts[number] + others[3 * number + 1], others[3 * number] + others[3 * number + 2], 0)
                .times(0.5);
    }

    /** By the corners of its brushes, or else of its bounds, or else by its origin. Empty if any is behind the camera. */
    private static Optional<Footprint> project(Actor actor, Workbench bench, Lens lens, Matrix4dc toCamera) {
        List<List<Vec3>> corners = new ArrayList<>();
        for (Component component : actor.components()) {
            if (component instanceof Brush brush && brush.solid().refusal() == null) {
                corners.addAll(brush.solid().polygons());
            }
        }
        Matrix4d matrix = new Matrix4d(toCamera);
        if (corners.isEmpty()) {
            Aabb bounds = SceneBounds.of(actor, bench.catalog(), bench.playheads());
            corners.add(bounds.isEmpty() ? List.of(actor.transform().translation()) : bounds.corners());
        } else {
            matrix.mulAffine(actor.transform().matrix());
        }
        Vector3d seen = new Vector3d();
        Vector3d low = new Vector3d(Double.MAX_VALUE);
        Vector3d high = new Vector3d(-Double.MAX_VALUE);
        for (List<Vec3> polygon : corners) {
            for (Vec3 corner : polygon) {
                matrix.transformPosition(corner.x(), corner.y(), corner.z(), seen);
                if (seen.z >= 0) {
                    return Optional.empty();
                }
                seen.div(lens.isOrthographic() ? 1 : -seen.z);
                low.min(seen);
                high.max(seen);
            }
        }
        double pixels = 1 / lens.viewpoint().metresPerPixel(1, lens.height());
        return Optional.of(new Footprint(
                actor.id(),
                (float) (lens.width() / 2 + low.x * pixels),
                (float) (lens.height() / 2 - high.y * pixels),
                (float) (lens.width() / 2 + high.x * pixels),
                (float) (lens.height() / 2 - low.y * pixels)));
    }
}
