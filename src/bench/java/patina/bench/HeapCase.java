package patina.bench;

import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.finding.Finding;
import patina.scene.Scene;
import patina.scene.file.LevelFile;
import patina.ui.session.Session;

/** The whole editor on the big level: drawn, validated, edited, snapshotted, saved and opened again beside itself. */
final class HeapCase implements Case {
    @Override
    public void run(Bench bench) throws Exception {
        int brushes = bench.count(Scenes.FULL_SIZE, 6_000);
        Path folder = Projects.copy(Projects.variedFromOutside(bench.shared("projects"), brushes), bench.scratch());
        try (BenchWindow window = new BenchWindow(folder, bench.renderer(), bench.scratch())) {
            window.awaitIdle();
            long opened = Machine.liveHeapBytes();
            Session session = BenchWindow.ask(() -> window.view().session());
            for (int step = 0; step < 3; step++) {
                editAndSave(window, session, step);
            }
            LevelDocument first = BenchWindow.ask(session::document);
            window.cost(() ->
                    session.openRequests().send(session.project().startLevel().orElseThrow()));
            window.await(() -> !session.document().equals(first));
            window.awaitIdle();
            long both = Machine.liveHeapBytes();
            Reference.reachabilityFence(first);
            List<Finding> incidents = BenchWindow.ask(() -> List.copyOf(session.incidents()));
            if (!incidents.isEmpty()) {
                throw new IllegalStateException(incidents.toString());
            }
            long heap = Runtime.getRuntime().maxMemory();
            bench.row(
                    String.format(Locale.ROOT, "Heap of the editor with %,d varied brushes", brushes),
                    Machine.megabytes(opened) + " live, and " + Machine.megabytes(both)
                            + " with the level opened a second time after saves, of " + Machine.megabytes(heap),
                    "fits in 1.5 GB",
                    both <= 1500L << 20);
        }
    }

    private static void editAndSave(BenchWindow window, Session session, int step) throws Exception {
        LevelDocument document = BenchWindow.ask(session::document);
        LevelFile file = BenchWindow.ask(document::file);
        Scene edited = SaveCase.edited(file.scene(), step);
        window.cost(() -> document.apply(new Edit("Edit", edited)));
        // Long enough for a recovery snapshot to start.
        Thread.sleep(1500);
        window.awaitIdle();
        window.cost(() -> session.background()
                .run(
                        "Saving",
                        () -> session.project().saveLevel(file, edited),
                        document::savedAs,
                        session.incidents()::add));
        window.awaitIdle();
    }
}
