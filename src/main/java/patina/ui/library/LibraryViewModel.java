package patina.ui.library;

import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRegistry;
import patina.project.starter.StockLibrary;
import patina.ui.session.LevelState;
import patina.ui.widget.AssetIndex;
import patina.ui.widget.AssetItem;
import patina.ui.widget.ListSync;

/** Decides which materials the library lists. */
final class LibraryViewModel {
    /** Every project has these examples, which would otherwise crowd out its own materials. */
    private static final String STOCK = StockLibrary.MATERIALS + "/";

    private final StringProperty search = new SimpleStringProperty("");
    private final BooleanProperty onlyMaterials = new SimpleBooleanProperty();
    private final BooleanProperty onlyInstances = new SimpleBooleanProperty();
    private final BooleanProperty onlyUsed = new SimpleBooleanProperty();
    private final ObservableList<AssetEntry> items = FXCollections.observableArrayList();
    private final StringProperty summary = new SimpleStringProperty("");
    private final ObjectProperty<AssetItem.Source> source = new SimpleObjectProperty<>();
    private AssetIndex all = AssetIndex.EMPTY;

    LibraryViewModel(ObservableValue<LevelState> state) {
        state.subscribe(this::take);
        Stream.of(search, onlyMaterials, onlyInstances, onlyUsed)
                .forEach(filter -> filter.subscribe((before, after) -> filter()));
    }

    ObservableValue<AssetItem.Source> source() {
        return source;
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

    ObservableList<AssetEntry> items() {
        return items;
    }

    /** Every listed asset in full, as sorting by a column needs them. Empty while nobody looks. */
    ObservableList<AssetItem> describedWhile(ObservableValue<Boolean> wanted) {
        ObservableList<AssetItem> described = FXCollections.observableArrayList();
        Runnable update = () -> ListSync.update(
                described,
                items.stream()
                        .limit(wanted.getValue() ? items.size() : 0)
                        .flatMap(asset -> source.get().describe(asset).stream())
                        .toList());
        Stream.of(items, source, wanted).forEach(input -> input.subscribe(update));
        return described;
    }

    /** Drops the search and the filters if they hide the asset. */
    void admit(AssetEntry asset) {
        if (!items.contains(asset)) {
            search.set("");
            Stream.of(onlyMaterials, onlyInstances, onlyUsed).forEach(filter -> filter.set(false));
        }
    }

    /** Such as "3 of 22". */
    StringProperty summary() {
        return summary;
    }

    String emptyText() {
        return all.size() == 0
                ? "The project has no materials. Make one with New, or import a set of images."
                : "No material matches. Try fewer words, or switch a filter off.";
    }

    private void take(LevelState state) {
        AssetRegistry registry = state.catalog().registry();
        boolean relisted =
                source.get() == null || !source.get().catalog().registry().equals(registry);
        if (relisted) {
            all = AssetIndex.byName(registry.entries().stream().filter(LibraryViewModel::belongs))
                    .endingWith(entry -> entry.path().startsWith(STOCK));
        }
        AssetItem.Source now =
                new AssetItem.Source(state.catalog(), state.level().usage().materialCounts(registry));
        if (now.equals(source.get())) {
            return;
        }
        source.set(now);
        if (relisted || onlyUsed.get()) {
            filter();
        }
    }

    /** A file that is too broken to tell its kind is listed if it lies where materials do. */
    private static boolean belongs(AssetEntry entry) {
        return entry.kind().isMaterial()
                || (entry.kind() == AssetKind.UNKNOWN && entry.path().startsWith("assets/materials/"));
    }

    private void filter() {
        boolean bothKinds = onlyMaterials.get() == onlyInstances.get();
        AssetKind kind = onlyMaterials.get() ? AssetKind.MATERIAL : AssetKind.INSTANCE;
        Map<AssetEntry, Integer> uses = source.get().uses();
        ListSync.update(
                items,
                all.find(
                        search.get(),
                        asset -> (bothKinds || asset.kind() == kind) && (!onlyUsed.get() || uses.containsKey(asset))));
        summary.set(items.size() + " of " + all.size());
    }
}
