package patina.ui.texture;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import patina.project.Catalog;
import patina.scene.Look;
import patina.ui.widget.Controls;
import patina.ui.widget.SearchQuery;
import patina.ui.widget.Thumbnail;
import patina.ui.widget.Thumbnails;

/** A searchable list of materials with their pictures, of which one is chosen. */
final class MaterialList extends VBox {
    /** {@code detail} is the second line. */
    record Row(Look look, String name, String detail) {}

    private final TextField search;
    private final ListView<Row> list = new ListView<>();
    private List<Row> rows = List.of();

    MaterialList(String id, String title, Catalog catalog, Thumbnails thumbnails) {
        search = Controls.search(id + "-search", "Search");
        Controls.describe(list, id, title);
        list.setPlaceholder(Controls.label("No material", "hint"));
        list.setCellFactory(view -> new Cell(catalog, thumbnails));
        search.textProperty().subscribe((before, typed) -> show(rows, chosen().orElse(Look.EMPTY)));
        getStyleClass().add("material-list");
        getChildren().addAll(Controls.label(title, "form-title"), search, list);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    /** Chooses {@code preferred} if it is among the rows, and else the first. */
    void show(List<Row> all, Look preferred) {
        rows = all;
        SearchQuery query = new SearchQuery(search.getText());
        List<Row> matching = all.stream()
                .filter(row -> query.matches("", row.name()))
                .sorted(Comparator.comparing(Row::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        int index = Math.max(0, matching.stream().map(Row::look).toList().indexOf(preferred));
        list.getSelectionModel().clearSelection();
        list.getItems().setAll(matching);
        if (!matching.isEmpty()) {
            list.getSelectionModel().select(index);
            list.scrollTo(Math.max(0, index - 1));
        }
    }

    Optional<Look> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(Row::look);
    }

    void onChoice(Runnable listener) {
        list.getSelectionModel().selectedItemProperty().subscribe((before, after) -> listener.run());
    }

    void focusSearch() {
        search.requestFocus();
    }

    private static final class Cell extends ListCell<Row> {
        private final Catalog catalog;
        private final Thumbnail thumbnail;
        private final Label name = Controls.label("");
        private final Label detail = Controls.label("", "hint");
        private final HBox content;

        Cell(Catalog catalog, Thumbnails thumbnails) {
            this.catalog = catalog;
            thumbnail = new Thumbnail(thumbnails, 30);
            content = Controls.styled(new HBox(thumbnail, new VBox(name, detail)), "row");
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(empty || row == null ? null : content);
            if (row != null) {
                thumbnail.show(catalog.resolve(row.look()));
                name.setText(row.name());
                detail.setText(row.detail());
            }
        }
    }
}
