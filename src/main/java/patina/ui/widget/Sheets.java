package patina.ui.widget;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;

/** Shows one modal question at a time over the window's content. Escape and the Cancel button dismiss it. */
public final class Sheets extends StackPane {
    /** More findings than this would push a sheet's buttons off the screen. */
    private static final int MOST_LISTED = 3;

    private final Node content;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private @Nullable Node focusToRestore;

    /** One button. The first choice of a sheet is the one that Enter takes. */
    public record Choice(String id, String text, Runnable action) {}

    /** {@code content} is disabled while a sheet shows. */
    public Sheets(Node content) {
        this.content = content;
        setId("sheets");
        setVisible(false);
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                key.consume();
                close();
            }
        });
    }

    public void ask(String title, String text, Choice... choices) {
        show(title, message(text), "Cancel", choices).get(0).requestFocus();
    }

    public void tell(String title, String text) {
        show(title, message(text), "Close").get(0).requestFocus();
    }

    /** A finding as the text of a sheet. */
    public static String describe(Finding finding) {
        return (finding.place().label() + "\n" + finding.message()).strip();
    }

    /** The first few of findings that Problems lists too. */
    public static String describe(List<Finding> findings) {
        return findings.stream().limit(MOST_LISTED).map(Sheets::describe).collect(Collectors.joining("\n\n"))
                + (findings.size() > MOST_LISTED ? "\n\nProblems has them all." : "");
    }

    private static Node message(String text) {
        Label label = Controls.paragraph(text);
        label.setId("sheet-text");
        return label;
    }

    /** {@code problem} says what is wrong with an answer, or nothing; only a good answer can be given. */
    public void askText(
            String title,
            String initial,
            String action,
            Function<String, Optional<String>> problem,
            Consumer<String> answer) {
        TextField field = Controls.describe(new TextField(initial), "sheet-input", title);
        Label complaint = Controls.paragraph("", "is-error");
        Button accept = show(
                        title,
                        new VBox(6, field, complaint),
                        "Cancel",
                        new Choice(
                                "sheet-accept",
                                action,
                                () -> answer.accept(field.getText().strip())))
                .get(0);
        field.textProperty().subscribe(text -> {
            complaint.setText(problem.apply(text.strip()).orElse(""));
            accept.setDisable(!complaint.getText().isEmpty());
        });
        field.requestFocus();
        field.selectAll();
    }

    /** Gives the buttons: one for each choice, then the one that dismisses. */
    public List<Button> show(String title, Node body, String dismiss, Choice... choices) {
        List<Button> buttons = Stream.concat(
                        Arrays.stream(choices), Stream.of(new Choice("sheet-cancel", dismiss, () -> {})))
                .map(this::buttonFor)
                .toList();
        buttons.get(0).setDefaultButton(true);
        HBox bar = Controls.styled(new HBox(), "sheet-buttons");
        bar.getChildren().setAll(buttons);
        Label heading = Controls.paragraph(title, "sheet-title");
        heading.setId("sheet-title");
        present(Controls.styled(new VBox(heading, body, bar), "sheet"));
        return buttons;
    }

    /** For one that asks nothing: it has no buttons, hangs from the top, and goes with a click beside it. */
    public void showBare(Region sheet) {
        setAlignment(sheet, Pos.TOP_CENTER);
        present(sheet);
        setOnMousePressed(press -> {
            if (equals(press.getTarget())) {
                close();
            }
        });
    }

    private void present(Region sheet) {
        if (!isVisible()) {
            focusToRestore = getScene().getFocusOwner();
        }
        setOnMousePressed(null);
        sheet.setMaxHeight(USE_PREF_SIZE);
        getChildren().setAll(sheet);
        setVisible(true);
        content.setDisable(true);
        // A field takes no keys until it has its skin, which would otherwise come with the next frame.
        sheet.applyCss();
    }

    private Button buttonFor(Choice choice) {
        Button button = new Button(choice.text());
        button.setId(choice.id());
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> {
            close();
            choice.action().run();
        });
        return button;
    }

    /** For a sheet that the user has not asked for, and that must not push aside a question. */
    public void whenFree(Runnable show) {
        waiting.add(show);
        showWaiting();
    }

    private void showWaiting() {
        while (!isVisible() && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    public void close() {
        // Later, because the choice that closes this sheet may show another.
        Platform.runLater(this::showWaiting);
        getChildren().clear();
        setVisible(false);
        content.setDisable(false);
        Optional.ofNullable(focusToRestore).ifPresent(Node::requestFocus);
        focusToRestore = null;
    }
}
