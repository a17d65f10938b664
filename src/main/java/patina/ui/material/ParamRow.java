package patina.ui.material;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.edit.MaterialEdits;
import patina.material.Channel;
import patina.material.Compare;
import patina.material.LinearColor;
import patina.material.MaterialDefinition;
import patina.material.MaterialField;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.ui.widget.ColorControls;
import patina.ui.widget.Controls;
import patina.ui.widget.NumberField;
import patina.ui.widget.ScrubSlider;

/** A parameter, with the controls that suit its kind. Where several materials differ, a field says "mixed". */
final class ParamRow extends FieldRow<ParamValue> {
    private final ShaderSchema.Param param;
    private final List<Consumer<List<ParamValue>>> displays = new ArrayList<>();

    ParamRow(MaterialDesk desk, ShaderSchema.Param param) {
        super(desk, new MaterialField.Param(param.name()), "param");
        this.param = param;
        switch (Standard.isOnOrOff(param) ? ParamKind.SWITCH : param.kind()) {
            case FLOAT ->
                line.getChildren()
                        .addAll(
                                slider(
                                        "slider",
                                        label(),
                                        param.min(),
                                        param.max(),
                                        value -> value.get(0),
                                        (value, number) -> ParamValue.of(number)),
                                Controls.styled(
                                        number(0, "value", label() + ", from " + param.min() + " to " + param.max()),
                                        "field-number"));
            case VEC2, VEC3, VEC4 ->
                IntStream.range(0, param.defaultValue().numbers().size())
                        .forEach(i -> line.getChildren()
                                .add(number(i, "xyzw".substring(i, i + 1), label() + " " + "XYZW".charAt(i))));
            case COLOR -> addColor();
            case CHANNEL ->
                addChoice(
                        "The channel of the map that is read", List.of(Channel.values()), Encode::word, Channel::value);
            case COMPARE ->
                addChoice(
                        "The surface stays where its alpha compares like this with the reference",
                        List.of(Compare.values()),
                        Encode::word,
                        Compare::value);
            case SWITCH -> addSwitch();
        }
    }

    private ParamValue accepted(Optional<ParamValue> value) {
        return value.flatMap(param.kind()::accept).orElse(param.defaultValue());
    }

    private Function<MaterialEdits, Map<AssetRef, MaterialDefinition>> setting(UnaryOperator<ParamValue> change) {
        return edits -> edits.set(field, value -> Optional.of(change.apply(accepted(value))));
    }

    private void commit(UnaryOperator<ParamValue> change) {
        desk.apply("Set " + label(), setting(change));
    }

    /** Has a control show the subjects' values after each change. */
    private void display(Consumer<List<ParamValue>> display) {
        displays.add(display);
    }

    private ScrubSlider slider(
            String id,
            String help,
            double min,
            double max,
            ToDoubleFunction<ParamValue> read,
            BiFunction<ParamValue, Double, ParamValue> write) {
        ScrubSlider slider = new ScrubSlider(
                getId() + "-" + id,
                help,
                min,
                max,
                number -> desk.scrub(setting(value -> write.apply(value, number))),
                number -> commit(value -> write.apply(value, number)),
                () -> desk.scrub(edits -> Map.of()));
        display(values -> slider.show(read.applyAsDouble(values.get(0))));
        return slider;
    }

    private NumberField number(int component, String id, String help) {
        NumberField field = new NumberField(
                getId() + "-" + id,
                help,
                number -> param.allows(param.defaultValue().with(component, number)),
                number -> commit(value -> value.with(component, number)));
        display(values ->
                field.show(values.stream().map(value -> value.get(component)).toList()));
        return field;
    }

    private <E extends Enum<E>> void addChoice(
            String help, List<E> options, Function<E, String> name, Function<E, ParamValue> valueOf) {
        ChoiceBox<E> choice = Controls.choice(getId() + "-value", help, options, name);
        Consumer<Optional<E>> show = Controls.onUserChoice(choice, chosen -> commit(value -> valueOf.apply(chosen)));
        display(values -> show.accept(options.stream()
                .filter(option -> Set.copyOf(values).equals(Set.of(valueOf.apply(option))))
                .findFirst()));
        line.getChildren().add(choice);
    }

    private void addColor() {
        ColorControls color = new ColorControls(
                getId(),
                label(),
                new ColorControls.Edits(
                        change -> desk.scrub(setting(keepingAlpha(change))),
                        change -> commit(keepingAlpha(change)),
                        () -> desk.scrub(edits -> Map.of())));
        color.addDetail(
                "Linear",
                number(0, "r", "Linear red, from 0. Above 1 is HDR."),
                number(1, "g", "Linear green, from 0. Above 1 is HDR."),
                number(2, "b", "Linear blue, from 0. Above 1 is HDR."),
                number(3, "a", "Alpha, from 0 to 1"));
        display(values -> color.show(values.stream().map(ParamRow::colorOf).toList()));
        line.getChildren().addAll(color.line());
        getChildren().add(color.details());
    }

    private static LinearColor colorOf(ParamValue value) {
        return new LinearColor(value.get(0), value.get(1), value.get(2));
    }

    private static UnaryOperator<ParamValue> keepingAlpha(UnaryOperator<LinearColor> change) {
        return value -> {
            LinearColor color = change.apply(colorOf(value));
            return ParamValue.of(color.red(), color.green(), color.blue(), value.get(3));
        };
    }

    private static boolean isOn(ParamValue value) {
        return value.get(0) >= 0.5;
    }

    private void addSwitch() {
        CheckBox box = Controls.describe(new CheckBox(), getId() + "-value", label());
        box.setOnAction(click -> commit(value -> ParamValue.of(box.isSelected() ? 1 : 0)));
        display(values -> {
            box.setSelected(isOn(values.get(0)));
            box.setIndeterminate(values.stream().map(ParamRow::isOn).distinct().count() > 1);
        });
        line.getChildren().add(box);
    }

    @Override
    void overrideInherited() {
        desk.apply("Override " + label(), edits -> edits.override(field, value -> Optional.of(accepted(value))));
    }

    @Override
    void show(List<Optional<ParamValue>> values) {
        List<ParamValue> shown = values.stream().map(this::accepted).toList();
        displays.forEach(display -> display.accept(shown));
    }
}
