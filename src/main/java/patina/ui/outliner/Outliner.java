package patina.ui.outliner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.edit.Copies;
import patina.edit.LevelDocument;
import patina.edit.Organiser;
import patina.edit.Outline;
import patina.edit.Selection;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.SearchQuery;

/** Shows the level's actors as a tree, and mirrors its selection. Only the rows in sight have controls. */
public final class Outliner extends VBox {
    /** Pixels. */
    private static final double ROW_HEIGHT = 23;

    private final Session session;
    private final TextField search = Controls.search("outliner-search", "Search actors");
    private final ListView<Outline.Row> list = new ListView<>();
    private final Label placeholder = Controls.paragraph("", "placeholder");
    private final Label isolation = Controls.label("");
    private final HBox isolationBar;
    private final List<ActorCell> cells = new ArrayList<>();
    private final Map<LevelDocument, Outline> outlines = new HashMap<>();
    private final RowInput input;
    private Outline outline = new Outline();
    private List<Outline.Row> listed = List.of();
    /** The place of each actor in {@link #listed}. Empty until it is asked for. */
    private Map<ActorId, Integer> places = Map.of();

    private Selection mirrored = Selection.NONE;
    private boolean mirroring;

    public Outliner(Session session) {
        this.session = session;
        setId("outliner");
        getStyleClass().add("panel");
        Label strip = Controls.label("");
        strip.setId("outliner-drop");
        strip.setWrapText(true);
        Controls.setShown(strip, false);
        input = new RowInput(this, list, strip);
        list.setId("outliner-list");
        list.setAccessibleText("Actors");
        list.setPlaceholder(placeholder);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> newCell());
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel().getSelectedIndices().subscribe(this::selectListed);
        isolationBar = Controls.styled(
                new HBox(
                        isolation,
                        Controls.spacer(),
                        session.keys()
                                .hint(
                                        Controls.button(
                                                "outliner-end-isolation",
                                                "",
                                                MaterialDesignC.CLOSE,
                                                "End isolation",
                                                () -> run(Organiser::toggleIsolation)),
                                        "isolate")),
                "bar");
        isolationBar.setId("outliner-isolation");
        HBox.setHgrow(search, Priority.ALWAYS);
        VBox.setVgrow(list, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.label("Outliner", "panel-title"),
                        Controls.styled(new HBox(search), "bar"),
                        list,
                        strip,
                        isolationBar);
        search.textProperty().subscribe((before, typed) -> {
            applyFilter();
            mirrored = Selection.NONE;
            list.scrollTo(0);
            list.layout();
            show();
        });
        session.state().subscribe(state -> show());
    }

    private ActorCell newCell() {
        ActorCell cell = new ActorCell(this);
        cells.add(cell);
        return cell;
    }

    public void setMenu(List<MenuItem> items) {
        list.setContextMenu(new ContextMenu(items.toArray(MenuItem[]::new)));
    }

    /** Starts to rename the newest selected actor in its row. */
    public void rename() {
        session.state()
                .get()
                .leadActor()
                .ifPresent(actor -> document()
                        .scene()
                        .hierarchy()
                        .lockReason(actor.id())
                        .ifPresentOrElse(session.message()::set, () -> rename(actor)));
    }

    private void rename(Actor actor) {
        if (indexOf(actor.id()) < 0) {
            search.clear();
            outline.reveal(actor.id());
            show();
        }
        list.layout();
        reveal(indexOf(actor.id()));
        list.layout();
        shownCells()
                .filter(cell -> cell.actor().equals(Optional.of(actor)))
                .findFirst()
                .ifPresent(cell -> cell.rename(actor));
    }

    private void applyFilter() {
        outline.filter(search.getText().isBlank() ? null : new SearchQuery(search.getText())::matches);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing content would walk the level at every edit.
    private void show() {
        LevelState state = session.state().get();
        outlines.keySet().retainAll(session.documents());
        Outline current = outlines.computeIfAbsent(document(), opened -> new Outline());
        if (current != outline) {
            outline = current;
            applyFilter();
            list.scrollTo(0);
        }
        outline.update(state.scene());
        Selection selection = state.selection();
        List<ActorId> owners = selection.owners();
        Optional<ActorId> newest = selection == mirrored || owners.isEmpty()
                ? Optional.empty()
                : Optional.of(owners.get(owners.size() - 1));
        newest.ifPresent(outline::reveal);
        boolean relisted = outline.rows() != listed;
        mirroring = true;
        if (relisted) {
            listed = outline.rows();
            places = Map.of();
            list.getSelectionModel().clearSelection();
            list.getItems().setAll(listed);
        }
        if (relisted || selection != mirrored) {
            mirrored = selection;
            mirror(owners);
        }
        mirroring = false;
        // Later, because the rows learn of an added actor only in a layout pass.
        newest.ifPresent(id -> Platform.runLater(() -> {
            if (relisted) {
                list.layout();
            }
            reveal(indexOf(id));
        }));
        placeholder.setText(
                state.scene().size() == 0
                        ? "The level is empty. Use the Create menu, or drag a model in."
                        : "No actor matches.");
        isolation.setText("Isolated: " + state.leftOut().size() + " left out");
        Controls.setShown(isolationBar, !state.leftOut().isEmpty());
        refreshCells();
    }

    private void mirror(List<ActorId> selected) {
        int[] indices = selected.stream()
                .mapToInt(this::indexOf)
                .filter(index -> index >= 0)
                .sorted()
                .distinct()
                .toArray();
        list.getSelectionModel().clearSelection();
        if (indices.length > 0) {
            list.getSelectionModel().selectIndices(indices[0], indices);
        }
    }

    /** For what selects through the list itself, as a screen reader does. */
    private void selectListed() {
        if (!mirroring) {
            List<ActorId> chosen = list.getSelectionModel().getSelectedItems().stream()
                    .map(Outline.Row::id)
                    .toList();
            // Later, because the list is in the middle of its change.
            Platform.runLater(() -> document().select(new Selection(chosen, null)));
        }
    }

    private Optional<VirtualFlow<?>> flow() {
        return list.lookup(".virtual-flow") instanceof VirtualFlow<?> rows ? Optional.of(rows) : Optional.empty();
    }

    private void reveal(int index) {
        flow().filter(rows -> index >= 0 && rows.getLastVisibleCell() != null).ifPresent(rows -> {
            boolean near = index >= rows.getFirstVisibleCell().getIndex() - 1
                    && index <= rows.getLastVisibleCell().getIndex() + 1;
            if (near) {
                rows.scrollTo(index);
            } else {
                list.scrollTo(Math.max(0, index - 3));
            }
        });
    }

    void scrollBy(double pixels) {
        flow().ifPresent(rows -> rows.scrollPixels(pixels));
    }

    private Stream<ActorCell> shownCells() {
        return cells.stream()
                .filter(cell -> cell.isVisible()
                        && cell.getParent() != null
                        && cell.getParent().isVisible());
    }

    void refreshCells() {
        cells.forEach(ActorCell::refresh);
    }

    /** {@code point} is in the coordinates of the window's scene. */
    Optional<ActorId> actorAt(Point2D point) {
        return shownCells()
                .filter(cell -> cell.getLayoutBounds().contains(cell.sceneToLocal(point)))
                .flatMap(cell -> cell.actor().stream())
                .map(Actor::id)
                .findFirst();
    }

    /** -1 for an actor that is not listed. */
    int indexOf(ActorId id) {
        if (places.isEmpty()) {
            places = new HashMap<>(2 * listed.size());
            for (int i = 0; i < listed.size(); i++) {
                places.put(listed.get(i).id(), i);
            }
        }
        return places.getOrDefault(id, -1);
    }

    LevelDocument document() {
        return session.document();
    }

    ObservableValue<Scene> scenes() {
        return session.state().map(LevelState::scene);
    }

    void run(Function<Organiser, String> command) {
        session.message().set(command.apply(new Organiser(document())));
    }

    boolean isOpen(ActorId id) {
        return outline.isOpen(id);
    }

    void setOpen(ActorId id, boolean open) {
        outline.setOpen(id, open);
        show();
    }

    Optional<Boolean> acceptsDrop(ActorId row) {
        return input.acceptsDrop(row);
    }

    void frameSelection() {
        session.frameRequests()
                .send(Copies.family(document().scene(), document().selection().actors()));
    }
}
