package patina.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.asset.ProjectBounds;
import patina.asset.Reading;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.ron.Ron;
import patina.ron.RonValue;

/** Writes the sidecars of images and models. */
public final class Sidecars {
    private Sidecars() {}

    /**
     * Stores the id, and for a model that the catalog has loaded its slots. A sidecar that cannot be read is never
     * replaced, and one that is up to date is not touched.
     */
    public static void store(Path root, Catalog catalog, AssetEntry entry, AssetId id) throws FindingException {
        FileTransaction.save(root, update(root, catalog, entry, id).stream().toList());
    }

    /** What {@link #store} would write, if anything. */
    static Optional<SourceText> update(Path root, Catalog catalog, AssetEntry entry, AssetId id)
            throws FindingException {
        SourceText text = holding(root, catalog, entry, id);
        return read(root, text.file())
                        .filter(file -> file.source().text().equals(text.text()))
                        .isPresent()
                ? Optional.empty()
                : Optional.of(text);
    }

    /** The text that {@link #store} would leave. */
    public static SourceText holding(Path root, Catalog catalog, AssetEntry entry, AssetId id) throws FindingException {
        String path = catalog.scan().sidecarOf(entry.path());
        Optional<AssetFile> existing = read(root, path);
        RonValue written = existing.map(AssetFile::root).orElse(Ron.struct("").build());
        Reading in = new Reading(existing.map(AssetFile::source).orElse(SourceText.of(path, "")));
        RonValue.Struct before = entry.kind() == AssetKind.MODEL
                ? ModelMeta.decode(in, written).encode()
                : TextureMeta.decode(in, written).encode();
        RonValue.Struct after = catalog.loadedModel(entry)
                .map(LoadedModel::gltf)
                .map(gltf -> ModelMeta.of(gltf).encode())
                .orElse(before);
        return existing.map(file -> file.edited(id, before, after)).orElseGet(() -> AssetFile.create(path, id, after));
    }

    /** Whether the id is stored, and for a model those of its parts too. */
    public static boolean isComplete(Catalog catalog, AssetEntry entry) {
        return entry.idStored()
                && catalog.file(entry)
                        .contentAs(ModelMeta.class)
                        .filter(ModelMeta.EMPTY::equals)
                        .isEmpty();
    }

    /**
     * The text that stores the ids that were derived so far. A model is read for it and dropped again, so that a
     * project's models are never all in memory.
     *
     * @throws FindingException also for a model that cannot be read
     */
    public static SourceText completed(Catalog catalog, AssetEntry entry) throws FindingException {
        Catalog loaded = CatalogLoader.withModels(catalog, List.of(entry.ref()));
        Optional<Finding> unreadable = loaded.loadedModel(entry)
                .filter(model -> model.gltf() == null)
                .flatMap(model ->
                        model.findings().stream().filter(Finding::isError).findFirst());
        if (unreadable.isPresent()) {
            throw new FindingException(unreadable.get());
        }
        return holding(catalog.root(), loaded, entry, entry.id());
    }

    public static Optional<AssetFile> read(Catalog catalog, String assetPath) throws FindingException {
        return read(catalog.root(), catalog.scan().sidecarOf(assetPath));
    }

    private static Optional<AssetFile> read(Path root, String path) throws FindingException {
        return Files.exists(root.resolve(path))
                ? Optional.of(AssetFile.parse(Disk.readText(ProjectBounds.resolve(root, path), path)))
                : Optional.empty();
    }
}
