package patina.ui.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import patina.asset.Encode;
import patina.edit.brush.BrushShape;
import patina.edit.brush.ClipTool;
import patina.edit.brush.Clipping;
import patina.edit.brush.DrawTool;
import patina.edit.brush.Rise;
import patina.edit.tool.Toolbox;
import patina.ui.session.BoundKeys;
import patina.ui.widget.Controls;
import patina.ui.widget.NumberField;

/** The options of the draw and clip tools. It floats over the picture, so that its coming moves nothing under the pointer. */
final class BrushOptions extends HBox {
    private static final PseudoClass ACTIVE = PseudoClass.getPseudoClass("active");

    private final Toolbox tools;
    private final BoundKeys keys;
    private final DrawTool draw;
    private final Runnable focusViewport;
    private final List<Runnable> followers = new ArrayList<>();

    BrushOptions(Toolbox tools, BoundKeys keys, DrawTool draw, ClipTool clip, Runnable focusViewport) {
        this.tools = tools;
        this.keys = keys;
        this.draw = draw;
        this.focusViewport = focusViewport;
        setId("brush-options");
        setMinWidth(0);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_LEFT);
        StackPane.setMargin(this, new Insets(8));
        getChildren().addAll(drawOptions(), clipOptions(clip));
        followers.add(
                () -> setVisible(tools.active().equals(draw) || tools.active().equals(clip)));
        Runnable follow = () -> followers.forEach(Runnable::run);
        tools.onChange(follow);
        follow.run();
    }

    static Ikon iconOf(BrushShape.Kind kind) {
        return switch (kind) {
            case BOX -> MaterialDesignC.CUBE_OUTLINE;
            case WEDGE -> MaterialDesignN.NETWORK_STRENGTH_OUTLINE;
            case CYLINDER -> MaterialDesignD.DATABASE_OUTLINE;
            case STAIRS -> MaterialDesignS.STAIRS;
        };
    }

    /** Takes up the draw tool with that shape. */
    void draw(BrushShape.Kind kind) {
        tools.activate(draw);
        choose(() -> draw.setShape(draw.shape().withKind(kind)));
    }

    private Node drawOptions() {
        HBox row = shownWhile(() -> tools.active().equals(draw));
        for (BrushShape.Kind kind : BrushShape.Kind.values()) {
            row.getChildren()
                    .add(choice(
                            keys.hint(
                                    Controls.button(
                                            "shape-" + lower(kind),
                                            "",
                                            iconOf(kind),
                                            kind.label() + ". A key goes to the next shape",
                                            () -> draw(kind)),
                                    "tool-next"),
                            () -> draw.shape().kind() == kind));
        }
        row.getChildren()
                .addAll(
                        shownWhile(
                                () -> true,
                                Controls.label("Height"),
                                field(
                                        "brush-height",
                                        "Height of a new brush, from " + DrawTool.LOWEST + " to "
                                                + (int) DrawTool.HIGHEST + " metres",
                                        metres -> metres >= DrawTool.LOWEST && metres <= DrawTool.HIGHEST,
                                        draw::height,
                                        draw::setHeight)),
                        shownWhile(
                                () -> draw.shape().kind() == BrushShape.Kind.CYLINDER,
                                Controls.label("Sides"),
                                counter(
                                        "brush-sides",
                                        "Sides of a cylinder",
                                        BrushShape.FEWEST_SIDES,
                                        BrushShape.MOST_SIDES,
                                        () -> draw.shape().sides(),
                                        count -> draw.setShape(draw.shape().withSides(count)))),
                        shownWhile(
                                () -> draw.shape().kind() == BrushShape.Kind.STAIRS,
                                Controls.label("Steps"),
                                counter(
                                        "brush-steps",
                                        "Steps of stairs",
                                        1,
                                        BrushShape.MOST_STEPS,
                                        () -> draw.shape().steps(),
                                        count -> draw.setShape(draw.shape().withSteps(count)))),
                        shownWhile(
                                () -> Set.of(BrushShape.Kind.WEDGE, BrushShape.Kind.STAIRS)
                                        .contains(draw.shape().kind()),
                                Controls.label("Rises"),
                                rises()));
        return row;
    }

    private Node rises() {
        ChoiceBox<Rise> box =
                Controls.choice("brush-rise", "Which way a wedge or stairs go up", List.of(Rise.values()), Rise::label);
        Controls.onUserChoice(box, rise -> choose(() -> draw.setRise(rise))).accept(Optional.of(draw.rise()));
        return box;
    }

    private Node clipOptions(ClipTool clip) {
        HBox row = shownWhile(() -> tools.active().equals(clip), Controls.label("Keep"));
        for (Clipping.Keep side : Clipping.Keep.values()) {
            String help = "Keep " + (side == Clipping.Keep.BOTH ? "both parts" : "the " + lower(side) + " part")
                    + ". A key goes to the next";
            Button button = keys.hint(
                    Controls.describe(new Button(Encode.word(side)), "keep-" + lower(side), help), "tool-next");
            button.setOnAction(event -> choose(() -> clip.setKeep(side)));
            row.getChildren().add(choice(button, () -> clip.keep() == side));
        }
        row.getChildren()
                .addAll(
                        new Separator(Orientation.VERTICAL),
                        keys.hint(
                                Controls.button(
                                        "apply-clip",
                                        "Clip",
                                        MaterialDesignC.CHECK,
                                        "Clip the selected brushes",
                                        () -> choose(clip::apply)),
                                "tool-confirm"));
        return row;
    }

    private HBox shownWhile(BooleanSupplier condition, Node... children) {
        HBox row = Controls.styled(new HBox(children), "options");
        // A field hands the focus to its row when it is done.
        row.focusedProperty().subscribe(focused -> {
            if (focused) {
                focusViewport.run();
            }
        });
        followers.add(() -> Controls.setShown(row, condition.getAsBoolean()));
        return row;
    }

    private Button choice(Button button, BooleanSupplier chosen) {
        followers.add(() -> button.pseudoClassStateChanged(ACTIVE, chosen.getAsBoolean()));
        return Controls.styled(button, "option");
    }

    private NumberField counter(String id, String help, int least, int most, IntSupplier value, IntConsumer set) {
        return field(
                id,
                help + ", from " + least + " to " + most,
                count -> count >= least && count <= most && count == Math.rint(count),
                value::getAsInt,
                count -> set.accept((int) count));
    }

    private NumberField field(
            String id, String help, DoublePredicate allowed, DoubleSupplier value, DoubleConsumer set) {
        NumberField field = new NumberField(id, help, allowed, number -> {
            set.accept(number);
            followers.forEach(Runnable::run);
        });
        field.setPromptText("");

        followers.add(() -> field.show(value.getAsDouble()));
        return field;
    }

    /** Makes a change, has the marks drawn again, and gives the keys back to the tool. */
    private void choose(Runnable change) {
        change.run();
        tools.leave();
        focusViewport.run();
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
