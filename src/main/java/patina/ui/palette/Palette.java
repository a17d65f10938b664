package patina.ui.palette;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import patina.ui.settings.RecentCommands;
import patina.ui.settings.Setting;
import patina.ui.widget.Controls;
import patina.ui.widget.Lists;
import patina.ui.widget.Sheets;

/** A search field over a list, near the top of the window. Enter or a click takes an entry. */
public final class Palette extends VBox {
    private static final PseudoClass UNAVAILABLE = PseudoClass.getPseudoClass("unavailable");

    private final Sheets sheets;
    private final Consumer<Entry> onChosen;
    private final ListView<Entry> list = new ListView<>();
    private final Label footer = Controls.label("", "hint");

    private Palette(Sheets sheets, String prompt, Ranking ranking, Consumer<Entry> onChosen) {
        this.sheets = sheets;
        this.onChosen = onChosen;
        setId("palette");
        TextField search = Controls.describe(new TextField(), "palette-search", prompt);
        Label heading = Controls.label(prompt, "hint");
        heading.setId("palette-title");
        footer.setId("palette-footer");
        list.setId("palette-list");
        list.setAccessibleText("Matches");
        list.setFocusTraversable(false);
        list.setPlaceholder(Controls.label("Nothing matches.", "hint"));
        list.setCellFactory(view -> new Row());
        list.getSelectionModel().selectedItemProperty().subscribe(this::explain);
        Lists.steerFrom(search, list);
        search.textProperty().subscribe(typed -> {
            list.getItems().setAll(ranking.matching(typed));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        search.setOnAction(enter -> choose(list.getSelectionModel().getSelectedItem()));
        list.focusedProperty().subscribe((was, focused) -> search.requestFocus());
        getChildren().addAll(heading, search, list, footer);
        sheets.showBare(this);
        search.requestFocus();
    }

    /** Offers the entries in their order, and remembers nothing. */
    public static void choose(Sheets sheets, String prompt, List<Entry> entries) {
        new Palette(sheets, prompt, new Ranking(entries, List.of()), chosen -> {});
    }

    /** Offers first what was chosen last. */
    public static void show(Sheets sheets, String prompt, List<Entry> entries, Setting<RecentCommands> recent) {
        new Palette(sheets, prompt, new Ranking(entries, recent.get().ids()), chosen -> {
            String id = chosen.id();
            recent.update(before -> before.with(id));
        });
    }

    private void explain(@Nullable Entry entry) {
        Optional<String> obstacle = Optional.ofNullable(entry).flatMap(Entry::obstacle);
        footer.setText(obstacle.orElse("↑ ↓ to move, Enter to choose, Escape to close"));
        footer.pseudoClassStateChanged(UNAVAILABLE, obstacle.isPresent());
    }

    private void choose(@Nullable Entry entry) {
        if (entry != null && entry.obstacle().isEmpty()) {
            sheets.close();
            onChosen.accept(entry);
            entry.run().run();
        }
    }

    private final class Row extends ListCell<Entry> {
        private final FontIcon icon = new FontIcon();
        private final Label group = Controls.label("", "palette-group");
        private final Label title = Controls.label("");
        private final Label obstacle = Controls.label("", "palette-obstacle");
        private final Label note = Controls.label("", "palette-note");
        private final HBox content =
                Controls.styled(new HBox(icon, group, title, obstacle, Controls.spacer(), note), "row");

        Row() {
            setPrefWidth(0);
            note.setMinWidth(USE_PREF_SIZE);
            setOnMouseClicked(click -> choose(click.getButton() == MouseButton.PRIMARY ? getItem() : null));
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(empty || entry == null ? null : content);
            if (entry != null) {
                icon.setIconCode(entry.icon());
                group.setText(entry.group());
                title.setText(entry.title());
                title.setMinWidth(entry.obstacle().isPresent() ? USE_PREF_SIZE : 0);
                obstacle.setText(entry.obstacle().orElse(""));
                note.setText(entry.note());
                pseudoClassStateChanged(UNAVAILABLE, entry.obstacle().isPresent());
                setAccessibleText(String.join(
                        ", ", entry.title(), entry.group(), entry.obstacle().orElse(entry.note())));
            }
        }
    }
}
