package patina.ui.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import patina.edit.History;
import patina.ui.session.Touched;
import patina.ui.widget.Controls;
import patina.ui.widget.ListSync;
import patina.ui.widget.Lists;
import patina.ui.widget.Menus;

/** Lists the steps of the document that undo means. Choosing one undoes or redoes up to it. */
public final class HistoryPanel extends BorderPane {
    private static final PseudoClass UNDONE = PseudoClass.getPseudoClass("undone");

    private final OpenDocuments documents;
    private final ListView<String> list = new ListView<>();
    private final MenuButton document = Controls.describe(
            new MenuButton(), "history-document", "The document that undo and redo act on. Click to choose another.");
    private final Label summary = Controls.label("", "hint");
    private Timeline shown;
    private boolean following;

    /** {@code commands} end the context menu. */
    public HistoryPanel(OpenDocuments documents, List<MenuItem> commands) {
        this.documents = documents;
        shown = documents.active().getValue();
        setId("history");
        summary.setId("history-summary");
        document.setMnemonicParsing(false);
        // A menu with no items does not open.
        listDocuments();
        document.setOnShowing(showing -> listDocuments());
        list.setId("history-list");
        list.setAccessibleText("History");
        list.setCellFactory(view -> new StepCell());
        setTop(Controls.styled(new HBox(document, summary), "bar"));
        setCenter(list);
        setMinSize(0, 0);
        offer(commands);
        documents.active().subscribe(this::show);
        list.heightProperty().subscribe((before, after) -> Platform.runLater(this::revealCurrent));
        list.getSelectionModel().selectedIndexProperty().subscribe((before, index) -> {
            if (!following) {
                // Later, because the list cannot take a change while it is reporting one.
                Platform.runLater(() -> {
                    documents.goTo(index.intValue());
                    show(documents.active().getValue());
                });
            }
        });
    }

    private void listDocuments() {
        document.getItems()
                .setAll(documents.all().stream()
                        .map(open -> Menus.item(
                                "history-of-" + open.kind().name().toLowerCase(Locale.ROOT),
                                open.title(),
                                () -> documents.activate(open.kind())))
                        .toList());
    }

    private void offer(List<MenuItem> commands) {
        MenuItem saved = Menus.item(
                "history-to-saved", "Go to the Saved State", () -> shown.saved().ifPresent(documents::goTo));
        MenuItem first = Menus.item("history-to-first", "Undo All", () -> documents.goTo(0));
        MenuItem last = Menus.item(
                "history-to-last",
                "Redo All",
                () -> documents.goTo(shown.history().steps().size()));
        List<MenuItem> items = new ArrayList<>(List.of(saved, first, last, new SeparatorMenuItem()));
        items.addAll(commands);
        Menus.attach(list, () -> {
            int done = shown.history().done();
            saved.setDisable(shown.saved().orElse(done) == done);
            first.setDisable(done == 0);
            last.setDisable(done == shown.history().steps().size());
            return items;
        });
        // A right click asks for the menu, and must not also jump.
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            if (press.getButton() == MouseButton.SECONDARY) {
                press.consume();
            }
        });
    }

    private void show(Timeline timeline) {
        shown = timeline;
        History<?> history = timeline.history();
        following = true;
        ListSync.update(
                list.getItems(),
                Stream.concat(
                                Stream.of(timeline.kind() == Touched.Kind.FIXES ? "Before the first fix" : "Opened"),
                                history.steps().stream().map(History.Step::name))
                        .toList());
        list.getSelectionModel().select(history.done());
        following = false;
        list.refresh();
        document.setText(timeline.title());
        summary.setText(
                history.steps().isEmpty()
                        ? "Each edit will be listed here. Click one to go back to it."
                        : "Step " + history.done() + " of " + history.steps().size());
        revealCurrent();
    }

    private void revealCurrent() {
        Lists.reveal(list, shown.history().done());
    }

    private final class StepCell extends ListCell<String> {
        private final Label savedMark = Controls.label("saved", "saved-mark");

        StepCell() {
            setContentDisplay(ContentDisplay.RIGHT);
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable String name, boolean empty) {
            super.updateItem(name, empty);
            setText(empty ? null : name);
            setGraphic(!empty && shown.saved().equals(OptionalInt.of(getIndex())) ? savedMark : null);
            pseudoClassStateChanged(UNDONE, getIndex() > shown.history().done());
        }
    }
}
