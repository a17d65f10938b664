package patina.render;

import patina.geometry.Vec3;
import patina.render.gl.Canvas;
import patina.render.pass.Edges;
import patina.render.pass.Eye;
import patina.render.pass.Grid;
import patina.render.pass.Outlines;
import patina.render.pass.Painter;
import patina.render.stage.Stage;

/** Draws what the editor shows over a finished scene: grid, brush edges and outlines. Render thread. */
final class OverlayPass implements AutoCloseable {
    /** The background of a picture that shows no sky, in sRGB. */
    static final float BACKDROP = 0.16f;

    private static final Vec3 ACCEPTED = new Vec3(0.2, 0.9, 0.35);
    private static final Vec3 REFUSED = new Vec3(1, 0.2, 0.2);

    /** Logical pixels. */
    private static final double OUTLINE_WIDTH = 2;

    private final Painter painter;
    private final Stage stage;
    private final Outlines outlines = new Outlines();

    OverlayPass(Painter painter, Stage stage) {
        this.painter = painter;
        this.stage = stage;
    }

    /**
     * The canvas's scene is bound, with depth writes off. The grid and edges are anti-aliased with it, and outlines go on
     * top of the resolved result.
     */
    void draw(Overlays overlays, Eye eye, Canvas canvas, Quality quality) {
        double pixelScale = overlays.pixelScale() * quality.scale();
        Drafting drafting = overlays.drafting();
        if (drafting.edges()) {
            Edges.veil(painter, BACKDROP);
        }
        if (drafting.hasGrid()) {
            Grid.draw(painter, eye, drafting.gridSize(), pixelScale, canvas.height());
        }
        if (drafting.edges()) {
            Edges.draw(
                    painter,
                    stage,
                    eye.sight(canvas.height(), quality.draftFaces(canvas.width(), canvas.height()), false),
                    pixelScale);
        }
        canvas.resolveScene();
        Highlight highlight = overlays.highlight();
        outlines.choose(stage, overlays.selected(), overlays.faces(), highlight == null ? null : highlight.surface());
        Vec3 targetColor = highlight != null && highlight.accepted() ? ACCEPTED : REFUSED;
        outlines.draw(painter, eye, canvas, targetColor, OUTLINE_WIDTH * pixelScale, quality.draft());
    }

    @Override
    public void close() {
        outlines.close();
    }
}
