package patina.project;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;

/** Where prefabs are kept, and what a catalog says about all that one of them needs. */
public final class Prefabs {
    public static final String FOLDER = "assets/prefabs";

    private Prefabs() {}

    public static String pathFor(String name) {
        return FOLDER + "/" + name
                + (name.toLowerCase(Locale.ROOT).endsWith(AssetPaths.PREFAB_SUFFIX) ? "" : AssetPaths.PREFAB_SUFFIX);
    }

    /** Whether the prefab is the file at that path, or places it at any depth. */
    public static boolean holds(AssetRef prefab, String path, Catalog catalog) {
        return catalog.check().reachedFrom(List.of(prefab)).stream()
                .anyMatch(entry -> entry.path().equals(path));
    }

    /** A text that differs whenever the prefab, or any file that it needs, has changed. */
    public static String stampOf(AssetRef prefab, Catalog catalog) {
        return catalog.check().reachedFrom(List.of(prefab)).stream()
                .map(entry -> entry.path() + catalog.stampOf(entry))
                .collect(Collectors.joining("\n"));
    }
}
