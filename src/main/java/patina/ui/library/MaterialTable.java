package patina.ui.library;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.transformation.SortedList;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.ui.session.Session;
import patina.ui.widget.AssetItem;
import patina.ui.widget.AssetTiles;
import patina.ui.widget.Lists;
import patina.ui.widget.Thumbnail;
import patina.ui.widget.Thumbnails;

/** The library as a virtualised list with columns. */
final class MaterialTable extends TableView<AssetItem> {
    private final Session session;

    MaterialTable(
            ObservableList<AssetItem> items,
            Session session,
            Thumbnails thumbnails,
            AssetTiles.DragSource drags,
            Consumer<AssetEntry> onOpen) {
        this.session = session;
        SortedList<AssetItem> sorted = new SortedList<>(items);
        sorted.comparatorProperty().bind(comparatorProperty());
        setItems(sorted);
        setId("library-list");
        setAccessibleText("Materials");
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        TableColumn<AssetItem, AssetItem> name = column("Name", 200, Function.identity());
        name.setComparator(Comparator.comparing(AssetItem::asset, AssetTiles.BY_NAME));
        name.setCellFactory(column -> new NameCell(thumbnails));
        getColumns()
                .setAll(List.of(
                        name,
                        column("Kind", 80, AssetItem::kindLabel),
                        column("Uses", 55, AssetItem::uses),
                        column("Health", 85, AssetItem::healthLabel),
                        column(
                                "Folder",
                                200,
                                item -> AssetPaths.folder(item.asset().path()))));
        setRowFactory(table -> {
            TableRow<AssetItem> row = new TableRow<>();
            drags.attach(row, () -> Optional.ofNullable(row.getItem()).map(AssetItem::asset));
            return row;
        });
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        // Only rows that the user chose count: the table also moves its selection when its items change.
        Runnable choose = () -> session.dockSelection()
                .set(getSelectionModel().getSelectedItems().stream()
                        .map(AssetItem::asset)
                        .toList());
        addEventHandler(MouseEvent.MOUSE_PRESSED, press -> {
            choose.run();
            session.dockSelection()
                    .lead()
                    .filter(asset -> Lists.isDoubleClickOnRow(press))
                    .ifPresent(onOpen);
        });
        addEventHandler(KeyEvent.KEY_RELEASED, key -> choose.run());
        addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> session.dockSelection()
                        .lead()
                        .filter(asset -> key.getCode() == KeyCode.ENTER)
                        .ifPresent(onOpen));
        Runnable mirror = () -> {
            List<Integer> wanted = IntStream.range(0, sorted.size())
                    .filter(i -> session.dockSelection().contains(sorted.get(i).asset()))
                    .boxed()
                    .toList();
            if (!wanted.equals(getSelectionModel().getSelectedIndices())) {
                getSelectionModel().clearSelection();
                wanted.forEach(index -> getSelectionModel().select(index.intValue()));
            }
        };
        session.dockSelection().assets().subscribe(chosen -> mirror.run());
        sorted.addListener((ListChangeListener<AssetItem>) change -> mirror.run());
    }

    /** Takes the keyboard, with the first row selected. */
    void enter() {
        getItems().stream().findFirst().ifPresent(first -> {
            requestFocus();
            session.dockSelection().set(List.of(first.asset()));
            scrollTo(first);
        });
    }

    void reveal(AssetEntry asset) {
        getItems().stream()
                .filter(item -> item.asset().equals(asset))
                .findFirst()
                .ifPresent(this::scrollTo);
    }

    private static <T> TableColumn<AssetItem, T> column(String title, double width, Function<AssetItem, T> value) {
        TableColumn<AssetItem, T> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        return column;
    }

    private static final class NameCell extends TableCell<AssetItem, AssetItem> {
        private final Thumbnail thumbnail;

        NameCell(Thumbnails thumbnails) {
            thumbnail = new Thumbnail(thumbnails, 24);
            setGraphicTextGap(8);
        }

        @Override
        protected void updateItem(@Nullable AssetItem item, boolean empty) {
            super.updateItem(item, empty);
            setText(empty || item == null ? null : item.asset().name());
            setGraphic(empty || item == null ? null : thumbnail);
            if (item != null) {
                thumbnail.show(item.asset());
            }
        }
    }
}
