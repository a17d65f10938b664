package patina.ui.inspector;

import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import javafx.scene.control.CheckBox;
import patina.asset.Encode;
import patina.scene.Light;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.NumberField;

/** The settings of a light. */
final class LightForm {
    private final Subject subject;
    private final int index;
    private final Form form;

    private LightForm(Subject subject, int index, Light light) {
        this.subject = subject;
        this.index = index;
        this.form = new Form(Encode.word(light.kind()) + " light", Icons.of(light));
    }

    static Form of(Subject subject, int index, Light light) {
        LightForm builder = new LightForm(subject, index, light);
        builder.flag("Enabled", "Whether the light shines", Light::enabled, Light::withEnabled);
        builder.color();
        builder.number(
                "Intensity",
                "0 or more. About 3 makes matte white fully bright, for a point or spot light at one metre",
                value -> value >= 0,
                Light::intensity,
                Light::withIntensity);
        builder.flag("Shadows", "Whether the light casts shadows", Light::shadows, Light::withShadows);
        if (light.kind() != Light.Kind.DIRECTIONAL) {
            builder.number(
                    "Range",
                    "Metres at which the light has faded out, 0.01 or more",
                    value -> value >= 0.01,
                    Light::range,
                    (old, value) -> old.kind() == Light.Kind.DIRECTIONAL ? old : old.withRange(value));
        }
        if (light.kind() == Light.Kind.SPOT) {
            DoublePredicate angle = value -> value >= 0 && value <= 90;
            builder.number(
                    "Inner",
                    "Degrees from the axis at which it starts to fade, 0 to 90",
                    angle,
                    Light::innerDegrees,
                    (old, value) -> old.kind() == light.kind() ? old.withInner(value) : old);
            builder.number(
                    "Outer",
                    "Degrees from the axis at which it is gone, 0 to 90",
                    angle,
                    Light::outerDegrees,
                    (old, value) -> old.kind() == light.kind() ? old.withOuter(value) : old);
        }
        return builder.form;
    }

    private void change(String name, UnaryOperator<Light> change) {
        subject.session().apply(subject.lightEdit("Set " + name + " of", index, change));
    }

    private static String idOf(String name) {
        return "light-" + name.toLowerCase(Locale.ROOT);
    }

    private void number(
            String name,
            String help,
            DoublePredicate allowed,
            ToDoubleFunction<Light> read,
            BiFunction<Light, Double, Light> write) {
        NumberField field =
                new NumberField(idOf(name), help, allowed, value -> change(name, light -> write.apply(light, value)));
        subject.follow(index, Light.class, light -> field.show(read.applyAsDouble(light)));
        form.row(name, field);
    }

    private void flag(String name, String help, Predicate<Light> read, BiFunction<Light, Boolean, Light> write) {
        CheckBox box = Controls.describe(new CheckBox(), idOf(name), help);
        box.setOnAction(event -> change(name, light -> write.apply(light, box.isSelected())));
        subject.follow(index, Light.class, light -> box.setSelected(read.test(light)));
        form.row(name, box);
    }

    private void color() {
        ColorRow row = new ColorRow(
                subject.session(),
                idOf("Color"),
                "Colour",
                "the light's colour",
                change -> subject.lightEdit(
                        "Set Colour of", index, light -> light.withColor(change.apply(light.color()))));
        subject.follow(index, Light.class, light -> row.show(light.color()));
        form.getChildren().add(row);
    }
}
