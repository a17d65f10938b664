package patina.ui.shader;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;
import patina.material.ShaderSchema;
import patina.surface.Highlighter;
import patina.ui.widget.Controls;

/** What an evaluator can name: the schema's lanes and samples, then the ABI's members. A click writes one. */
final class NamesList extends ScrollPane {
    private final FlowPane names = Controls.styled(new FlowPane(), "shader-names");
    private final Consumer<String> insert;
    private final Label noCode = Controls.paragraph("", "placeholder");
    private @Nullable ShaderSchema builtFor;

    NamesList(Consumer<String> insert) {
        this.insert = insert;
        setId("shader-names");
        setContent(names);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    /** Without an evaluator's text there is nowhere to write a name, and {@code reason} says why. */
    void showNone(String reason) {
        noCode.setText(reason);
        setContent(noCode);
    }

    void show(ShaderSchema schema) {
        setContent(names);
        if (schema.equals(builtFor)) {
            return;
        }
        builtFor = schema;
        names.getChildren().clear();
        heading("params.lanes", schema.params().isEmpty());
        for (int lane = 0; lane < schema.params().size(); lane++) {
            ShaderSchema.Param param = schema.params().get(lane);
            String components =
                    switch (param.kind()) {
                        case FLOAT, CHANNEL, SWITCH, COMPARE -> ".x";
                        case VEC2 -> ".xy";
                        case VEC3 -> ".xyz";
                        case VEC4, COLOR -> "";
                    };
            add("shader-lane-" + lane, lane + " " + param.name(), "params.lanes[" + lane + "]" + components);
        }
        heading("samples.values", schema.textures().isEmpty());
        for (int sample = 0; sample < schema.textures().size(); sample++) {
            add(
                    "shader-sample-" + sample,
                    sample + " " + schema.textures().get(sample).name(),
                    "samples.values[" + sample + "]");
        }
        heading("input", false);
        Highlighter.inputMembers().forEach(member -> add("shader-input-" + member, member, "input." + member));
        heading("Surface", false);
        Highlighter.surfaceMembers().forEach(member -> add("shader-surface-" + member, member, member));
    }

    private void heading(String text, boolean isEmpty) {
        Label heading = Controls.label(text + (isEmpty ? ": the schema has none" : ""), "hint");
        heading.prefWidthProperty().bind(widthProperty().subtract(30));
        names.getChildren().add(heading);
    }

    private void add(String id, String text, String code) {
        Button button = Controls.describe(new Button(text), id, "Write " + code);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> insert.accept(code));
        names.getChildren().add(button);
    }
}
