package patina.ui.material;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.edit.MaterialEdits;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.RenderState;
import patina.material.ShaderSchema;
import patina.material.StockShader;
import patina.ui.widget.Controls;
import patina.ui.widget.NumberField;
import patina.ui.widget.ScrubSlider;

/** Opaque, Cutout or Alpha Blend, the cutoff and Double Sided. An instance shows its base's, and cannot change them. */
final class RenderStateRows extends VBox {
    private final Consumer<Optional<RenderState.Alpha>> showAlpha;
    private final Label note = Controls.paragraph("", "hint");
    private boolean customEvaluator;
    private Optional<RenderState.Alpha> shown = Optional.empty();
    private final ScrubSlider cutoffSlider;
    private final NumberField cutoff;
    private final HBox cutoffLine;
    private final CheckBox doubleSided =
            Controls.describe(new CheckBox(), "state-double-sided", "Draw the back of each face too");

    RenderStateRows(MaterialDesk desk) {
        getStyleClass().add("fields");
        ChoiceBox<RenderState.Alpha> alpha = Controls.choice(
                "state-alpha",
                "Cutout makes holes where alpha is below the cutoff. Alpha Blend mixes with what lies behind",
                List.of(RenderState.Alpha.values()),
                each -> each == RenderState.Alpha.BLEND ? "Alpha Blend" : Encode.word(each));
        showAlpha = Controls.onUserChoice(alpha, chosen -> choose(desk, chosen));
        alpha.setOnShown(event -> disableBlendIn(alpha));
        note.setId("state-alpha-note");
        DoubleFunction<Function<MaterialEdits, Map<AssetRef, MaterialDefinition>>> withCutoff =
                value -> edits -> edits.withRenderState(old -> new RenderState(old.alpha(), value, old.doubleSided()));
        DoubleConsumer commit = value -> desk.apply("Set Cutoff", withCutoff.apply(value));
        cutoffSlider = new ScrubSlider(
                "state-cutoff-slider",
                "Cutoff",
                0,
                1,
                value -> desk.scrub(withCutoff.apply(value)),
                commit,
                () -> desk.scrub(edits -> Map.of()));
        cutoff = Controls.styled(
                new NumberField("state-cutoff", "Cutoff, from 0 to 1", value -> value >= 0 && value <= 1, commit),
                "field-number");
        cutoffLine = line("Cutoff", cutoffSlider, cutoff);
        doubleSided.setOnAction(event -> desk.apply(
                "Set Double Sided",
                edits -> edits.withRenderState(
                        old -> new RenderState(old.alpha(), old.cutoff(), doubleSided.isSelected()))));
        getChildren().addAll(line("Alpha", alpha), note, cutoffLine, line("Double sided", doubleSided));
    }

    /** The arrow keys reach a choice that the list has disabled. */
    private void choose(MaterialDesk desk, RenderState.Alpha chosen) {
        if (chosen == RenderState.Alpha.BLEND && customEvaluator) {
            Platform.runLater(() -> showAlpha.accept(shown));
        } else {
            desk.apply(
                    "Set Alpha",
                    edits -> edits.withRenderState(old -> new RenderState(chosen, old.cutoff(), old.doubleSided())));
        }
    }

    /** A choice box does not hand out its list, which is a window of its own while it is open. */
    private void disableBlendIn(ChoiceBox<RenderState.Alpha> box) {
        for (Window window : Window.getWindows()) {
            if (window instanceof ContextMenu list && box.equals(list.getOwnerNode())) {
                list.getItems()
                        .get(box.getItems().indexOf(RenderState.Alpha.BLEND))
                        .setDisable(customEvaluator);
            }
        }
    }

    private static HBox line(String name, Node... controls) {
        HBox line = Controls.styled(
                new HBox(Controls.styled(new Region(), "field-lead"), Controls.label(name, "field-name")),
                "field-line");
        line.getChildren().addAll(controls);
        return line;
    }

    void refresh(MaterialEdits edits) {
        List<RenderState> states = edits.definitions().stream()
                .map(each ->
                        edits.catalog().baseOf(each).map(Material::renderState).orElse(RenderState.DEFAULT))
                .toList();
        RenderState first = states.get(0);
        setDisable(edits.anyInstance());
        shown = Optional.of(first.alpha()).filter(alpha -> states.stream().allMatch(state -> state.alpha() == alpha));
        showAlpha.accept(shown);
        List<ShaderSchema> schemas = edits.definitions().stream()
                .flatMap(each -> edits.catalog().baseOf(each).flatMap(edits.catalog()::schemaOf).stream())
                .toList();
        customEvaluator = schemas.stream().anyMatch(schema -> schema.evaluator() != null);
        boolean ownTest =
                !schemas.isEmpty() && schemas.stream().allMatch(schema -> schema.stock() == StockShader.ALPHA_TEST);
        note.setText(
                customEvaluator
                        ? "Alpha Blend is for stock shaders: a custom evaluator can only cut out."
                        : "This shader makes its own holes, by Compare and Reference.");
        Controls.setShown(note, customEvaluator || ownTest);
        cutoffLine.setDisable(ownTest || states.stream().noneMatch(state -> state.alpha() == RenderState.Alpha.CUTOUT));
        cutoffSlider.show(first.cutoff());
        cutoff.show(states.stream().map(RenderState::cutoff).toList());
        doubleSided.setSelected(first.doubleSided());
        doubleSided.setIndeterminate(states.stream().anyMatch(state -> state.doubleSided() != first.doubleSided()));
    }
}
