package patina.ui.widget;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridCell;
import org.controlsfx.control.GridView;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.finding.Phrases;
import patina.ui.session.Session;

/** A virtualised grid of assets that can be selected, with the arrow keys too, and dragged. */
public final class AssetTiles extends StackPane {
    public static final Comparator<AssetEntry> BY_NAME = Comparator.comparing(
                    AssetEntry::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(AssetEntry::path);

    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass INSTANCE = PseudoClass.getPseudoClass("instance");

    /** Pixels, without the one on each side. */
    private static final double TILE_WIDTH = 100;

    private static final double TILE_HEIGHT = 102;
    private static final double KIND_HEIGHT = 13;

    private final GridView<AssetEntry> grid;
    private final ObservableValue<AssetItem.Source> source;
    private final Session session;
    private final Thumbnails thumbnails;
    private final DragSource drags;
    private final Consumer<AssetEntry> onOpen;
    private final Label placeholder = Controls.paragraph("", "placeholder");

    /** Makes a node start drags of the asset that it shows. */
    public interface DragSource {
        void attach(Node node, Supplier<Optional<AssetEntry>> asset);
    }

    /** {@code onOpen} answers a double click and Enter. */
    public AssetTiles(
            String id,
            ObservableList<AssetEntry> items,
            ObservableValue<AssetItem.Source> source,
            Session session,
            Thumbnails thumbnails,
            DragSource drags,
            Consumer<AssetEntry> onOpen) {
        this.source = source;
        this.session = session;
        this.thumbnails = thumbnails;
        this.drags = drags;
        this.onOpen = onOpen;
        grid = new GridView<>(items);
        grid.setId(id);
        grid.setAccessibleText("Assets");
        grid.setCellWidth(TILE_WIDTH);
        grid.setCellHeight(TILE_HEIGHT);
        grid.setHorizontalCellSpacing(1);
        grid.setVerticalCellSpacing(1);
        grid.setCellFactory(view -> new Tile());
        // Otherwise the rows are filled and styled once more at each change of the list, only to be measured.
        grid.skinProperty().subscribe(skin -> rows().ifPresent(rows -> rows.setFixedCellSize(TILE_HEIGHT + 2)));
        grid.addEventFilter(KeyEvent.KEY_PRESSED, this::navigate);
        placeholder.visibleProperty().bind(Bindings.isEmpty(items));
        getChildren().addAll(grid, placeholder);
    }

    /** What shows while there are no tiles. */
    public StringProperty placeholderText() {
        return placeholder.textProperty();
    }

    /** Takes the keyboard, with the first tile selected. */
    public void enter() {
        grid.getItems().stream().findFirst().ifPresent(first -> {
            grid.requestFocus();
            reveal(first);
        });
    }

    /** Selects the asset and scrolls to it. */
    public void reveal(AssetEntry asset) {
        session.dockSelection().set(List.of(asset));
        applyCss();
        layout();
        int index = indexOf(asset);
        rows().filter(any -> index >= 0).ifPresent(rows -> rows.scrollTo(index / columns()));
    }

    private Optional<VirtualFlow<?>> rows() {
        return grid.lookup(".virtual-flow") instanceof VirtualFlow<?> rows ? Optional.of(rows) : Optional.empty();
    }

    private int indexOf(AssetEntry asset) {
        return grid.getItems().indexOf(asset);
    }

    private int columns() {
        return grid.getSkin() instanceof impl.org.controlsfx.skin.GridViewSkin<?> skin
                ? skin.computeMaxCellsInRow()
                : 1;
    }

    private void navigate(KeyEvent key) {
        int index = session.dockSelection().lead().map(this::indexOf).orElse(-1);
        int step = Map.of(KeyCode.LEFT, -1, KeyCode.RIGHT, 1, KeyCode.UP, -columns(), KeyCode.DOWN, columns())
                .getOrDefault(key.getCode(), 0);
        if (key.getCode() == KeyCode.ENTER && index >= 0) {
            onOpen.accept(grid.getItems().get(index));
        } else if (step != 0 && !grid.getItems().isEmpty()) {
            key.consume();
            int last = grid.getItems().size() - 1;
            reveal(grid.getItems().get(index < 0 ? 0 : Math.max(0, Math.min(index + step, last))));
        }
    }

    private final class Tile extends GridCell<AssetEntry> {
        private final Thumbnail thumbnail = new Thumbnail(thumbnails, 66);
        private final Label name = Controls.label("", "tile-name");
        private final Label kind = Controls.label("", "tile-kind");
        private final Label health = Controls.label("", "tile-health");
        private final VBox content =
                Controls.styled(new VBox(new StackPane(thumbnail, health), name, new Pane(kind)), "tile");
        private final Tooltip tooltip = new Tooltip();
        /** Held here and observed weakly, because the grid drops cells without telling them. */
        private final InvalidationListener onSelection = changed -> markSelection();

        private final InvalidationListener onSource = changed -> describe();
        private @Nullable AssetItem shown;

        Tile() {
            setGraphic(content);
            // It has a size of its own, or the grid would fill and style every tile anew for one count that changes.
            kind.setManaged(false);
            kind.resize(TILE_WIDTH - 4, KIND_HEIGHT);
            kind.setAlignment(Pos.TOP_CENTER);
            ((Pane) kind.getParent()).setMinHeight(KIND_HEIGHT);
            StackPane.setAlignment(health, Pos.TOP_RIGHT);
            setTooltip(tooltip);
            session.dockSelection().assets().addListener(new WeakInvalidationListener(onSelection));
            source.addListener(new WeakInvalidationListener(onSource));
            drags.attach(this, this::asset);
            setOnMousePressed(press -> asset().ifPresent(asset -> {
                grid.requestFocus();
                session.dockSelection().press(asset, press);
            }));
            setOnMouseClicked(click -> asset().filter(asset -> click.getClickCount() == 2
                            && click.getButton() == MouseButton.PRIMARY
                            && click.isStillSincePress())
                    .ifPresent(onOpen));
        }

        private Optional<AssetEntry> asset() {
            return Optional.ofNullable(getItem());
        }

        private void markSelection() {
            content.pseudoClassStateChanged(
                    CHOSEN, asset().filter(session.dockSelection()::contains).isPresent());
        }

        @Override
        protected void updateItem(@Nullable AssetEntry item, boolean empty) {
            // In every layout pass the grid empties each cell and fills it again. Taking the content out, or
            // touching it, would ask for passes without end.
            super.updateItem(item, empty);
            content.setVisible(!empty && item != null);
            describe();
            markSelection();
        }

        private void describe() {
            AssetItem.Source now = source.getValue();
            AssetItem item = asset().flatMap(now::describe).orElse(null);
            if (item != null && !item.equals(shown)) {
                boolean findingsChanged = shown == null || !shown.findings().equals(item.findings());
                shown = item;
                thumbnail.show(item.asset());
                name.setText(item.asset().name());
                kind.setText(item.kindLabel()
                        + AssetItem.setOf(item.asset()).map(set -> " · " + set).orElse("")
                        + (item.uses() == 0 ? "" : " · " + Phrases.count(item.uses(), "use")));
                kind.layout();
                kind.pseudoClassStateChanged(INSTANCE, item.asset().kind() == AssetKind.INSTANCE);
                if (findingsChanged) {
                    health.setGraphic(item.findings().isEmpty() ? null : Icons.health(item.findings()));
                }
                tooltip.setText(item.asset().path() + "\n" + item.asset().kind().label() + " · " + item.healthLabel());
                setAccessibleText(item.asset().name() + ", " + kind.getText() + ", " + item.healthLabel());
            }
        }
    }
}
