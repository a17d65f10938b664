package patina.edit.brush;

import java.util.List;
import java.util.function.Consumer;
import patina.edit.tool.Drawing;
import patina.edit.tool.Gesture;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Outcome;
import patina.edit.tool.Pointer;
import patina.geometry.Vec3;

/** Picks the vertices that show inside a dragged rectangle. */
final class VertexMarquee implements Gesture {
    private final Pointer press;
    private final List<Handle> handles;
    private final Consumer<List<Handle>> onPicked;
    private Pointer now;

    VertexMarquee(Pointer press, List<Handle> handles, Consumer<List<Handle>> onPicked) {
        this.press = press;
        this.handles = handles;
        this.onPicked = onPicked;
        now = press;
    }

    @Override
    public Outcome drag(Pointer pointer) {
        now = pointer;
        return Outcome.NOTHING;
    }

    @Override
    public void released(Pointer pointer) {
        onPicked.accept(inside());
    }

    private List<Handle> inside() {
        Lens lens = now.lens();
        return handles.stream()
                .filter(handle -> handle.isVertex() && lens.isInFront(handle.at()))
                .filter(handle -> {
                    Vec3 seen = lens.project(handle.at());
                    return (seen.x() - press.x()) * (seen.x() - now.x()) <= 0
                            && (seen.y() - press.y()) * (seen.y() - now.y()) <= 0;
                })
                .toList();
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        if (lens.viewpoint().equals(now.lens().viewpoint())) {
            drawing.polygon(
                    List.of(
                            at(press.x(), press.y()),
                            at(now.x(), press.y()),
                            at(now.x(), now.y()),
                            at(press.x(), now.y())),
                    Ink.ACCENT);
        }
        inside().forEach(handle -> handle.draw(drawing, Ink.HOT));
    }

    private Vec3 at(double x, double y) {
        Lens lens = now.lens();
        return lens.viewpoint().rayThrough(x, y, lens.width(), lens.height()).at(1);
    }
}
