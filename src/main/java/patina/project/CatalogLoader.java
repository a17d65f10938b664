package patina.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pcollections.PMap;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.asset.FileTransaction;
import patina.finding.FindingException;
import patina.finding.Headway;

/** Makes the next catalog of a project by reading its files. Each method gives the same catalog if nothing has changed. */
final class CatalogLoader {
    private CatalogLoader() {}

    /**
     * Models that were loaded stay loaded. It writes only what a change that it has seen happen would otherwise lose: the
     * slot ids of a reimported model, and a sidecar whose file has moved away.
     */
    static Catalog rescanned(Catalog last, Headway headway) {
        Path root = last.root();
        ProjectScan found = headway.awaitValue(() -> last.scan().again(root, headway));
        if (FileTransaction.isUnfinishedElsewhere(root)) {
            // What looks out of step is for that change, or its rollback, to put right.
            return headway.awaitValue(() -> following(last, found));
        }
        ProjectScan current =
                StrandedSidecars.reunite(root, last.scan(), found) ? found.again(root, Headway.unwatched()) : found;
        return withReimportsStored(headway.awaitValue(() -> following(last, current)));
    }

    private static Catalog withReimportsStored(Catalog catalog) {
        PMap<String, LoadedModel> stored = catalog.models();
        for (Map.Entry<String, LoadedModel> model : catalog.models().entrySet()) {
            if (model.getValue().unstored()
                    && tryToStore(
                            catalog, catalog.registry().atPath(model.getKey()).orElseThrow())) {
                stored = stored.plus(model.getKey(), model.getValue().afterStoring());
            }
        }
        return stored.equals(catalog.models())
                ? catalog
                : following(
                        catalog.with(stored, catalog.heightmaps()),
                        catalog.scan().again(catalog.root(), Headway.unwatched()));
    }

    private static boolean tryToStore(Catalog catalog, AssetEntry model) {
        try {
            Sidecars.store(catalog.root(), catalog, model, model.id());
            return true;
        } catch (FindingException triedAgainAtTheNextScan) {
            return false;
        }
    }

    private static Catalog following(Catalog last, ProjectScan current) {
        List<AssetRef> loaded = last.models().keySet().stream()
                .flatMap(path -> last.registry().atPath(path).stream())
                .map(AssetEntry::ref)
                .toList();
        if (current.equals(last.scan())) {
            // A side file may lie outside the folders that a scan walks.
            return withModels(last, loaded);
        }
        // An edit to a file leaves the registry the same object, and so spares every list that is made from it.
        AssetRegistry files = current.hasTheAssetsOf(last.scan())
                ? last.registry()
                : new AssetRegistry(current.files().values().stream()
                        .map(ScannedFile::identity)
                        .toList());
        List<String> gone = last.models().keySet().stream()
                .filter(path -> !current.files().containsKey(path))
                .toList();
        // A material can be shown at any moment, so a model that holds one of its textures must be at hand.
        Stream<AssetRef> materials = files.entries().stream()
                .filter(entry -> entry.kind().isMaterial())
                .map(AssetEntry::ref);
        Catalog next = new Catalog(
                last.root(),
                current,
                files,
                last.models().minusAll(gone),
                last.heightmaps(),
                last.shaders().following(last.root(), current, files));
        return withModels(next, Stream.concat(loaded.stream(), materials).toList());
    }

    /** Reads the models and heightmaps that these assets are or need, unless they are loaded and unchanged. */
    static Catalog withModels(Catalog catalog, Collection<AssetRef> refs) {
        PMap<String, LoadedModel> loaded = catalog.models();
        List<AssetRef> terrains = new ArrayList<>();
        for (AssetEntry needed : catalog.check().reachedFrom(refs)) {
            catalog.prefab(needed.ref())
                    .ifPresent(prefab ->
                            terrains.addAll(SceneUsage.of(prefab.scene()).heightmaps()));
            if (needed.kind() == AssetKind.MODEL) {
                LoadedModel known = loaded.getOrDefault(needed.path(), LoadedModel.NONE);
                loaded =
                        loaded.plus(needed.path(), known.updated(catalog.root(), catalog.file(needed), catalog.scan()));
            }
        }
        return withHeightmaps(catalog.with(loaded, catalog.heightmaps()), terrains);
    }

    /** Reads those images as heights, and again any that has changed. */
    static Catalog withHeightmaps(Catalog catalog, Collection<AssetRef> refs) {
        return catalog.with(catalog.models(), catalog.heightmaps().with(refs, catalog));
    }
}
