package patina.bench;

import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import patina.asset.AssetId;
import patina.asset.Disk;
import patina.edit.Selection;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.file.LevelFile;
import patina.ui.session.Session;

/** What {@link MemoryCase} asks of the renderer, asked of the whole window with its panels, watcher and shader warming. */
final class WindowLeaksCase implements Case {
    private static final List<String> LEVELS = List.of("assets/levels/other.scene.ron", Projects.LEVEL);
    private static final int BRUSHES = 600;

    @Override
    public void run(Bench bench) throws Exception {
        Path project = Projects.copy(Projects.varied(bench.shared("projects"), BRUSHES), bench.scratch());
        AssetId other = AssetId.derived(LEVELS.get(0), 0);
        Disk.write(
                project,
                LevelFile.create(LEVELS.get(0), other, Scenes.varied(BRUSHES / 2))
                        .source());
        bench.renderer().warming().start();
        // A draft or a large picture would only take longer.
        bench.renderer().allowDrafts(false);
        try (Rewrites files = new Rewrites(project);
                BenchWindow window = new BenchWindow(project, bench.renderer(), bench.scratch())) {
            window.shrink();
            MemoryCase.leak(
                    bench,
                    bench.count(100, 10),
                    "level switches in the window",
                    round -> switchTo(window, LEVELS.get(round % 2)));
            MemoryCase.leak(bench, bench.count(100, 10), "reloads in the window", round -> {
                Object before = BenchWindow.ask(window.view().session()::catalog);
                if (round % 2 == 0) {
                    files.material(round);
                } else {
                    files.texture(round);
                }
                window.await(() -> window.view().session().catalog() != before);
                window.awaitIdle();
            });
            MemoryCase.leak(bench, bench.count(10, 2), "project switches in the window", round -> {
                // JavaFX's software painter frees the textures of collected images only when it next paints one.
                System.gc();
                window.open(project);
                window.awaitIdle();
            });
        }
    }

    /** As a double click in the Asset Browser does. Then it selects a brush, for the inspector and outliner to follow. */
    private static void switchTo(BenchWindow window, String level) throws Exception {
        Session session = BenchWindow.ask(() -> window.view().session());
        Platform.runLater(() -> session.openRequests()
                .send(session.catalog().registry().atPath(level).orElseThrow()));
        window.await(() -> session.document().file().path().equals(level));
        BenchWindow.ask(() -> {
            Actor brush = session.document().scene().actors().stream()
                    .filter(actor -> actor.has(Brush.class))
                    .findFirst()
                    .orElseThrow();
            session.document().select(Selection.of(brush.id()));
            return brush;
        });
        window.awaitIdle();
    }
}
