package patina.bench;

import java.nio.file.Path;
import java.util.Locale;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.project.Project;
import patina.render.FrameRequest;
import patina.render.Overlays;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.Playheads;
import patina.scene.Scene;

/** What the renderer does once a view has its finished frame. */
final class IdleCase implements Case {
    @Override
    public void run(Bench bench) throws Exception {
        Project project = Project.open(Path.of(System.getProperty("patina.sample", "sample-project")));
        View view = new View(new Viewpoint(Vec3.Y, Vec3.ZERO, 60), 640, 360, ViewMode.LIT);
        try (Screen screen = new Screen(bench.renderer())) {
            screen.finished(new FrameRequest(Scene.EMPTY, project.catalog(), Playheads.START, view, Overlays.NONE));
            // The compilers finish what the frames gave them.
            Thread.sleep(2000);
            long frames = bench.renderer().stats().frames();
            double cpu = Machine.cpuMillis();
            int millis = 5000;
            Thread.sleep(millis);
            double percent = 100 * (Machine.cpuMillis() - cpu) / millis;
            frames = bench.renderer().stats().frames() - frames;
            bench.row(
                    "Idle",
                    String.format(Locale.ROOT, "%d frames, %.1f%% of a core", frames, percent),
                    "no frames, under 1%",
                    frames == 0 && percent < 1);
        }
    }
}
