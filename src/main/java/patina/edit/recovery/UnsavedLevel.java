package patina.edit.recovery;

import java.time.Instant;
import java.util.List;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.edit.LevelDocument;
import patina.edit.OutsideChange;
import patina.finding.SourceText;
import patina.project.Catalog;
import patina.project.Project;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/**
 * A level or prefab with unsaved changes.
 *
 * @param file as the editor last knew it on disk
 * @param origin the text that the scene is spliced into
 * @param isContested whether a change from outside still waits for the user's choice
 */
public record UnsavedLevel(Snapshot.Kind kind, LevelFile file, LevelFile origin, Scene scene, boolean isContested)
        implements Unsaved {
    /** Never holds a preview. */
    public static UnsavedLevel of(LevelDocument document) {
        Snapshot.Kind saved = document.file().isPrefab() ? Snapshot.Kind.PREFAB : Snapshot.Kind.LEVEL;
        return new UnsavedLevel(
                document.isOnDisk() ? saved : Snapshot.Kind.UNTITLED,
                document.file(),
                document.origin(),
                document.scene(),
                document.outsideChange()
                        .filter(OutsideChange.Rewritten.class::isInstance)
                        .isPresent());
    }

    @Override
    public Snapshot snapshot(Catalog catalog, Instant now) {
        AssetId id = idIn(catalog);
        return new Snapshot(
                kind,
                new AssetRef(id, "", file.path()),
                isContested ? "" : file.digest(),
                now,
                text(catalog, id).text());
    }

    @Override
    public List<SourceText> texts(Project project) {
        Catalog catalog = project.catalog();
        return List.of(text(catalog, idIn(catalog))
                .renamedTo(file.path() + (kind == Snapshot.Kind.UNTITLED ? AssetPaths.LEVEL_SUFFIX : "")));
    }

    private AssetId idIn(Catalog catalog) {
        return file.storedId()
                .or(() -> catalog.registry().atPath(file.path()).map(AssetEntry::id))
                .orElseGet(AssetId::random);
    }

    private SourceText text(Catalog catalog, AssetId id) {
        return origin.textHolding(scene, id, catalog.registry()::canonical);
    }
}
