package patina.edit.texture;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import patina.edit.pick.Hit;
import patina.edit.tool.Drawing;
import patina.edit.tool.Ink;
import patina.edit.tool.Lens;
import patina.edit.tool.Pointer;
import patina.edit.tool.Tool;
import patina.edit.tool.Workbench;
import patina.geometry.Vec3;
import patina.scene.Look;
import patina.scene.SurfaceId;

/** Takes the look of the surface that is clicked. */
public final class Eyedropper implements Tool {
    private final Workbench bench;
    private final Consumer<Look> taken;
    private @Nullable Pointer hovered;

    public Eyedropper(Workbench bench, Consumer<Look> taken) {
        this.bench = bench;
        this.taken = taken;
    }

    @Override
    public String hint() {
        return "Click a surface to make its material the current one.";
    }

    @Override
    public void hover(Pointer pointer) {
        hovered = pointer;
    }

    @Override
    public void leave() {
        hovered = null;
    }

    @Override
    public boolean click(Pointer pointer) {
        pointer.hit().map(Hit::surface).ifPresent(surface -> {
            Look look = painting().lookOf(surface);
            painting().refusalToGive(surface).ifPresentOrElse(bench::say, () -> {
                bench.say("The current material is " + Painting.nameOf(look, bench.catalog()));
                taken.accept(look);
            });
        });
        return true;
    }

    @Override
    public void draw(Drawing drawing, Lens lens) {
        Pointer pointer = hovered;
        SurfaceId surface =
                pointer == null ? null : pointer.hit().map(Hit::surface).orElse(null);
        if (pointer != null && surface != null) {
            Optional<String> refusal = painting().refusalToGive(surface);
            Ink ink = refusal.isPresent() ? Ink.REFUSED : Ink.HOT;
            WorldFace.of(bench.document().scene(), surface).ifPresent(face -> drawing.outline(face.corners(), ink));
            Vec3 point = pointer.aim().point();
            drawing.label(
                    point.plus(lens.up().times(22 * lens.metresPerPixel(point))),
                    refusal.orElse(Painting.nameOf(painting().lookOf(surface), bench.catalog())),
                    ink);
        }
    }

    private Painting painting() {
        return new Painting(bench.document(), bench.catalog());
    }
}
