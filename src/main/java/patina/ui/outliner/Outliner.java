package patina.ui.outliner;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.edit.Selection;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.ListSync;
import patina.ui.widget.SearchQuery;

/** Lists the level's actors and mirrors its selection. A double click frames the actor. */
public final class Outliner extends VBox {
    private final Session session;
    private final TextField search = Controls.search("outliner-search", "Search actors");
    private final ListView<Row> list = new ListView<>();
    private final Label placeholder = Controls.paragraph("", "placeholder");
    private Scene listed = Scene.EMPTY;
    private boolean mirroring;

    private record Row(ActorId id, String name, Ikon icon) {
        static Row of(Actor actor) {
            return new Row(
                    actor.id(),
                    actor.name(),
                    actor.components().stream().findFirst().map(Icons::of).orElse(MaterialDesignC.CIRCLE_SMALL));
        }
    }

    public Outliner(Session session) {
        this.session = session;
        setId("outliner");
        getStyleClass().add("panel");
        list.setId("outliner-list");
        list.setAccessibleText("Actors");
        list.setPlaceholder(placeholder);
        list.setCellFactory(view -> new ActorCell());
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel().getSelectedItems().subscribe(this::selectRows);
        HBox.setHgrow(search, Priority.ALWAYS);
        VBox.setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Controls.label("Outliner", "panel-title"), Controls.styled(new HBox(search), "bar"), list);
        search.textProperty().subscribe((before, typed) -> show(true));
        session.state().subscribe(state -> show(rowsDiffer(state.scene())));
    }

    /** Most edits change no name and add no actor, and must not cost a walk over the whole level. */
    private boolean rowsDiffer(Scene scene) {
        return scene.size() == 0
                || scene.changesSince(listed).stream()
                        .anyMatch(change -> change.before() == null
                                || change.after() == null
                                || !Row.of(change.before()).equals(Row.of(change.after())));
    }

    private void show(boolean relist) {
        LevelState state = session.state().get();
        listed = state.scene();
        mirroring = true;
        if (relist) {
            SearchQuery query = new SearchQuery(search.getText());
            ListSync.update(
                    list.getItems(),
                    listed.actors().stream()
                            .filter(actor -> query.matches(actor.name()))
                            .map(Row::of)
                            .toList());
            placeholder.setText(
                    listed.size() == 0
                            ? "The level is empty. Use the Create menu, or drag a model in."
                            : "No actor matches.");
        }
        if (!Set.copyOf(selectedIds()).equals(Set.copyOf(state.selection().actors()))) {
            mirror(state.selection());
        }
        mirroring = false;
    }

    private void mirror(Selection selection) {
        Set<ActorId> wanted = Set.copyOf(selection.actors());
        int[] indices = IntStream.range(0, list.getItems().size())
                .filter(i -> wanted.contains(list.getItems().get(i).id()))
                .toArray();
        list.getSelectionModel().clearSelection();
        if (indices.length > 0) {
            list.getSelectionModel().selectIndices(indices[0], indices);
            // Later, because the rows learn of an added actor only in a layout pass.
            Platform.runLater(() -> reveal(indices[indices.length - 1]));
        }
    }

    private void reveal(int index) {
        list.layout();
        if (list.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> rows
                && rows.getLastVisibleCell() != null
                && (index < rows.getFirstVisibleCell().getIndex()
                        || index >= rows.getLastVisibleCell().getIndex())) {
            list.scrollTo(Math.max(0, index - 3));
        }
    }

    private List<ActorId> selectedIds() {
        return list.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(Row::id)
                .toList();
    }

    private void selectRows() {
        if (!mirroring) {
            // Those that were selected already keep their order, so that the newest leads.
            Set<ActorId> rows = new LinkedHashSet<>(selectedIds());
            Stream<ActorId> kept =
                    session.document().selection().actors().stream().filter(rows::contains);
            session.document()
                    .select(new Selection(
                            Stream.concat(kept, rows.stream()).distinct().toList(), null));
        }
    }

    private final class ActorCell extends ListCell<Row> {
        private final FontIcon icon = new FontIcon(MaterialDesignC.CIRCLE_SMALL);

        ActorCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> {
                if (click.getClickCount() == 2 && !isEmpty()) {
                    session.frameRequests().send(session.state().get().selectedActors());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setText(empty || row == null ? null : row.name());
            setGraphic(empty || row == null ? null : icon);
            if (row != null) {
                icon.setIconCode(row.icon());
            }
        }
    }
}
