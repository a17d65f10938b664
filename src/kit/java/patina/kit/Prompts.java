package patina.kit;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Labeled;

/** Reads the open prompt or palette. JavaFX thread only. */
final class Prompts {
    private Prompts() {}

    static Optional<Prompt> read() {
        return Nodes.find("sheet-title").map(title -> {
            List<Labeled> buttons = Nodes.labels(buttonBar()).toList();
            List<String> body = Nodes.inReadingOrder(Nodes.labels(Nodes.require("sheets"))
                    .filter(label -> !label.equals(title) && !buttons.contains(label)));
            return new Prompt(
                    Nodes.text(title),
                    String.join("\n", body),
                    buttons.stream().map(Labeled::getText).toList());
        });
    }

    static Node button(String text) {
        Prompt prompt = read().orElseThrow(() -> new AssertionError("No prompt is open to answer with " + text + "."));
        return Nodes.findLabel(buttonBar(), text)
                .or(() -> Nodes.findLabel(buttonBar(), text + "…"))
                .filter(button -> !button.isDisabled())
                .orElseThrow(() -> new AssertionError(text + " is absent or disabled in " + prompt));
    }

    /** The row of the open command palette. */
    static Node command(String title) {
        Node list = Nodes.require("palette-list");
        Node label = Nodes.labels(list)
                .filter(each -> !each.getStyleClass().contains("palette-group"))
                .filter(each -> List.of(title, title + "…").contains(each.getText()))
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError("The palette has no " + title + ". It has: " + Nodes.texts(list)));
        Node row = label.getParent().getParent();
        if (Nodes.hasState(row, "unavailable")) {
            throw new AssertionError(title + " cannot be run now: " + Nodes.texts(row));
        }
        return label;
    }

    private static Node buttonBar() {
        return Nodes.require("sheet-cancel").getParent();
    }
}
