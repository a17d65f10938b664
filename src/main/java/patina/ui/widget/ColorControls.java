package patina.ui.widget;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import patina.material.LinearColor;

/**
 * The controls of a colour: a swatch and an sRGB hex field, which unfold to hue, saturation and value. The linear
 * numbers behind them may pass 1, for light that is brighter than white.
 */
public final class ColorControls {
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{3})");
    private static final PseudoClass DANGER = PseudoClass.getPseudoClass("danger");

    private final String id;
    private final String name;
    private final Edits edits;
    private final List<Consumer<List<LinearColor>>> displays = new ArrayList<>();
    private final List<Node> line;
    private final VBox details;

    /** Hue, saturation and value. Grey has no hue and black no saturation, so for those the sliders keep these. */
    private final double[] last = new double[3];

    /** A slider's drag is scrubs, and then one commit or a cancel. Each must lead to a {@link #show}. */
    public record Edits(
            Consumer<UnaryOperator<LinearColor>> scrub, Consumer<UnaryOperator<LinearColor>> commit, Runnable cancel) {}

    /** The ids of the controls start with {@code id}, and their tooltips call the colour {@code name}. */
    public ColorControls(String id, String name, Edits edits) {
        this.id = id;
        this.name = name;
        this.edits = edits;
        Region paint = Controls.styled(new Region(), "swatch-paint");
        ToggleButton swatch = Controls.styled(
                Controls.describe(new ToggleButton("", paint), id + "-swatch", "Show sliders for " + name), "swatch");
        displays.add(colors -> {
            paint.setBackground(Background.fill(toScreen(colors.get(0))));
            System.arraycopy(hsvOf(colors.get(0)), 0, last, 0, last.length);
        });
        line = List.of(swatch, hexField());
        details = Controls.styled(new VBox(), "color-details");
        addDetail("Hue", slider(0, "hue", 360));
        addDetail("Saturation", slider(1, "saturation", 1));
        addDetail("Value", slider(2, "brightness", 1));
        swatch.selectedProperty().subscribe(unfolded -> Controls.setShown(details, unfolded));
    }

    /** The swatch and the field. */
    public List<Node> line() {
        return line;
    }

    /** What the swatch unfolds, which goes below the line. */
    public Node details() {
        return details;
    }

    public void addDetail(String label, Node... controls) {
        HBox row = Controls.styled(new HBox(Controls.label(label, "color-label")), "field-line");
        row.getChildren().addAll(controls);
        details.getChildren().add(row);
    }

    /** One colour for each thing that is edited. Where they differ, the field says "mixed". */
    public void show(List<LinearColor> colors) {
        displays.forEach(display -> display.accept(colors));
    }

    private double[] hsvOf(LinearColor linear) {
        Color color = toScreen(linear);
        return new double[] {
            color.getSaturation() == 0 ? last[0] : color.getHue(),
            color.getBrightness() == 0 ? last[1] : color.getSaturation(),
            color.getBrightness()
        };
    }

    private ScrubSlider slider(int index, String part, double max) {
        ScrubSlider slider = new ScrubSlider(
                id + "-" + part,
                "The " + part + " of " + name,
                0,
                max,
                number -> edits.scrub().accept(color -> with(color, index, number)),
                number -> edits.commit().accept(color -> with(color, index, number)),
                edits.cancel());
        // Every edit of the level shows the colours again, and spelling their tracks would take a good part of its
        // time.
        double[] painted = {Double.NaN, 0, 0};
        displays.add(colors -> {
            slider.show(last[index]);
            if (!Arrays.equals(painted, last)) {
                System.arraycopy(last, 0, painted, 0, last.length);
                slider.setStyle("-color-slider-track: " + gradient(index, max) + ";");
            }
        });
        return slider;
    }

    private LinearColor with(LinearColor color, int index, double number) {
        last[index] = number;
        double[] hsv = hsvOf(color);
        hsv[index] = number;
        // Hue and saturation keep an HDR colour as bright as it is.
        return toLinear(Color.hsb(hsv[0], hsv[1], hsv[2]), index == 2 ? 1 : excess(color));
    }

    /** The colours that a slider leads to, in CSS. Hues show in full, since a grey would leave nothing to aim at. */
    private String gradient(int index, double max) {
        double[] hsv = index == 0 ? new double[] {0, 0.8, 0.95} : last.clone();
        StringJoiner stops = new StringJoiner(", ", "linear-gradient(to right, ", ")");
        for (int stop = 0; stop <= 6; stop++) {
            hsv[index] = max * stop / 6;
            stops.add(toHex(Color.hsb(hsv[0], hsv[1], hsv[2])));
        }
        return stops.toString();
    }

    private TextField hexField() {
        TextField field =
                Controls.describe(new TextField(), id + "-hex", name + " as sRGB hexadecimal, such as #B87333");
        field.setPromptText("mixed");
        field.setPrefColumnCount(6);
        HBox.setHgrow(field, Priority.ALWAYS);
        StringProperty shown = new SimpleStringProperty("");
        shown.subscribe(field::setText);
        displays.add(colors -> {
            List<String> texts = colors.stream()
                    .map(color -> toHex(toScreen(color)))
                    .distinct()
                    .toList();
            shown.set(texts.size() == 1 ? texts.get(0) : "");
        });
        field.textProperty()
                .subscribe(text -> field.pseudoClassStateChanged(
                        DANGER,
                        !text.equals(shown.get()) && !HEX.matcher(text.strip()).matches()));
        EditedField.wire(
                field,
                () -> {
                    Matcher typed = HEX.matcher(field.getText().strip());
                    if (!field.getText().equals(shown.get()) && typed.matches()) {
                        edits.commit().accept(old -> toLinear(Color.web("#" + typed.group(1)), 1));
                    }
                    field.setText(shown.get());
                },
                () -> field.setText(shown.get()));
        EditedField.selectOnEntering(field);
        return field;
    }

    /** How many times brighter than white an HDR colour is; 1 for any other. */
    private static double excess(LinearColor linear) {
        return Math.max(1, Math.max(linear.red(), Math.max(linear.green(), linear.blue())));
    }

    private static Color toScreen(LinearColor linear) {
        DoubleUnaryOperator channel = light -> Math.min(1, LinearColor.encode(Math.max(0, light) / excess(linear)));
        return Color.color(
                channel.applyAsDouble(linear.red()),
                channel.applyAsDouble(linear.green()),
                channel.applyAsDouble(linear.blue()));
    }

    private static String toHex(Color color) {
        return "#" + color.toString().substring(2, 8).toUpperCase(Locale.ROOT);
    }

    /** Five decimals are enough to give every 8-bit value back. */
    private static LinearColor toLinear(Color color, double excess) {
        DoubleUnaryOperator channel = srgb -> Math.round(LinearColor.decode(srgb) * excess * 1e5) / 1e5;
        return new LinearColor(
                channel.applyAsDouble(color.getRed()),
                channel.applyAsDouble(color.getGreen()),
                channel.applyAsDouble(color.getBlue()));
    }
}
