package patina.edit.brush;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import patina.edit.tool.Drawing;
import patina.edit.tool.Gesture;
import patina.edit.tool.Key;
import patina.edit.tool.Lens;
import patina.edit.tool.Modifiers;
import patina.edit.tool.Pointer;
import patina.edit.tool.Tool;
import patina.edit.tool.ToolKey;
import patina.edit.tool.Workbench;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.scene.Look;

/** Draws a box, wedge, cylinder or stairs. With Shift it pushes and pulls faces, so that rough work needs no other tool. */
public final class DrawTool implements Tool {
    public static final double LOWEST = 0.001;
    public static final double HIGHEST = 10_000;

    private final Workbench bench;
    private final Supplier<Look> material;
    private final SelectedBrushes selected;
    private final PushTool push;
    private BrushShape shape = BrushShape.DEFAULT;
    private double height = 1;
    private Rise rise = Rise.AS_DRAGGED;
    private Optional<Spot> hovered = Optional.empty();

    /** {@code material} gives what a new brush takes. */
    public DrawTool(Workbench bench, Supplier<Look> material) {
        this.bench = bench;
        this.material = material;
        selected = new SelectedBrushes(bench);
        push = new PushTool(bench);
    }

    public BrushShape shape() {
        return shape;
    }

    public void setShape(BrushShape newShape) {
        shape = newShape;
    }

    /** Metres: how high a brush on level ground starts. It follows the last one drawn. */
    public double height() {
        return height;
    }

    public void setHeight(double metres) {
        height = Math.max(LOWEST, Math.min(metres, HIGHEST));
    }

    public Rise rise() {
        return rise;
    }

    public void setRise(Rise newRise) {
        rise = newRise;
    }

    @Override
    public String hint() {
        return "Drag to draw, then add Shift for the height. Shift+drag pushes a face. Tab changes the shape.";
    }

    @Override
    public void hover(Pointer pointer) {
        leave();
        if (pointer.modifiers().shift()) {
            push.hover(pointer);
        } else if (pointer.modifiers().equals(Modifiers.NONE)) {
            hovered = spotUnder(pointer);
        }
    }

    @Override
    public void leave() {
        hovered = Optional.empty();
        push.leave();
    }

    @Override
    public Optional<Gesture> drag(Pointer press) {
        if (!press.modifiers().equals(Modifiers.NONE)) {
            return press.modifiers().shift() ? push.drag(press) : Optional.empty();
        }
        return spotUnder(press).map(start -> {
            boolean level = start.axis() == 1;
            double extent = level ? height : startingDepth(start, press.lens());
            return new DrawGesture(
                    bench, press, start, extent, new DrawGesture.Filling(shape, rise, material.get()), drawn -> {
                        if (level) {
                            setHeight(drawn);
                        }
                    });
        });
    }

    /** Out of a wall one grid step; in a front or side view as deep as the selected brushes. */
    private double startingDepth(Spot start, Lens lens) {
        Aabb bounds = selected.bounds();
        return lens.isOrthographic() && !bounds.isEmpty()
                ? bounds.max().minus(bounds.min()).get(start.axis())
                : bench.settings().grid();
    }

    private Optional<Spot> spotUnder(Pointer pointer) {
        Aabb bounds = selected.bounds();
        return Spot.under(pointer, bench, bounds.isEmpty() ? Vec3.ZERO : bounds.min());
    }

    @Override
    public boolean key(Key key) {
        if (key.meaning() != ToolKey.NEXT || !key.modifiers().equals(Modifiers.NONE)) {
            return false;
        }
        List<BrushShape.Kind> kinds = List.of(BrushShape.Kind.values());
        shape = shape.withKind(kinds.get((kinds.indexOf(shape.kind()) + 1) % kinds.size()));
        return true;
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        hovered.ifPresent(spot -> spot.draw(drawing, bench.settings().grid()));
        push.draw(drawing, lens);
    }
}
