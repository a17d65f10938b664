package patina.project.upgrade;

import java.util.List;
import java.util.Optional;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetRef;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Phrases;
import patina.finding.SourceText;
import patina.material.MaterialDefinition;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.scene.file.LevelFile;

/** All that an upgrade would write, and what that does to the content of an open document. Does not wait on the disk. */
public final class UpgradePlan {
    private final String name;
    private final Staging staged;
    private final List<FileChange> changes;

    UpgradePlan(String name, Staging staged) {
        this.name = name;
        this.staged = staged;
        this.changes = staged.changes();
    }

    String name() {
        return name;
    }

    /** Sorted by path. None for a project that is up to date. */
    public List<FileChange> changes() {
        return changes;
    }

    /** About the files and references that are left alone. */
    public List<Finding> findings() {
        return List.copyOf(staged.findings());
    }

    /** Such as "6 files changed, 2 new". */
    public String summary() {
        long added = changes.stream().filter(FileChange::isNew).count();
        long changed = changes.size() - added;
        return Phrases.count(changed, "file") + " changed, " + added + " new";
    }

    public AssetRef follow(AssetRef ref) {
        return staged.references().getOrDefault(ref, ref);
    }

    /** What stands in a level in place of an inline material whose references have followed. */
    public MaterialSource follow(String level, MaterialDefinition inline) {
        AssetRef asset = staged.sharedFrom(level).get(inline);
        return asset == null ? inline : new MaterialRef(asset);
    }

    /** An open level's file as it is rewritten. Empty if it is not, or if someone else has changed it since it was opened. */
    public Optional<LevelFile> follow(LevelFile level) throws FindingException {
        for (FileChange change : changes) {
            SourceText before = change.before();
            if (before != null && change.path().equals(level.path()) && isSame(level, before)) {
                return Optional.of(LevelFile.read(change.after()));
            }
        }
        return Optional.empty();
    }

    /** A new reference to the file may have stored its id since it was opened. */
    private static boolean isSame(LevelFile opened, SourceText onDisk) throws FindingException {
        Optional<AssetId> id = AssetFile.peekId(onDisk.text());
        return onDisk.text().equals(opened.source().text())
                || (opened.storedId().isEmpty()
                        && id.isPresent()
                        && onDisk.text()
                                .equals(AssetFile.withId(opened.source(), id.get())
                                        .text()));
    }
}
