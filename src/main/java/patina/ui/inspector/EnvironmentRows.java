package patina.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import patina.edit.Edit;
import patina.edit.LookSwitch;
import patina.material.LinearColor;
import patina.scene.Environment;
import patina.scene.Scene;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.NumberField;
import patina.ui.widget.ScrubSlider;

/** Makes the controls that follow and change the level's environment. */
final class EnvironmentRows {
    /** What may be typed, and the part of that which a slider covers. */
    record Range(double least, double most, double sliderLeast, double sliderMost) {
        static Range of(double least, double most) {
            return new Range(least, most, least, most);
        }

        boolean isFromZero() {
            return least == 0 && most == Double.MAX_VALUE;
        }

        static Range fromZero(double sliderMost) {
            return new Range(0, Double.MAX_VALUE, 0, sliderMost);
        }
    }

    private final Session session;
    private final List<Consumer<Environment>> followers = new ArrayList<>();

    EnvironmentRows(Session session) {
        this.session = session;
    }

    void follow(Consumer<Environment> follower) {
        followers.add(follower);
    }

    void show(Environment environment) {
        followers.forEach(follower -> follower.accept(environment));
    }

    /** {@code setting} is its name in words, such as "fog density". */
    void change(String setting, UnaryOperator<Environment> change) {
        session.apply(new Edit("Set " + setting, changed(change)));
    }

    private Scene changed(UnaryOperator<Environment> change) {
        Scene scene = session.document().scene();
        return scene.withEnvironment(change.apply(scene.environment()));
    }

    static String idOf(String setting) {
        return "environment-" + setting.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    /** A form with a check box beside its title. */
    Form switched(String title, LookSwitch part, String help) {
        Form form = new Form(title, Icons.of(part));
        CheckBox box = Controls.describe(new CheckBox(), "environment-" + part.id() + "-enabled", help);
        box.setOnAction(event -> session.apply(part.flipped(session.document().scene())));
        follow(environment -> {
            box.setSelected(part.isOn(environment));
            box.setDisable(!part.isAvailable(environment));
        });
        form.getChildren()
                .setAll(Controls.styled(new HBox(form.getChildren().get(0), Controls.spacer(), box), "form-row"));
        return form;
    }

    /** Adds a row that is there only while it has an effect. */
    void row(Form form, Predicate<Environment> shown, String label, Node... controls) {
        form.row(label, controls);
        Node row = controls[0].getParent();
        follow(environment -> Controls.setShown(row, shown.test(environment)));
    }

    /** A slider, whose drag is previewed and then recorded as one step, and a field. */
    Node[] number(
            String setting,
            String help,
            Range range,
            ToDoubleFunction<Environment> read,
            BiFunction<Environment, Double, Environment> write) {
        DoubleConsumer commit = value -> change(setting, environment -> write.apply(environment, value));
        NumberField field = Controls.styled(
                new NumberField(
                        idOf(setting),
                        range.isFromZero() ? help + ". 0 or more." : help,
                        value -> value >= range.least() && value <= range.most(),
                        commit),
                "field-number");
        ScrubSlider slider = new ScrubSlider(
                idOf(setting) + "-slider",
                help,
                range.sliderLeast(),
                range.sliderMost(),
                value -> session.document().preview(changed(environment -> write.apply(environment, value))),
                commit,
                () -> {
                    session.document().preview(null);
                    show(session.document().scene().environment());
                });
        follow(environment -> {
            field.show(read.applyAsDouble(environment));
            slider.show(read.applyAsDouble(environment));
        });
        return new Node[] {slider, field};
    }

    ColorRow color(
            String setting,
            String label,
            Function<Environment, LinearColor> read,
            BiFunction<Environment, LinearColor, Environment> write) {
        ColorRow row = new ColorRow(
                session,
                idOf(setting),
                label,
                "the " + setting,
                change -> new Edit("Set " + setting, changed(now -> write.apply(now, change.apply(read.apply(now))))));
        follow(environment -> row.show(read.apply(environment)));
        return row;
    }
}
