package patina.ui.widget;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleConsumer;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A slider whose whole drag, or one key press, is a single commit. Escape during a drag takes it back. */
public final class ScrubSlider extends Slider {
    private static final double STEPS = 1000;

    private boolean held;
    private boolean moved;
    private boolean cancelled;
    private boolean following;

    /** {@code onCancel} must show the old value again. */
    public ScrubSlider(
            String id,
            String help,
            double min,
            double max,
            DoubleConsumer onScrub,
            DoubleConsumer onCommit,
            Runnable onCancel) {
        super(min, Math.max(min, max), min);
        Controls.describe(this, id, help);
        setBlockIncrement((max - min) / 100);
        setPrefWidth(60);
        HBox.setHgrow(this, Priority.ALWAYS);
        addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            held = true;
            moved = false;
            cancelled = false;
            requestFocus();
        });
        addEventFilter(MouseEvent.MOUSE_RELEASED, release -> {
            boolean commit = held && moved && !cancelled;
            held = false;
            if (commit) {
                onCommit.accept(rounded());
            } else {
                onCancel.run();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (held && key.getCode() == KeyCode.ESCAPE) {
                key.consume();
                cancelled = true;
                onCancel.run();
            }
        });
        valueProperty().subscribe((before, value) -> {
            if (!following && !(held && cancelled)) {
                moved = true;
                (held ? onScrub : onCommit).accept(rounded());
            }
        });
    }

    /** To about a thousandth of the range, so that files hold 0.35 and not 0.3512820512. */
    private double rounded() {
        int decimals = (int) Math.ceil(-Math.log10(Math.max(getMax() - getMin(), 1e-6) / STEPS));
        return Math.max(
                getMin(),
                Math.min(
                        BigDecimal.valueOf(getValue())
                                .setScale(decimals, RoundingMode.HALF_EVEN)
                                .doubleValue(),
                        getMax()));
    }

    /** Moves the thumb without an edit, unless the user is holding it. */
    public void show(double value) {
        if (!held || cancelled) {
            following = true;
            setValue(value);
            following = false;
        }
    }
}
