package patina.ui.widget;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;

/** A sheet that picks one asset from a searchable list. */
public final class AssetPicker {
    private final Sheets sheets;
    private final Thumbnails thumbnails;

    public AssetPicker(Sheets sheets, Thumbnails thumbnails) {
        this.sheets = sheets;
        this.thumbnails = thumbnails;
    }

    public void pick(String title, String action, List<AssetEntry> assets, Consumer<AssetEntry> picked) {
        List<AssetEntry> sorted = assets.stream().sorted(AssetTiles.BY_NAME).toList();
        TextField search = Controls.search("picker-search", "Search");
        ListView<AssetEntry> list = new ListView<>();
        list.setId("picker-list");
        list.setAccessibleText(title);
        list.setPlaceholder(
                Controls.label(assets.isEmpty() ? "The project has none yet." : "Nothing matches.", "hint"));
        Button accept = sheets.show(
                        title,
                        new VBox(8, search, list),
                        "Cancel",
                        new Sheets.Choice(
                                "sheet-accept",
                                action,
                                () -> picked.accept(list.getSelectionModel().getSelectedItem())))
                .get(0);
        accept.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        list.setCellFactory(view -> new Row(accept));
        search.textProperty().subscribe(typed -> {
            SearchQuery query = new SearchQuery(typed);
            list.getItems().setAll(sorted.stream().filter(query::matches).toList());
            list.getSelectionModel().selectFirst();
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                key.consume();
                int index = list.getSelectionModel().getSelectedIndex() + (key.getCode() == KeyCode.UP ? -1 : 1);
                list.getSelectionModel().select(Math.max(0, index));
                list.scrollTo(Math.max(0, index - 2));
            }
        });
        search.requestFocus();
    }

    private final class Row extends ListCell<AssetEntry> {
        private final Thumbnail thumbnail = new Thumbnail(thumbnails, 34);
        private final Label name = Controls.label("");
        private final Label detail = Controls.label("", "hint");
        private final HBox content = Controls.styled(new HBox(thumbnail, new VBox(name, detail)), "row");

        Row(Button accept) {
            setPrefWidth(0);
            setOnMouseClicked(click -> {
                if (click.getClickCount() == 2 && !isEmpty()) {
                    accept.fire();
                }
            });
        }

        @Override
        protected void updateItem(@Nullable AssetEntry asset, boolean empty) {
            super.updateItem(asset, empty);
            setGraphic(empty || asset == null ? null : content);
            if (asset != null) {
                thumbnail.show(asset);
                name.setText(asset.name());
                detail.setText(asset.kind().label() + " · " + AssetPaths.folder(asset.path()));
            }
        }
    }
}
