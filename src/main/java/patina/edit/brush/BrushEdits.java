package patina.edit.brush;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import patina.edit.LevelDocument;
import patina.edit.tool.Readout;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.Scene;

/** The edits that cut the selected brushes, and the brushes in selected groups. Those that are not shown are left alone. */
public final class BrushEdits {
    private BrushEdits() {}

    /** {@code thickness} is in metres. */
    public static BrushEdit hollow(LevelDocument document, double thickness) {
        Scene scene = document.scene();
        List<PlacedBrush> brushes = SelectedBrushes.in(document);
        if (brushes.isEmpty()) {
            return BrushEdit.refused(SelectedBrushes.NONE);
        }
        return new Rework(scene)
                .shape(brushes, placed -> Carving.hollow(placed.brush(), thickness, placed.toWorld()))
                .finish(
                        "Hollow " + Rework.naming(brushes),
                        walls -> walls + " walls, " + Readout.metres(thickness) + " thick");
    }

    /** The plane is in world space. */
    public static BrushEdit clip(LevelDocument document, Plane plane, Clipping.Keep keep) {
        Scene scene = document.scene();
        List<PlacedBrush> brushes = SelectedBrushes.in(document);
        if (brushes.isEmpty()) {
            return BrushEdit.refused(SelectedBrushes.NONE);
        }
        Aabb along = brushes.stream()
                .filter(PlacedBrush::isSound)
                .flatMap(placed -> placed.wireframe().corners().stream())
                .map(corner -> Vec3.X.times(plane.heightOf(corner)))
                .reduce(Aabb.EMPTY, Aabb::including, Aabb::union);
        if (!along.isEmpty() && Math.min(along.max().x(), -along.min().x()) < Solids.THINNEST) {
            return BrushEdit.refused(
                    "The plane misses " + Rework.naming(brushes) + ". Move a point, so that it passes through.");
        }
        return new Rework(scene)
                .shape(brushes, placed -> Clipping.clip(placed.brush(), placed.local(plane), keep))
                .finish("Clip " + Rework.naming(brushes), left -> Rework.count(left) + " left");
    }

    /** Cuts the selected brushes out of every other that is shown and not locked, and removes them. */
    public static BrushEdit subtract(LevelDocument document) {
        Scene scene = document.scene();
        List<PlacedBrush> cutters = SelectedBrushes.in(document);
        if (cutters.isEmpty()) {
            return BrushEdit.refused("Select the brush to cut with first.");
        }
        if (cutters.size() > SelectedBrushes.MOST_WITH_HANDLES) {
            return BrushEdit.refused("Select at most " + SelectedBrushes.MOST_WITH_HANDLES + " brushes to cut with.");
        }
        Optional<String> obstacle = cutters.stream()
                .flatMap(cutter -> cutter.obstacle(scene).stream())
                .findFirst();
        if (obstacle.isPresent()) {
            return BrushEdit.refused(obstacle.get());
        }
        Map<PlacedBrush, Shaped> carved = new LinkedHashMap<>();
        List<String> locks = new ArrayList<>();
        for (PlacedBrush target : near(document, cutters)) {
            Shaped left = carve(target, cutters);
            if (!left.equals(Shaped.of(target.brush()))) {
                target.obstacle(scene).ifPresentOrElse(locks::add, () -> carved.put(target, left));
            }
        }
        if (carved.isEmpty()) {
            return BrushEdit.refused(
                    locks.isEmpty()
                            ? "No other brush overlaps " + Rework.naming(cutters) + ", so there is nothing to cut."
                            : locks.get(0));
        }
        return new Rework(scene)
                .shape(List.copyOf(carved.keySet()), target -> Objects.requireNonNull(carved.get(target)))
                .shape(cutters, cutter -> new Shaped.Pieces(List.of()))
                .finish(
                        "Subtract " + Rework.naming(cutters),
                        pieces -> Rework.count(carved.size()) + " cut into " + pieces
                                + (locks.isEmpty() ? "" : ". Not cut: " + locks.get(0)));
    }

    private static List<PlacedBrush> near(LevelDocument document, List<PlacedBrush> cutters) {
        Aabb reach = cutters.stream().map(PlacedBrush::bounds).reduce(Aabb.EMPTY, Aabb::union);
        Set<ActorId> cutting =
                cutters.stream().map(cutter -> cutter.actor().id()).collect(Collectors.toSet());
        return document.scene().actors().stream()
                .filter(actor -> !cutting.contains(actor.id()))
                .flatMap(PlacedBrush::on)
                .filter(placed -> placed.isSound() && overlap(reach, placed.bounds()))
                .filter(placed -> document.isShown(placed.actor().id()))
                .toList();
    }

    private static Shaped carve(PlacedBrush target, List<PlacedBrush> cutters) {
        List<Brush> left = List.of(target.brush());
        for (PlacedBrush cutter : cutters) {
            if (!overlap(cutter.bounds(), target.bounds())) {
                continue;
            }
            List<Face> faces = cutter.facesIn(target);
            List<Brush> next = new ArrayList<>();
            for (Brush piece : left) {
                Shaped shaped = Carving.subtract(piece, faces);
                if (!(shaped instanceof Shaped.Pieces pieces)) {
                    return shaped;
                }
                next.addAll(pieces.brushes());
            }
            left = next;
        }
        return new Shaped.Pieces(left);
    }

    private static boolean overlap(Aabb one, Aabb other) {
        return IntStream.range(0, 3)
                .allMatch(axis -> one.min().get(axis) < other.max().get(axis)
                        && other.min().get(axis) < one.max().get(axis));
    }
}
