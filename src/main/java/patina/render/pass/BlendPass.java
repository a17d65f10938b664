package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_BACK;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_FRONT;
import static org.lwjgl.opengl.GL33C.glCullFace;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.ArrayList;
import java.util.List;
import patina.geometry.Vec3;
import patina.render.stage.Batch;
import patina.render.stage.Feature;
import patina.render.stage.Layers;
import patina.render.variant.Pass;

/** Draws one view's Blend surfaces over the rest, the farthest brush face or instance first. Render thread. */
public final class BlendPass {
    private record Placed(Batch batch, Layers layers, Layers.Layer layer, double depth) {}

    private List<Batch> sortedBatches = List.of();
    private Vec3 sortedAlong = Vec3.ZERO;

    /** Each is a run of layers of one batch. */
    private List<Batch> runs = List.of();

    /** A pass that is not lit shows each surface's own values, so there they are drawn solid. Leaves depth writes off. */
    public void draw(List<Batch> blended, Eye eye, Painter painter, Pass pass, boolean lit, boolean draft) {
        Vec3 forward = eye.viewpoint.forward();
        // The order by depth depends on where the eye looks, and not on where it is.
        if (!forward.equals(sortedAlong) || !blended.equals(sortedBatches)) {
            sortedAlong = forward;
            sortedBatches = List.copyOf(blended);
            runs = runsOf(farthestFirst(blended, forward));
        }
        glDepthMask(!lit);
        glEnable(GL_BLEND);
        painter.shadeInOrder(runs, pass, draft);
        glDisable(GL_BLEND);
        glDepthMask(false);
    }

    private static List<Placed> farthestFirst(List<Batch> blended, Vec3 forward) {
        List<Placed> placed = new ArrayList<>();
        for (Batch batch : blended) {
            Layers layers = (Layers) batch.drawCall();
            layers.all()
                    .forEach(layer -> placed.add(
                            new Placed(batch, layers, layer, layer.centre().dot(forward))));
        }
        placed.sort((one, other) -> Double.compare(other.depth, one.depth));
        return placed;
    }

    private static List<Batch> runsOf(List<Placed> sorted) {
        List<Batch> runs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= sorted.size(); end++) {
            Placed first = sorted.get(start);
            if (end == sorted.size() || !sorted.get(end).batch.equals(first.batch)) {
                List<Layers.Layer> run =
                        sorted.subList(start, end).stream().map(Placed::layer).toList();
                Batch batch = first.batch;
                boolean hollow =
                        batch.material().doubleSided() && !batch.shading().has(Feature.MERGED);
                runs.add(batch.drawnBy(
                        hollow
                                ? () -> drawInsidesFirst(first.layers, run)
                                : () -> first.layers.drawSome().accept(run)));
                start = end;
            }
        }
        return runs;
    }

    /** The far wall of a convex mesh is made of its back faces. */
    private static void drawInsidesFirst(Layers layers, List<Layers.Layer> run) {
        glEnable(GL_CULL_FACE);
        for (Layers.Layer instance : run) {
            glCullFace(GL_FRONT);
            layers.drawSome().accept(List.of(instance));
            glCullFace(GL_BACK);
            layers.drawSome().accept(List.of(instance));
        }
    }
}
