package patina.project.upgrade;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import patina.asset.AssetRef;
import patina.asset.Disk;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.SourceText;
import patina.material.MaterialDefinition;
import patina.project.Catalog;
import patina.scene.file.LevelFile;

/** A project's texts as the steps of an upgrade have left them so far. Nothing here reaches the disk. */
final class Staging {
    private final Catalog catalog;
    private final List<LevelFile> open;
    private final Headway headway;
    private final Map<String, FileChange> changes = new TreeMap<>();
    private final Set<Finding> findings = new LinkedHashSet<>();

    /** What has become of each reference that changed. */
    private final Map<AssetRef, AssetRef> references = new HashMap<>();

    /** For each level and prefab, the assets that its inline materials have become. */
    private final Map<String, Map<MaterialDefinition, AssetRef>> shared = new HashMap<>();

    private int filesRead;

    Staging(Catalog catalog, List<LevelFile> open, Headway headway) {
        this.headway = headway;
        this.catalog = catalog;
        this.open = open;
    }

    /** Of the files as they are on disk. */
    Catalog catalog() {
        return catalog;
    }

    SourceText read(String path) throws FindingException {
        headway.reach(Math.min(filesRead++, fileCount()), fileCount());
        FileChange staged = changes.get(path);
        return staged != null ? staged.after() : Disk.readText(catalog.root().resolve(path), path);
    }

    private int fileCount() {
        return catalog.registry().entries().size();
    }

    LevelFile readLevel(String path) throws FindingException {
        SourceText source = read(path);
        for (LevelFile file : open) {
            if (file.path().equals(path) && Arrays.equals(file.source().encode(), source.encode())) {
                return file;
            }
        }
        return LevelFile.read(source, headway.item(Math.min(filesRead, fileCount()) - 1, fileCount()));
    }

    /** {@code before} is what {@link #read} gave. */
    void replace(SourceText before, SourceText after) {
        if (!before.text().equals(after.text())) {
            changes.merge(
                    after.file(),
                    new FileChange(before, after),
                    (first, next) -> new FileChange(first.before(), after));
        }
    }

    void create(SourceText text) {
        changes.put(text.file(), new FileChange(null, text));
    }

    /** Sorted by path. */
    List<FileChange> changes() {
        return List.copyOf(changes.values());
    }

    Set<Finding> findings() {
        return findings;
    }

    Map<AssetRef, AssetRef> references() {
        return references;
    }

    Map<MaterialDefinition, AssetRef> sharedFrom(String level) {
        return shared.computeIfAbsent(level, first -> new HashMap<>());
    }
}
