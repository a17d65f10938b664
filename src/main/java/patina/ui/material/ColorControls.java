package patina.ui.material;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import patina.material.LinearColor;
import patina.material.ParamValue;
import patina.ui.widget.Controls;
import patina.ui.widget.EditedField;
import patina.ui.widget.ScrubSlider;

/**
 * The controls of a colour: a swatch and an sRGB hex field, which unfold to hue, saturation, value and the linear
 * numbers. Those may pass 1, for light that is brighter than white.
 */
final class ColorControls {
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{3})");
    private static final PseudoClass DANGER = PseudoClass.getPseudoClass("danger");

    private ColorControls() {}

    static void addTo(ParamRow row) {
        Region paint = Controls.styled(new Region(), "swatch-paint");
        ToggleButton swatch = Controls.styled(
                Controls.describe(
                        new ToggleButton("", paint),
                        row.getId() + "-swatch",
                        "Show sliders and linear values for " + row.label()),
                "swatch");
        row.display(values -> paint.setBackground(javafx.scene.layout.Background.fill(toScreen(values.get(0)))));
        row.line.getChildren().addAll(swatch, hexField(row));

        Hsv hsv = new Hsv(row);
        VBox details = Controls.styled(
                new VBox(
                        line("Hue", hsv.slider(0, "hue", 360)),
                        line("Saturation", hsv.slider(1, "saturation", 1)),
                        line("Value", hsv.slider(2, "brightness", 1)),
                        line(
                                "Linear",
                                row.number(0, "r", "Linear red. Above 1 is HDR."),
                                row.number(1, "g", "Linear green. Above 1 is HDR."),
                                row.number(2, "b", "Linear blue. Above 1 is HDR."),
                                row.number(3, "a", "Alpha, from 0 to 1"))),
                "color-details");
        swatch.selectedProperty().subscribe(unfolded -> Controls.setShown(details, unfolded));
        row.getChildren().add(details);
    }

    /** The three sliders. Grey has no hue and black no saturation, so for those the sliders keep what they last had. */
    private static final class Hsv {
        private final ParamRow row;
        private final double[] last = new double[3];

        Hsv(ParamRow row) {
            this.row = row;
            row.display(values -> System.arraycopy(of(values.get(0)), 0, last, 0, last.length));
        }

        private double[] of(ParamValue linear) {
            Color color = toScreen(linear);
            return new double[] {
                color.getSaturation() == 0 ? last[0] : color.getHue(),
                color.getBrightness() == 0 ? last[1] : color.getSaturation(),
                color.getBrightness()
            };
        }

        ScrubSlider slider(int index, String name, double max) {
            ScrubSlider slider = row.slider(
                    name, "The " + name + " of " + row.label(), 0, max, value -> of(value)[index], (value, number) -> {
                        last[index] = number;
                        double[] hsv = of(value);
                        hsv[index] = number;
                        // Hue and saturation keep an HDR colour as bright as it is.
                        return toLinear(
                                Color.hsb(hsv[0], hsv[1], hsv[2]), index == 2 ? 1 : excess(value), value.get(3));
                    });
            row.display(values -> slider.setStyle("-color-slider-track: " + gradient(index, max) + ";"));
            return slider;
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
    }

    private static HBox line(String name, Node... controls) {
        HBox line = Controls.styled(new HBox(Controls.label(name, "color-label")), "field-line");
        line.getChildren().addAll(controls);
        return line;
    }

    private static TextField hexField(ParamRow row) {
        TextField field = Controls.describe(
                new TextField(), row.getId() + "-hex", row.label() + " as sRGB hexadecimal, such as #B87333");
        field.setPromptText("mixed");
        field.setPrefColumnCount(6);
        HBox.setHgrow(field, Priority.ALWAYS);
        StringProperty shown = new SimpleStringProperty("");
        shown.subscribe(field::setText);
        row.display(values -> shown.set(
                values.stream().map(ColorControls::toHex).distinct().count() == 1 ? toHex(values.get(0)) : ""));
        field.textProperty()
                .subscribe(text -> field.pseudoClassStateChanged(
                        DANGER,
                        !text.equals(shown.get()) && !HEX.matcher(text.strip()).matches()));
        EditedField.wire(
                field,
                () -> {
                    Matcher typed = HEX.matcher(field.getText().strip());
                    if (!field.getText().equals(shown.get()) && typed.matches()) {
                        row.commit(value -> toLinear(Color.web("#" + typed.group(1)), 1, value.get(3)));
                    }
                    field.setText(shown.get());
                },
                () -> field.setText(shown.get()));
        EditedField.selectOnEntering(field);
        return field;
    }

    /** How many times brighter than white an HDR colour is; 1 for any other. */
    private static double excess(ParamValue linear) {
        return Math.max(1, Math.max(linear.get(0), Math.max(linear.get(1), linear.get(2))));
    }

    private static Color toScreen(ParamValue linear) {
        IntToDoubleFunction channel = i -> Math.min(1, LinearColor.encode(Math.max(0, linear.get(i)) / excess(linear)));
        return Color.color(channel.applyAsDouble(0), channel.applyAsDouble(1), channel.applyAsDouble(2));
    }

    private static String toHex(ParamValue linear) {
        return toHex(toScreen(linear));
    }

    private static String toHex(Color color) {
        return "#" + color.toString().substring(2, 8).toUpperCase(Locale.ROOT);
    }

    /** Five decimals are enough to give every 8-bit value back. */
    private static ParamValue toLinear(Color color, double excess, double alpha) {
        DoubleUnaryOperator channel = srgb -> Math.round(LinearColor.decode(srgb) * excess * 1e5) / 1e5;
        return ParamValue.of(
                channel.applyAsDouble(color.getRed()),
                channel.applyAsDouble(color.getGreen()),
                channel.applyAsDouble(color.getBlue()),
                alpha);
    }
}
