package patina.ui.widget;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.DoublePredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * A field for one number. Enter or leaving it commits, Escape restores, and a decimal comma reads as a point. What it
 * refuses is answered with its help, which should therefore state the range.
 */
public final class NumberField extends TextField {
    private static final PseudoClass DANGER = PseudoClass.getPseudoClass("danger");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?");

    private final DoublePredicate allowed;
    private final DoubleConsumer onCommit;
    private String shown = "";

    public NumberField(String id, String help, DoublePredicate allowed, DoubleConsumer onCommit) {
        this.allowed = allowed;
        this.onCommit = onCommit;
        Controls.describe(this, id, help);
        setPrefColumnCount(3);
        setPromptText("mixed");
        setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(this, Priority.ALWAYS);
        textProperty().subscribe(text -> pseudoClassStateChanged(DANGER, !text.equals(shown) && !isAllowed()));
        EditedField.wire(this, this::commit, () -> setText(shown));
        EditedField.selectOnEntering(this);
    }

    /** Shows a value without committing it. Typing in progress survives as long as the value is the same. */
    public void show(double value) {
        show(List.of(value));
    }

    /** Shows the value that several things share, or that they differ. */
    public void show(List<Double> values) {
        String text = Set.copyOf(values).size() > 1
                ? ""
                : BigDecimal.valueOf(values.get(0))
                        .round(new MathContext(6))
                        .stripTrailingZeros()
                        .toPlainString();
        if (!text.equals(shown)) {
            shown = text;
            setText(text);
        }
    }

    private boolean isAllowed() {
        return typed().stream().anyMatch(allowed);
    }

    private OptionalDouble typed() {
        String text = getText().strip().replace(',', '.');
        return Stream.of(text)
                .filter(NUMBER.asMatchPredicate())
                .mapToDouble(Double::parseDouble)
                .filter(value -> Float.isFinite((float) value))
                .findFirst();
    }

    private void commit() {
        // The text is rounded, so committing it unchanged would change the value.
        if (!getText().equals(shown)) {
            if (isAllowed()) {
                typed().ifPresent(onCommit);
            } else if (!getText().isBlank()) {
                String cause = typed().isPresent() ? "That number is not allowed here." : "That is not a number.";
                FieldNotice.show(this, cause + "\n" + getAccessibleText());
            }
            setText(shown);
        }
    }
}
