package patina.bench;

import java.nio.file.Path;
import java.util.List;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.project.ProjectOpening;
import patina.render.FrameRequest;
import patina.render.Overlays;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;

/** A scene with its assets, and the requests that show it at 1080p. */
record Shown(Scene scene, SceneAssets assets) {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;

    /** The level of a generated project. */
    static Shown open(Path root) throws FindingException {
        ProjectOpening opening = ProjectOpening.of(root, List.of(), Headway.unwatched());
        return new Shown(
                opening.level().orElseThrow().scene(), opening.project().catalog());
    }

    FrameRequest from(Viewpoint viewpoint) {
        return in(new View(viewpoint, WIDTH, HEIGHT, ViewMode.LIT));
    }

    FrameRequest in(View view) {
        return new FrameRequest(scene, assets, Playheads.START, view, Overlays.NONE);
    }

    /** The viewpoint after it has circled the world's vertical axis. */
    static Viewpoint circled(Viewpoint from, double degrees) {
        Vec3 turn = Vec3.Y.times(degrees);
        return new Viewpoint(
                from.position().transformedAsPoint(Viewpoint.rotation(turn)),
                from.rotationDegrees().plus(turn),
                from.fovYDegrees());
    }
}
