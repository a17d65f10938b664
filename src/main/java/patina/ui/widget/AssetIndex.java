package patina.ui.widget;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;

/** Assets in order, with their names made ready once for every search that follows. */
public final class AssetIndex {
    public static final AssetIndex EMPTY = new AssetIndex(List.of());

    private final List<Indexed> entries;

    private record Indexed(AssetEntry asset, String folder, String name, SearchQuery.Text text) {
        static Indexed of(AssetEntry asset) {
            String name = asset.name();
            String folder = AssetPaths.folder(asset.path());
            return new Indexed(asset, folder, name, SearchQuery.Text.of(folder, name));
        }
    }

    private AssetIndex(List<Indexed> entries) {
        this.entries = entries;
    }

    /** A folder's own assets by name, then those of the folders in it. */
    public static AssetIndex byFolder(Stream<AssetEntry> assets) {
        return new AssetIndex(assets.map(Indexed::of)
                .sorted(Comparator.comparing(Indexed::folder, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(Indexed::name, String.CASE_INSENSITIVE_ORDER))
                .toList());
    }

    /** Namesakes keep their order. */
    public static AssetIndex byName(Stream<AssetEntry> assets) {
        return new AssetIndex(assets.map(Indexed::of)
                .sorted(Comparator.comparing(Indexed::name, String.CASE_INSENSITIVE_ORDER))
                .toList());
    }

    /** With some moved to the end, in the order that they have. */
    public AssetIndex endingWith(Predicate<AssetEntry> last) {
        return new AssetIndex(entries.stream()
                .sorted(Comparator.comparing(entry -> last.test(entry.asset())))
                .toList());
    }

    public int size() {
        return entries.size();
    }

    public List<AssetEntry> find(String typed, Predicate<AssetEntry> wanted) {
        SearchQuery query = new SearchQuery(typed);
        return entries.stream()
                .filter(entry -> query.matches(entry.text()))
                .map(Indexed::asset)
                .filter(wanted)
                .toList();
    }
}
