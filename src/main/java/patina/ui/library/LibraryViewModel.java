package patina.ui.library;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.project.Catalog;
import patina.ui.session.LevelState;
import patina.ui.widget.AssetItem;
import patina.ui.widget.AssetTiles;
import patina.ui.widget.ListSync;
import patina.ui.widget.SearchQuery;

/** Decides which materials the library lists. */
final class LibraryViewModel {
    private final StringProperty search = new SimpleStringProperty("");
    private final BooleanProperty onlyMaterials = new SimpleBooleanProperty();
    private final BooleanProperty onlyInstances = new SimpleBooleanProperty();
    private final BooleanProperty onlyUsed = new SimpleBooleanProperty();
    private final ObservableList<AssetItem> items = FXCollections.observableArrayList();
    private final StringProperty summary = new SimpleStringProperty("");
    private @Nullable Catalog listed;
    /** Sorted, and with no use counts, which change far more often than assets do. */
    private List<AssetItem> all = List.of();

    private Map<AssetEntry, Integer> uses = Map.of();

    LibraryViewModel(ObservableValue<LevelState> state) {
        state.subscribe(this::take);
        Stream.of(search, onlyMaterials, onlyInstances, onlyUsed)
                .forEach(filter -> filter.subscribe(value -> filter()));
    }

    StringProperty search() {
        return search;
    }

    /** With neither or both of the two kind filters on, both kinds are listed. */
    BooleanProperty onlyMaterials() {
        return onlyMaterials;
    }

    BooleanProperty onlyInstances() {
        return onlyInstances;
    }

    BooleanProperty onlyUsed() {
        return onlyUsed;
    }

    ObservableList<AssetItem> items() {
        return items;
    }

    /** Such as "3 of 22". */
    StringProperty summary() {
        return summary;
    }

    String emptyText() {
        return all.isEmpty()
                ? "The project has no materials. Make one with New, or import a set of images."
                : "No material matches. Try fewer words, or switch a filter off.";
    }

    private void take(LevelState state) {
        Catalog catalog = state.catalog();
        if (!catalog.equals(listed)) {
            listed = catalog;
            // A file that is too broken to tell its kind is listed if it lies where materials do.
            all = catalog.registry().entries().stream()
                    .filter(entry -> entry.kind().isMaterial()
                            || (entry.kind() == AssetKind.UNKNOWN
                                    && entry.path().startsWith("assets/materials/")))
                    .sorted(AssetTiles.BY_NAME)
                    .map(entry -> AssetItem.of(entry, 0, catalog))
                    .toList();
        }
        uses = state.level().usage().materialCounts(catalog.registry());
        filter();
    }

    private void filter() {
        SearchQuery query = new SearchQuery(search.get());
        boolean bothKinds = onlyMaterials.get() == onlyInstances.get();
        AssetKind kind = onlyMaterials.get() ? AssetKind.MATERIAL : AssetKind.INSTANCE;
        ListSync.update(
                items,
                all.stream()
                        .filter(item -> (bothKinds || item.asset().kind() == kind)
                                && (!onlyUsed.get() || uses.containsKey(item.asset()))
                                && query.matches(item.asset()))
                        .map(item -> new AssetItem(
                                item.asset(), uses.getOrDefault(item.asset(), 0), item.findings(), item.look()))
                        .toList());
        summary.set(items.size() + " of " + all.size());
    }
}
