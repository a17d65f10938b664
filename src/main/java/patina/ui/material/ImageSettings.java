package patina.ui.material;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import patina.asset.AssetEntry;
import patina.asset.Encode;
import patina.material.Sampling;
import patina.project.MaterialStore;
import patina.project.TextureMeta;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** The sheet for an image's sidecar. Its settings reach every material that uses the image, and are saved at once. */
public record ImageSettings(Session session, Sheets sheets) {
    public void edit(AssetEntry texture) {
        TextureMeta old = session.catalog().settingsOf(texture);
        ChoiceBox<TextureMeta.ColorSpace> space = Controls.choice(
                "texture-color-space",
                "How the texels are decoded",
                List.of(TextureMeta.ColorSpace.values()),
                each -> switch (each) {
                    case AUTO -> "By the slot's role";
                    case SRGB -> "sRGB";
                    case LINEAR -> "Linear";
                });
        ChoiceBox<Sampling.Wrap> wrap = Controls.choice(
                "texture-wrap", "What lies outside the image", List.of(Sampling.Wrap.values()), Encode::word);
        ChoiceBox<TextureMeta.Filter> filter = Controls.choice(
                "texture-filter",
                "Nearest keeps texels sharp up close",
                List.of(TextureMeta.Filter.values()),
                Encode::word);
        CheckBox flip = Controls.describe(
                new CheckBox("Flip green (a DirectX normal map)"),
                "texture-flip-green",
                "For normal maps whose green points down");
        space.setValue(old.colorSpace());
        wrap.setValue(old.wrap());
        filter.setValue(old.filter());
        flip.setSelected(old.flipGreen());
        Stream.of(space, wrap, filter).forEach(box -> box.setMaxWidth(Double.MAX_VALUE));
        GridPane rows = new GridPane(10, 8);
        rows.addRow(0, Controls.label("Colour space"), space);
        rows.addRow(1, Controls.label("Wrap"), wrap);
        rows.addRow(2, Controls.label("Filter"), filter);
        rows.add(flip, 1, 3);
        Label note = Controls.paragraph(
                "These belong to " + texture.path() + ", so they reach everything that uses it. By role, colour slots"
                        + " read sRGB, and normal and data slots read linear.",
                "hint");
        Runnable save = () ->
                save(texture, new TextureMeta(space.getValue(), wrap.getValue(), filter.getValue(), flip.isSelected()));
        sheets.show(
                        "Settings of " + texture.name(),
                        new VBox(12, rows, note),
                        "Cancel",
                        new Sheets.Choice("sheet-accept", "Save", save))
                .get(0)
                .requestFocus();
    }

    private void save(AssetEntry texture, TextureMeta settings) {
        session.background()
                .run(
                        "Saving " + texture.name(),
                        () -> {
                            new MaterialStore(session.project()).saveSettings(texture, settings);
                            return texture;
                        },
                        saved -> {
                            session.syncCatalog();
                            session.message().set("Saved the settings of " + texture.name());
                        },
                        failure -> sheets.tell("The settings were not saved", Sheets.describe(failure)));
    }
}
