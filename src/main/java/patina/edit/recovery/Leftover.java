package patina.edit.recovery;

import patina.asset.Disk;
import patina.finding.FindingException;
import patina.project.Project;

/** A snapshot that an editor left behind when it ended without a save or a discard. */
public sealed interface Leftover {
    /** Relative to the project. */
    String file();

    record Sound(String file, Snapshot snapshot, FileState state) implements Leftover {}

    record Damaged(String file, String cause) implements Leftover {}

    /** What has become of the document's file since the snapshot, from the mildest to the worst. */
    enum FileState {
        SAME,
        CHANGED,
        /** Or cannot be read. */
        GONE;

        static FileState of(boolean same) {
            return same ? SAME : CHANGED;
        }
    }

    /** Waits on the disk. */
    static Leftover read(Project project, String file) {
        try {
            Snapshot snapshot = Snapshot.decode(Disk.readText(project.root().resolve(file), file));
            if (snapshot.kind() != Snapshot.Kind.UNTITLED) {
                Snapshot.inAssets(snapshot.subject().path());
            }
            FileState state =
                    switch (snapshot.kind()) {
                        case UNTITLED -> FileState.SAME;
                        case LEVEL, PREFAB -> RecoveredLevel.stateOf(project, snapshot);
                        case MATERIAL -> UnsavedMaterials.in(snapshot).stateIn(project.catalog());
                        case SHADER -> UnsavedShader.in(snapshot).stateIn(project);
                    };
            return new Sound(file, snapshot, state);
        } catch (FindingException damaged) {
            return new Damaged(file, damaged.finding().message());
        }
    }
}
