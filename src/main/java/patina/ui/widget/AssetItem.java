package patina.ui.widget;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Phrases;
import patina.material.MaterialRef;
import patina.project.Catalog;
import patina.project.Prefabs;
import patina.scene.Look;

/**
 * An asset as a tile or row shows it.
 *
 * @param uses how many surfaces of the open level name it
 * @param findings its own and those of its dependencies; the typed form is no ill health
 * @param look differs whenever its picture does
 */
public record AssetItem(AssetEntry asset, int uses, List<Finding> findings, Object look) {
    /** Describes the assets as they are at one moment. Lists ask it only about those in sight. */
    public record Source(Catalog catalog, Map<AssetEntry, Integer> uses) {
        /** Empty for an asset that is gone, which a list may show for a moment longer. */
        public Optional<AssetItem> describe(AssetEntry asset) {
            return catalog.registry().withId(asset.id()).contains(asset)
                    ? Optional.of(of(asset, uses.getOrDefault(asset, 0), catalog))
                    : Optional.empty();
        }
    }

    public static AssetItem of(AssetEntry asset, int uses, Catalog catalog) {
        List<Finding> findings = catalog.check().withDependencies(List.of(asset.ref())).stream()
                .filter(finding -> finding.code() != Code.TYPED_FORM)
                .toList();
        Object look = asset.kind().isMaterial()
                ? catalog.resolve(Look.of(new MaterialRef(asset.ref())))
                : asset.kind() == AssetKind.PREFAB ? Prefabs.stampOf(asset.ref(), catalog) : catalog.stampOf(asset);
        return new AssetItem(asset, uses, findings, look);
    }

    /** The folder of an image whose name does not say it: every set may have one that is called "color". */
    public static Optional<String> setOf(AssetEntry asset) {
        return Optional.of(AssetPaths.folder(asset.path()))
                .filter(folder -> asset.kind() == AssetKind.TEXTURE && folder.startsWith("assets/textures/"))
                .map(AssetPaths::fileName)
                .filter(set -> !asset.name().startsWith(set));
    }

    /** Short enough for a tile. */
    public String kindLabel() {
        return asset.kind() == AssetKind.INSTANCE ? "Instance" : asset.kind().label();
    }

    public String healthLabel() {
        long errors = findings.stream().filter(Finding::isError).count();
        return findings.isEmpty()
                ? "Healthy"
                : errors > 0 ? Phrases.count(errors, "error") : Phrases.count(findings.size(), "warning");
    }
}
