package patina.ui.browser;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.finding.Phrases;
import patina.project.upkeep.AssetMover;
import patina.ui.drag.DropSite;
import patina.ui.session.DockSelection;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.AssetIndex;
import patina.ui.widget.AssetItem;
import patina.ui.widget.AssetTiles;
import patina.ui.widget.Controls;
import patina.ui.widget.ListSync;
import patina.ui.widget.Lists;
import patina.ui.widget.Thumbnails;

/** A folder tree beside the assets in the chosen folder and below it. */
public final class AssetBrowser extends BorderPane {
    private static final String ROOT = DockSelection.ROOT;

    private final Session session;
    private final TreeView<String> tree = new TreeView<>();
    private final Map<String, TreeItem<String>> folders = new LinkedHashMap<>();
    private final TextField search = Controls.search("browser-search", "Search this folder");
    private final ObservableList<AssetEntry> items = FXCollections.observableArrayList();
    private AssetIndex index = AssetIndex.EMPTY;
    private final AssetTiles tiles;

    /** {@code onOpen} answers a double click; {@code buttons} go in the panel's bar. */
    public AssetBrowser(
            Session session,
            Thumbnails thumbnails,
            AssetTiles.DragSource drags,
            Consumer<AssetEntry> onOpen,
            List<Node> buttons) {
        this.session = session;
        setId("browser");
        tiles = new AssetTiles(
                "browser-grid",
                items,
                session.state().map(LevelState::catalog).map(catalog -> new AssetItem.Source(catalog, Map.of())),
                session,
                thumbnails,
                drags,
                onOpen);
        tree.setId("browser-folders");
        tree.setAccessibleText("Folders");
        tree.setCellFactory(view -> new FolderCell());
        HBox bar = Controls.styled(new HBox(search, Controls.spacer()), "bar");
        bar.getChildren().addAll(buttons);
        BorderPane listing = new BorderPane(tiles, bar, null, null, null);
        listing.setMinSize(0, 0);
        setLeft(tree);
        setCenter(listing);
        session.state().map(state -> state.catalog().folders()).subscribe(this::showFolders);
        session.state().map(state -> state.catalog().registry()).subscribe(registry -> {
            index = AssetIndex.byFolder(registry.entries().stream());
            showAssets();
        });
        DockSelection selection = session.dockSelection();
        tree.getSelectionModel().selectedItemProperty().subscribe((before, item) -> {
            if (item != null) {
                selection.folder().set(item.getValue());
            }
            showAssets();
        });
        selection.folder().subscribe((before, path) -> {
            if (!path.equals(folder())) {
                selectFolder(path);
            }
        });
        tree.addEventFilter(
                MouseEvent.MOUSE_PRESSED, press -> selection.folderChosen().set(true));
        tree.addEventFilter(
                KeyEvent.KEY_PRESSED, key -> selection.folderChosen().set(true));
        search.textProperty().subscribe((before, typed) -> showAssets());
        Lists.leadFrom(search, tiles::enter);
    }

    /** Opens the asset's folder, and selects it there. */
    public void reveal(AssetEntry asset) {
        search.clear();
        selectFolder(AssetPaths.folder(asset.path()));
        tiles.reveal(asset);
    }

    private String folder() {
        return Optional.ofNullable(tree.getSelectionModel().getSelectedItem())
                .map(TreeItem::getValue)
                .orElse(ROOT);
    }

    private void selectFolder(String path) {
        tree.getSelectionModel().select(folders.getOrDefault(path, tree.getRoot()));
        tree.scrollTo(Math.max(0, tree.getSelectionModel().getSelectedIndex() - 4));
    }

    private void showFolders(List<String> paths) {
        if (tree.getRoot() != null && List.copyOf(folders.keySet()).equals(paths)) {
            return;
        }
        String chosen = folder();
        while (!chosen.isEmpty() && !paths.contains(chosen)) {
            chosen = AssetPaths.folder(chosen);
            session.dockSelection().folderChosen().set(false);
        }
        Set<String> open = folders.values().stream()
                .filter(TreeItem::isExpanded)
                .map(TreeItem::getValue)
                .collect(Collectors.toSet());
        folders.clear();
        for (String path : paths) {
            TreeItem<String> item = new TreeItem<>(path);
            item.setExpanded(path.equals(ROOT) || open.contains(path));
            folders.put(path, item);
            Optional.ofNullable(folders.get(AssetPaths.folder(path)))
                    .ifPresent(parent -> parent.getChildren().add(item));
        }
        tree.setRoot(folders.getOrDefault(ROOT, new TreeItem<>(ROOT)));
        selectFolder(chosen);
    }

    private void showAssets() {

        String prefix = folder() + "/";
        ListSync.update(
                items, index.find(search.getText(), entry -> entry.path().startsWith(prefix)));
        tiles.placeholderText()
                .set(
                        search.getText().isBlank()
                                ? "This folder has no assets. Import brings in glTF models and images."
                                : "Nothing in this folder matches.");
    }

    private DropSite.Offer offerMove(AssetEntry dragged, String folder) {
        DockSelection selection = session.dockSelection();
        List<AssetEntry> carried = selection.carriedWith(dragged);
        return AssetMover.moveProblem(carried.stream().map(AssetEntry::path).toList(), folder, session.catalog())
                .map(DropSite.Offer::refused)
                .orElseGet(() -> DropSite.Offer.accepted(
                        AssetPaths.fileName(folder),
                        "Move " + Phrases.count(carried.size(), "asset") + " into this folder",
                        () -> {
                            selection.set(carried);
                            selection.moveRequests().send(folder);
                        }));
    }

    private final class FolderCell extends TreeCell<String> {
        private final FontIcon icon = new FontIcon(MaterialDesignF.FOLDER);

        FolderCell() {
            DropSite.install(this, (drag, pointer) -> {
                drag.leave();
                return isEmpty() ? DropSite.Offer.refused("Point at a folder.") : offerMove(drag.asset(), getItem());
            });
        }

        @Override
        protected void updateItem(@Nullable String path, boolean empty) {
            super.updateItem(path, empty);
            setText(empty || path == null ? null : AssetPaths.fileName(path));
            setGraphic(empty ? null : icon);
        }
    }
}
