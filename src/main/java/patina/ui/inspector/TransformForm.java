package patina.ui.inspector;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.Node;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import patina.asset.Encode;
import patina.geometry.Vec3;
import patina.scene.Transform;
import patina.ui.widget.Controls;
import patina.ui.widget.NumberField;

/** The fields for an actor's position, rotation and scale. */
final class TransformForm {
    private static final List<String> AXES = List.of("x", "y", "z");

    private TransformForm() {}

    private enum Part {
        POSITION("Move", "in metres", Transform::translation),
        ROTATION("Rotate", "in degrees", Transform::rotationDegrees),
        SCALE("Scale", "as a factor other than 0", Transform::scale);

        private final String verb;
        private final String unit;

        @SuppressWarnings("ImmutableEnumChecker") // A reference to a record's accessor has no state.
        private final Function<Transform, Vec3> read;

        Part(String verb, String unit, Function<Transform, Vec3> read) {
            this.verb = verb;
            this.unit = unit;
            this.read = read;
        }

        Transform with(Transform old, int axis, double value) {
            Function<Part, Vec3> result =
                    part -> part == this ? read.apply(old).with(axis, value) : part.read.apply(old);
            return new Transform(result.apply(POSITION), result.apply(ROTATION), result.apply(SCALE));
        }
    }

    static Form of(Subject subject) {
        Form form = new Form("Transform", MaterialDesignA.AXIS_ARROW);
        for (Part part : Part.values()) {
            form.row(
                    Encode.word(part),
                    IntStream.range(0, 3)
                            .mapToObj(axis -> field(subject, part, axis))
                            .toArray(Node[]::new));
        }
        return form;
    }

    private static Node field(Subject subject, Part part, int axis) {
        String name = part.name().toLowerCase(Locale.ROOT);
        NumberField field = new NumberField(
                name + "-" + AXES.get(axis),
                Encode.word(part) + " " + AXES.get(axis).toUpperCase(Locale.ROOT) + ", " + part.unit
                        + (part == Part.SCALE ? ", other than 0" : ""),
                value -> part != Part.SCALE || value != 0,
                value -> subject.place(part.verb, old -> part.with(old, axis, value)));
        subject.follow(actor -> field.show(part.read.apply(actor.transform()).get(axis)));
        return Controls.styled(field, "axis-" + AXES.get(axis));
    }
}
