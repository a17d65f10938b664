package patina.edit.recovery;

import java.util.Objects;
import java.util.function.UnaryOperator;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetRef;
import patina.asset.Digest;
import patina.asset.Disk;
import patina.edit.LevelDocument;
import patina.edit.OutsideChange;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.SourceText;
import patina.project.Project;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** Turns the snapshot of a level or prefab into an unsaved document again. Waits on the disk. */
public record RecoveredLevel(Project project, Snapshot snapshot, Headway headway) {
    public RecoveredLevel(Project project, Snapshot snapshot) {
        this(project, snapshot, Headway.unwatched());
    }

    public RecoveredLevel reportingTo(Headway watcher) {
        return new RecoveredLevel(project, snapshot, watcher);
    }
    /** Where the file is now, or would be. Does not wait. */
    public String path() {
        AssetRef subject = snapshot.subject();
        return snapshot.kind() == Snapshot.Kind.UNTITLED
                ? "Untitled"
                : project.catalog()
                        .registry()
                        .find(subject)
                        .map(AssetEntry::path)
                        .orElse(subject.path());
    }

    static Leftover.FileState stateOf(Project project, Snapshot snapshot) {
        RecoveredLevel level = new RecoveredLevel(project, snapshot);
        try {
            return Leftover.FileState.of(
                    level.startedFrom(Disk.readText(project.root().resolve(level.path()), level.path())));
        } catch (FindingException unreadable) {
            return Leftover.FileState.GONE;
        }
    }

    public boolean startedFrom(SourceText file) {
        return Digest.of(file.text()).equals(snapshot.base());
    }

    /** The unsaved text, in the encoding of the file that it is to replace. Loads the models that it shows. */
    public LevelFile over(LevelFile file) throws FindingException {
        return project.withAssetsLoaded(
                        LevelFile.read(file.source().withText(snapshot.body()), headway.part(0.5, 0.9)),
                        headway.part(0.9, 1))
                .sharingActorsWith(file.scene());
    }

    /** The level as its file has it, with the unsaved work as one undo step. Without a file, undo leaves it empty. */
    public LevelDocument open() throws FindingException {
        LevelDocument document;
        boolean contested = false;
        if (snapshot.kind() == Snapshot.Kind.UNTITLED) {
            document = LevelDocument.untitled(Scene.EMPTY);
        } else {
            try {
                document = LevelDocument.opened(project.openLevel(path(), headway.part(0, 0.5)));
                contested = !startedFrom(document.file().source());
            } catch (FindingException unreadable) {
                document = LevelDocument.opened(empty());
                document.follow(OutsideChange.of(project, document.file()).orElse(null));
            }
        }
        document.recover(over(document.file()), contested);
        return document;
    }

    private LevelFile empty() {
        AssetId id = Objects.requireNonNullElseGet(snapshot.subject().id(), AssetId::random);
        return snapshot.kind() == Snapshot.Kind.PREFAB
                ? LevelFile.emptyPrefab().movedTo(path()).holding(Scene.EMPTY, id, UnaryOperator.identity())
                : LevelFile.create(path(), id, Scene.EMPTY);
    }
}
