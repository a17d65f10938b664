package patina.edit.brush;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.edit.tool.Drawing;
import patina.edit.tool.Gesture;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Pointer;
import patina.edit.tool.Tool;
import patina.edit.tool.Workbench;
import patina.geometry.Vec3;
import patina.geometry.Wireframe;
import patina.scene.Scene;

/** Pushes and pulls faces. A face that is turned away or seen edge-on is taken by its edge, at the brush's outline. */
public final class PushTool implements Tool {
    /** Pixels. */
    private static final double REACH = 8;

    private final Workbench bench;
    private final SelectedBrushes selected;
    private List<PlacedFace> hovered = List.of();
    private Scene hoveredIn = Scene.EMPTY;

    private record Grip(PlacedFace face, Vec3 point, double pixels) {}

    public PushTool(Workbench bench) {
        this.bench = bench;
        selected = new SelectedBrushes(bench);
    }

    @Override
    public String hint() {
        return "Drag a face, or a selected brush's outline for a face behind. With Ctrl it makes a new brush.";
    }

    @Override
    public void hover(Pointer pointer) {
        hovered = grip(pointer).map(grip -> withCoplanar(grip.face())).orElse(List.of());
        hoveredIn = bench.document().scene();
    }

    @Override
    public void leave() {
        hovered = List.of();
    }

    @Override
    public Optional<Gesture> drag(Pointer press) {
        return grip(press).map(grip -> new PushGesture(bench, press, grip.point(), withCoplanar(grip.face())));
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        Scene scene = bench.document().scene();
        if (scene.equals(hoveredIn)) {
            hovered.forEach(face ->
                    drawing.polygon(face.polygon(), face.owner().obstacle(scene).isPresent() ? Ink.REFUSED : Ink.HOT));
        }
    }

    private Optional<Grip> grip(Pointer pointer) {
        Optional<Grip> under = pointer.hit()
                .flatMap(hit -> PlacedFace.at(bench.document().scene(), hit.surface())
                        .map(face -> new Grip(face, pointer.ray().at(hit.distance()), 0)));
        if (pointer.lens().isOrthographic()) {
            return atOutline(pointer, selected.withHandles())
                    .or(() -> atOutline(
                            pointer,
                            under.stream().map(grip -> grip.face().owner()).toList()));
        }
        return under.filter(grip -> isSelected(grip.face().owner()))
                .or(() -> atOutline(pointer, selected.withHandles()))
                .or(() -> under);
    }

    private static Optional<Grip> atOutline(Pointer pointer, List<PlacedBrush> brushes) {
        return brushes.stream()
                .flatMap(brush -> brush.wireframe().edges().stream()
                        .filter(edge -> pointer.pixelsTo(edge.from(), edge.to()) <= REACH)
                        .flatMap(edge -> behind(pointer, brush, edge).stream()))
                .min(Comparator.comparingDouble(Grip::pixels));
    }

    /** The unseen face of an edge whose other face is seen. */
    private static Optional<Grip> behind(Pointer pointer, PlacedBrush brush, Wireframe.Edge edge) {
        Vec3 sight = pointer.lens().sightTo(edge.middle());
        Map<Boolean, List<PlacedFace>> bySeen = PlacedFace.of(brush)
                .filter(face -> face.holds(edge.from()) && face.holds(edge.to()))
                .collect(Collectors.partitioningBy(face -> face.plane().normal().dot(sight) < -1e-6));
        if (bySeen.getOrDefault(true, List.of()).isEmpty()) {
            return Optional.empty();
        }
        Vec3 along = edge.to().minus(edge.from()).normalized();
        Vec3 point = edge.middle()
                .plus(along.times(pointer.alongLine(edge.middle(), along).orElse(0)));
        return bySeen.getOrDefault(false, List.of()).stream()
                .map(face -> new Grip(face, point, pointer.pixelsTo(edge.from(), edge.to())))
                .findFirst();
    }

    private boolean isSelected(PlacedBrush brush) {
        return selected.withHandles().stream().anyMatch(brush::isSameAs);
    }

    /** The face first. On a selected brush it takes along the faces of the others that lie in its plane. */
    private List<PlacedFace> withCoplanar(PlacedFace lead) {
        if (!isSelected(lead.owner())) {
            return List.of(lead);
        }
        Vec3 normal = lead.plane().normal();
        Vec3 point = lead.polygon().get(0);
        return Stream.concat(
                        Stream.of(lead),
                        selected.withHandles().stream()
                                .filter(brush -> !brush.isSameAs(lead.owner()))
                                .flatMap(brush -> PlacedFace.of(brush)
                                        .filter(face ->
                                                face.plane().normal().dot(normal) > 1 - 1e-9 && face.holds(point))
                                        .limit(1)))
                .toList();
    }
}
