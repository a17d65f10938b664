package patina.ui.material;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.HBox;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.edit.MaterialEdits;
import patina.material.Material;
import patina.project.Catalog;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;

/** Picks the shader of the open Materials, and opens its code. An instance can only open its base's. */
final class ShaderChoice extends HBox {
    /** {@code schema} is empty for the standard shader. */
    private record Option(String label, Optional<AssetEntry> schema) {}

    private static final Option STANDARD = new Option("Standard shader", Optional.empty());

    private final ChoiceBox<Option> box =
            Controls.choice("material-shader", "The shader that draws this material", List.of(STANDARD), Option::label);
    private final Consumer<Optional<Option>> show;
    private final Button open;

    ShaderChoice(MaterialDesk desk) {
        getStyleClass().addAll("field-line", "shader-choice");
        show = Controls.onUserChoice(
                box, chosen -> desk.apply("Change shader", edits -> edits.withShader(chosen.schema())));
        open = Controls.button(
                "material-open-shader",
                "",
                Icons.of(AssetKind.SCHEMA),
                "Open the shader",
                () -> box.getValue().schema().ifPresent(desk.session().openRequests()::send));
        getChildren().addAll(box, open);
    }

    void refresh(MaterialEdits edits, boolean readOnly) {
        Catalog catalog = edits.catalog();
        List<Option> options = Stream.concat(
                        Stream.of(STANDARD), catalog.shaderStatuses().stream().map(status -> optionOf(status.schema())))
                .toList();
        if (!options.equals(box.getItems())) {
            show.accept(Optional.empty());
            box.getItems().setAll(options);
        }
        List<Optional<Option>> used = edits.definitions().stream()
                .map(definition -> catalog.baseOf(definition).flatMap(base -> optionOf(base, catalog)))
                .distinct()
                .toList();
        Optional<Option> shown = used.size() == 1 ? used.get(0) : Optional.empty();
        show.accept(shown);
        Controls.setShown(box, !readOnly && !edits.anyInstance());
        Controls.setShown(open, shown.flatMap(Option::schema).isPresent());
    }

    private static Optional<Option> optionOf(Material material, Catalog catalog) {
        AssetRef shader = material.shader();
        return shader == null
                ? Optional.of(STANDARD)
                : catalog.shaderStatus(shader).map(status -> optionOf(status.schema()));
    }

    private static Option optionOf(AssetEntry schema) {
        return new Option(schema.name(), Optional.of(schema));
    }
}
