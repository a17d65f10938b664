package patina.bench;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import patina.asset.Disk;
import patina.edit.recovery.Snapshot;
import patina.edit.recovery.SnapshotStore;
import patina.edit.recovery.UnsavedLevel;
import patina.project.Project;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.file.LevelFile;

/** Saving the big level after one edit, in turns with a durable write of the same bytes. */
final class SaveCase implements Case {
    private static final List<String> EDITS = List.of("a face's material", "a brush added", "a brush deleted");

    @Override
    public void run(Bench bench) throws Exception {
        int brushes = bench.count(Scenes.FULL_SIZE, 6_000);
        Project project =
                Project.open(Projects.copy(Projects.varied(bench.shared("projects"), brushes), bench.scratch()));
        LevelFile file = project.openLevel(Projects.LEVEL);
        int rounds = bench.count(7, 2);
        double[][] saves = new double[EDITS.size()][rounds];
        double[] writes = new double[EDITS.size() * rounds];
        for (int step = 0; step < writes.length; step++) {
            Scene edited = edited(file.scene(), step);
            long start = System.nanoTime();
            file = project.saveLevel(file, edited);
            saves[step % EDITS.size()][step / EDITS.size()] = Timings.since(start);
            byte[] bytes = file.source().encode();
            start = System.nanoTime();
            Disk.write(project.root().resolve("same-bytes"), "same-bytes", bytes);
            writes[step] = Timings.since(start);
        }
        if (!project.openLevel(Projects.LEVEL).scene().equals(file.scene())) {
            throw new IllegalStateException("The file does not hold the edits");
        }
        double write = new Timings(writes).median();
        for (int kind = 0; kind < EDITS.size(); kind++) {
            double save = new Timings(saves[kind]).median();
            bench.row(
                    String.format(Locale.ROOT, "Save %,d brushes after %s", brushes, EDITS.get(kind)),
                    Timings.show(save) + "; writing, syncing and renaming " + Timings.show(write) + ": "
                            + Timings.times(save / write),
                    "at most 2x",
                    save <= 2 * write);
        }
        bench.note("The first save of a session", Timings.show(saves[0][0]));
        bench.note(
                "A recovery snapshot of that level",
                Timings.show(snapshots(project, file).median()));
    }

    private static Timings snapshots(Project project, LevelFile file) throws Exception {
        SnapshotStore store = new SnapshotStore(project);
        try {
            return Timings.of(
                    1,
                    5,
                    round -> store.keep(Map.of(
                            file,
                            new UnsavedLevel(Snapshot.Kind.LEVEL, file, file, edited(file.scene(), round), false))));
        } finally {
            store.release();
        }
    }

    /** Each step takes another brush, and the next kind of edit. */
    static Scene edited(Scene scene, int step) {
        List<Actor> brushes =
                scene.actors().stream().filter(actor -> actor.has(Brush.class)).toList();
        Actor brush = brushes.get((step + 1) * 7919 % brushes.size());
        SurfaceId face = new SurfaceId(brush.id(), 0, "1");
        return switch (step % EDITS.size()) {
            case 0 -> scene.withLook(face, Scenes.look(scene.look(face).equals(Scenes.look(0)) ? 1 : 0));
            case 1 -> scene.with(brush.withId(ActorId.of("copy " + step)));
            default -> scene.without(brush.id());
        };
    }
}
