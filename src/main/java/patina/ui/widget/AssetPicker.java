package patina.ui.widget;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRef;
import patina.project.Catalog;

/** A sheet that picks one thing from a searchable list with pictures. */
public final class AssetPicker {
    private final Sheets sheets;
    private final Thumbnails thumbnails;

    /** A search looks at the name and the place. */
    private record Option(String name, String kind, String place, Consumer<Thumbnail> picture, Runnable choose) {}

    public AssetPicker(Sheets sheets, Thumbnails thumbnails) {
        this.sheets = sheets;
        this.thumbnails = thumbnails;
    }

    public void pick(String title, String action, List<AssetEntry> assets, Consumer<AssetEntry> picked) {
        show(title, action, assets.stream().map(asset -> optionFor(asset, () -> picked.accept(asset))));
    }

    /** Offers every image of the project, and those inside the models that the catalog has loaded. */
    public void pickTexture(String title, Catalog catalog, Consumer<AssetRef> picked) {
        show(
                title,
                "Use",
                catalog.registry().entries().stream()
                        .flatMap(asset -> asset.kind() == AssetKind.TEXTURE
                                ? Stream.of(optionFor(asset, () -> picked.accept(asset.ref())))
                                : catalog.texturesIn(asset).stream()
                                        .map(inside -> new Option(
                                                inside.name(),
                                                "Texture in a model",
                                                asset.path(),
                                                thumbnail -> thumbnail.show(Optional.of(inside.image())),
                                                () -> picked.accept(
                                                        new AssetRef(asset.id(), inside.subasset(), asset.path()))))));
    }

    private static Option optionFor(AssetEntry asset, Runnable choose) {
        return new Option(
                asset.name(),
                asset.kind().label(),
                AssetPaths.folder(asset.path()),
                thumbnail -> thumbnail.show(asset),
                choose);
    }

    private void show(String title, String action, Stream<Option> options) {
        List<Option> sorted = options.sorted(Comparator.comparing(Option::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        TextField search = Controls.search("picker-search", "Search");
        ListView<Option> list = new ListView<>();
        list.setId("picker-list");
        list.setAccessibleText(title);
        list.setPlaceholder(
                Controls.label(sorted.isEmpty() ? "The project has none yet." : "Nothing matches.", "hint"));
        Button accept = sheets.show(
                        title,
                        new VBox(8, search, list),
                        "Cancel",
                        new Sheets.Choice(
                                "sheet-accept",
                                action,
                                () -> list.getSelectionModel()
                                        .getSelectedItem()
                                        .choose()
                                        .run()))
                .get(0);
        accept.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        list.setCellFactory(view -> new Row());
        Lists.acceptWith(list, accept);
        List<SearchQuery.Text> texts = sorted.stream()
                .map(option -> SearchQuery.Text.of(option.place(), option.name()))
                .toList();
        search.textProperty().subscribe(typed -> {
            SearchQuery query = new SearchQuery(typed);
            list.getItems()
                    .setAll(IntStream.range(0, sorted.size())
                            .filter(i -> query.matches(texts.get(i)))
                            .mapToObj(sorted::get)
                            // A whole name and Enter must give that one, and not one that only contains it.
                            .sorted(Comparator.comparing(
                                    option -> !option.name().equalsIgnoreCase(typed.strip())))
                            .toList());
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        Lists.steerFrom(search, list);
        search.requestFocus();
    }

    private final class Row extends ListCell<Option> {
        private final Thumbnail thumbnail = new Thumbnail(thumbnails, 34);
        private final Label name = Controls.label("");
        private final Label detail = Controls.label("", "hint");
        private final HBox content = Controls.styled(new HBox(thumbnail, new VBox(name, detail)), "row");

        Row() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Option option, boolean empty) {
            super.updateItem(option, empty);
            setGraphic(empty || option == null ? null : content);
            if (option != null) {
                option.picture().accept(thumbnail);
                name.setText(option.name());
                detail.setText(option.kind() + " · " + option.place());
            }
        }
    }
}
