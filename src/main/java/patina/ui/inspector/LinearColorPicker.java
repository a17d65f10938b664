package patina.ui.inspector;

import java.util.function.Consumer;
import javafx.scene.control.ColorPicker;
import javafx.scene.paint.Color;
import patina.material.LinearColor;
import patina.ui.widget.Controls;

/** Shows a linear colour as sRGB, and reports only what the user picks. */
final class LinearColorPicker extends ColorPicker {
    private Color shown = Color.WHITE;

    LinearColorPicker(String id, String help, Consumer<LinearColor> picked) {
        Controls.describe(this, id, help);
        valueProperty().subscribe((before, chosen) -> {
            if (!chosen.equals(shown)) {
                picked.accept(LinearColor.fromSrgb(chosen.getRed(), chosen.getGreen(), chosen.getBlue()));
            }
        });
    }

    void show(LinearColor color) {
        shown = Color.color(srgb(color.red()), srgb(color.green()), srgb(color.blue()));
        setValue(shown);
    }

    private static double srgb(double linear) {
        return Math.min(1, LinearColor.encode(linear));
    }
}
