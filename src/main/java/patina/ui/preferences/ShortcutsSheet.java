package patina.ui.preferences;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.ui.action.Action;
import patina.ui.action.ActionTable;
import patina.ui.action.Keymap;
import patina.ui.settings.Chord;
import patina.ui.settings.Rebindings;
import patina.ui.settings.Setting;
import patina.ui.widget.Controls;
import patina.ui.widget.Lists;
import patina.ui.widget.SearchQuery;
import patina.ui.widget.Sheets;

/** The searchable reference of keys and gestures, made from the action table, on which keys are also changed. */
public final class ShortcutsSheet extends VBox {
    private final ActionTable table;
    private final Setting<Rebindings> own;
    private final TextField search = Controls.search("controls-search", "Search by name or by key");
    private final ListView<ReferenceLine> list = new ListView<>();
    private final Label prompt = Controls.paragraph("");
    private final HBox answers = Controls.styled(new HBox(), "row");
    private final EventHandler<KeyEvent> listener = this::hear;

    /** What becomes of the next key, while the sheet waits for one. */
    private @Nullable Consumer<Chord> waiting;

    private ShortcutsSheet(ActionTable table, Setting<Rebindings> own) {
        this.table = table;
        this.own = own;
        setId("controls-sheet");
        prompt.setId("controls-prompt");
        answers.setMinWidth(USE_PREF_SIZE);
        list.setId("controls-list");
        list.setAccessibleText("Keys and gestures");
        list.setPlaceholder(Controls.label("Nothing matches.", "hint"));
        list.setCellFactory(view -> new Row());
        list.getSelectionModel().selectedItemProperty().subscribe(line -> offer(""));
        Lists.steerFrom(search, list);
        Stream.of(search, list)
                .forEach(control -> control.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                    if (key.getCode() == KeyCode.ENTER) {
                        key.consume();
                        selected().ifPresent(action -> listen(action, List.of()));
                    }
                }));
        search.textProperty().subscribe(typed -> {
            SearchQuery query = new SearchQuery(typed);
            list.getItems()
                    .setAll(ReferenceLine.all(table).stream()
                            .filter(line -> query.matches(line.searchText()))
                            .toList());
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        // On the scene, which hears a key before the sheet can take Escape to close.
        sceneProperty().subscribe((left, entered) -> {
            Optional.ofNullable(left).ifPresent(scene -> scene.removeEventFilter(KeyEvent.ANY, listener));
            Optional.ofNullable(entered).ifPresent(scene -> scene.addEventFilter(KeyEvent.ANY, listener));
        });
        HBox.setHgrow(search, Priority.ALWAYS);
        VBox.setVgrow(list, Priority.ALWAYS);
        Button resetAll = Controls.button(
                "controls-reset-all",
                "Reset All",
                MaterialDesignR.RESTORE,
                "Give every action its usual keys",
                this::askToResetAll);
        HBox footer = Controls.styled(new HBox(prompt, Controls.spacer(), answers), "row", "controls-footer");
        getChildren().addAll(Controls.styled(new HBox(search, resetAll), "row"), list, footer);
    }

    public static void show(Sheets sheets, ActionTable table, Setting<Rebindings> own) {
        ShortcutsSheet sheet = new ShortcutsSheet(table, own);
        sheets.show("Keys and gestures", sheet, "Close").get(0).setDefaultButton(false);
        sheet.getParent().getStyleClass().add("controls-sheet");
        sheet.search.requestFocus();
    }

    private Optional<Action> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).flatMap(ReferenceLine::action);
    }

    private void say(String text, Button... buttons) {
        waiting = null;
        // The buttons are about to go, and their focus with them.
        if (Controls.holdsFocus(answers)) {
            list.requestFocus();
        }
        prompt.setText(text);
        answers.getChildren().setAll(buttons);
    }

    private static Button answer(String id, String text, String help, Runnable action) {
        Button button = Controls.describe(new Button(text), id, help);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** {@code news} is what has just been done, if anything. */
    private void offer(String news) {
        Action action = selected().orElse(null);
        if (action == null) {
            say(news.isEmpty() ? "Select an action to change its keys. Gestures are fixed." : news);
            return;
        }
        Button remove = answer(
                "controls-remove", "Remove", "Leave this action with no key", () -> bind(action, List.of(), List.of()));
        Button reset = answer(
                "controls-reset",
                "Reset",
                "Give this action its usual keys",
                () -> propose(action, action.usualChords()));
        remove.setDisable(action.chords().isEmpty());
        reset.setDisable(action.chords().equals(action.usualChords()));
        say(
                news.isEmpty() ? "Enter or a double click changes the key. Its id is " + action.id() + "." : news,
                answer(
                        "controls-change",
                        "Change…",
                        "Press a key to take the place of these",
                        () -> listen(action, List.of())),
                answer(
                        "controls-add",
                        "Add…",
                        "Press one more key for this action",
                        () -> listen(action, action.chords())),
                remove,
                reset);
    }

    private Button cancel() {
        return answer("controls-cancel", "Cancel", "Leave the keys as they are", () -> offer(""));
    }

    private void listen(Action action, List<Chord> kept) {
        listen(action, kept, "Press the key for " + ReferenceLine.of(action).fullName() + ". Escape cancels.");
    }

    private void listen(Action action, List<Chord> kept, String request) {
        say(request, cancel());
        // In the search field, the key would also type its letter.
        list.requestFocus();
        waiting = pressed -> {
            Chord chord = Keymap.fitted(action, pressed);
            Keymap.refusalOf(action, chord)
                    .ifPresentOrElse(
                            reason -> listen(action, kept, reason + " Press another key."),
                            () -> propose(
                                    action,
                                    Stream.concat(kept.stream(), Stream.of(chord))
                                            .distinct()
                                            .toList()));
        };
    }

    private void hear(KeyEvent key) {
        Consumer<Chord> taker = waiting;
        if (taker == null) {
            return;
        }
        key.consume();
        if (key.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            if (key.getCode() == KeyCode.ESCAPE) {
                offer("");
            } else {
                Chord.of(key).ifPresent(taker);
            }
        }
    }

    private void propose(Action action, List<Chord> chords) {
        Keymap keymap = table.keymap();
        List<Chord> contested = chords.stream()
                .filter(chord -> !action.chords().contains(chord)
                        && !keymap.rivals(action, chord).isEmpty())
                .toList();
        List<Action> rivals = contested.stream()
                .flatMap(chord -> keymap.rivals(action, chord).stream())
                .distinct()
                .toList();
        if (rivals.isEmpty()) {
            bind(action, chords, rivals);
            return;
        }
        Button take = answer(
                "controls-take", "Take It", "The other action loses this key", () -> bind(action, chords, rivals));
        Button share = answer(
                "controls-share",
                "Keep Both",
                "Where both could take the key, the action of that panel gets it",
                () -> bind(action, chords, List.of()));
        Controls.setShown(share, rivals.stream().noneMatch(rival -> Keymap.compete(action, rival)));
        say(labels(contested) + " is the key of " + names(rivals) + ".", take, share, cancel());
        take.requestFocus();
    }

    private static String labels(List<Chord> chords) {
        return chords.isEmpty() ? "no key" : chords.stream().map(Chord::label).collect(Collectors.joining(" and "));
    }

    private static String names(List<Action> actions) {
        return actions.stream()
                .map(action -> ReferenceLine.of(action).fullName())
                .collect(Collectors.joining(" and "));
    }

    private void bind(Action action, List<Chord> chords, List<Action> losers) {
        own.update(table.keymap().binding(action, chords, losers));
        showChange(names(List.of(action)) + " has " + labels(chords) + "."
                + (losers.isEmpty() ? "" : " It was taken from " + names(losers) + "."));
    }

    private void askToResetAll() {
        Button confirm = answer("controls-confirm", "Reset All", "Drop all of your own keys", () -> {
            own.update(before -> Rebindings.NONE);
            showChange("Every action has its usual keys.");
        });
        say("Give every action its usual keys? Your own are lost.", confirm, cancel());
        confirm.requestFocus();
    }

    private void showChange(String news) {
        list.refresh();
        offer(news);
    }

    private final class Row extends ListCell<ReferenceLine> {
        private final Label group = Controls.label("", "palette-group");
        private final Label name = Controls.label("");
        private final Label where = Controls.label("", "palette-note");
        private final Label state = Controls.label("", "key-state");
        private final HBox keys = new HBox(4);
        private final HBox content =
                Controls.styled(new HBox(group, name, where, Controls.spacer(), state, keys), "row");

        Row() {
            setPrefWidth(0);
            keys.setMinWidth(USE_PREF_SIZE);
            keys.setAlignment(Pos.CENTER_RIGHT);
            setOnMouseClicked(click -> selected()
                    .filter(action -> click.getClickCount() == 2 && !isEmpty())
                    .ifPresent(action -> listen(action, List.of())));
        }

        @Override
        protected void updateItem(@Nullable ReferenceLine listed, boolean empty) {
            super.updateItem(listed, empty);
            setGraphic(empty || listed == null ? null : content);
            if (listed != null) {
                // With the keys of now, so that a line that no longer matches the search stays in place.
                ReferenceLine line = listed.action().map(ReferenceLine::of).orElse(listed);
                group.setText(line.group());
                name.setText(line.name());
                where.setText(line.where());
                state.setText(line.action().map(this::stateOf).orElse(""));
                keys.getChildren()
                        .setAll(line.inputs().stream()
                                .map(input -> Controls.label(input, "key-cap"))
                                .toList());
                setAccessibleText(line.fullName() + ": " + String.join(", ", line.inputs()));
            }
        }

        private String stateOf(Action action) {
            Keymap keymap = table.keymap();
            return action.chords().stream()
                    .flatMap(chord -> keymap.rivals(action, chord).stream())
                    .findFirst()
                    .map(rival -> "shared with " + rival.name())
                    .orElse(action.chords().equals(action.usualChords()) ? "" : "changed");
        }
    }
}
