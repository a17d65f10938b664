package patina.ui.material;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.edit.MaterialDraft;
import patina.material.MaterialField;
import patina.material.ResolvedTexture;
import patina.material.ShaderSchema;
import patina.material.TextureRole;
import patina.project.Catalog;
import patina.ui.drag.DropSite;
import patina.ui.session.Session;
import patina.ui.widget.AssetItem;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.Menus;
import patina.ui.widget.Thumbnail;
import patina.ui.widget.Thumbnails;

/** A texture slot. It takes a texture from the project-wide picker or by a drop, and says how it is decoded. */
final class TextureRow extends FieldRow<AssetRef> {
    private final TextureRole role;
    private final AssetPicker picker;
    private final Thumbnail thumbnail;
    private final Label name = Controls.label("");
    private final Label note = Controls.label("", "tile-kind");
    private final Button pick;
    private final Button settings;
    private final Button clear;
    private Optional<AssetEntry> imageFile = Optional.empty();

    TextureRow(MaterialCommands commands, ShaderSchema.TextureSlot slot, Thumbnails thumbnails, AssetPicker picker) {
        super(commands.desk(), new MaterialField.Texture(slot.name()), "texture");
        this.role = slot.role();
        this.picker = picker;
        thumbnail = new Thumbnail(thumbnails, 28);
        pick = Controls.styled(Controls.describe(new Button(), getId() + "-pick", help()), "texture-pick");
        pick.setGraphic(Controls.styled(new HBox(thumbnail, new VBox(name, note)), "row"));
        pick.setOnAction(event -> pick());
        pick.setMaxWidth(Double.MAX_VALUE);
        pick.setMinWidth(0);
        pick.setPrefWidth(60);
        HBox.setHgrow(pick, Priority.ALWAYS);
        settings = Controls.button(
                getId() + "-settings",
                "",
                MaterialDesignC.COG_OUTLINE,
                "Colour space, wrap, filter and green flip of this image",
                () -> imageFile.ifPresent(new ImageSettings(desk.session(), commands.sheets())::edit));
        clear = Controls.button(
                getId() + "-clear",
                "",
                MaterialDesignC.CLOSE,
                "Empty the slot. On an instance, remove the override.",
                () -> unset("Clear"));
        line.getChildren().addAll(pick, settings, clear);
        Menus.attach(
                this,
                () -> List.of(
                        Menus.itemFor(pick, "Choose a Texture…"),
                        Menus.itemFor(settings, "Image Settings…"),
                        Menus.itemFor(clear, "Clear")));
        DropSite.install(this, (drag, pointer) -> {
            drag.leave();
            AssetEntry asset = drag.asset();
            if (asset.kind() != AssetKind.TEXTURE) {
                return DropSite.Offer.refused("This slot takes only textures.");
            }
            if (holds(asset)) {
                return DropSite.Offer.refused("This slot already has " + asset.name() + ".");
            }
            return DropSite.Offer.accepted(desk.title() + " › " + label(), "Use " + asset.name(), () -> {
                assign(asset.ref());
                pick.requestFocus();
            });
        });
    }

    private String help() {
        return "Pick the " + label() + " texture, or drag one here";
    }

    private boolean holds(AssetEntry texture) {
        return desk.edits().stream()
                .allMatch(edits -> edits.definitions().stream()
                        .allMatch(each -> field.in(each)
                                .flatMap(edits.catalog().registry()::find)
                                .equals(Optional.of(texture))));
    }

    private void assign(AssetRef texture) {
        desk.apply("Set " + label() + " texture", edits -> edits.set(field, old -> Optional.of(texture)));
    }

    void pick() {
        Session session = desk.session();
        Optional<MaterialDraft> askedFor = desk.draft();
        session.loadModels(
                session.catalog().registry().entries().stream()
                        .filter(entry -> entry.kind() == AssetKind.MODEL)
                        .toList(),
                () -> {
                    if (desk.draft().equals(askedFor)) {
                        picker.pickTexture(label() + " texture of " + desk.title(), session.catalog(), this::assign);
                    }
                });
    }

    /** Where the base's slot is empty there is nothing to store, so the picker opens. */
    @Override
    void overrideInherited() {
        boolean anyEmpty = desk.edits().stream()
                .anyMatch(edits -> edits.definitions().stream()
                        .anyMatch(each -> edits.effective(each, field).isEmpty()));
        desk.apply("Override " + label() + " texture", edits -> edits.override(field, UnaryOperator.identity()));
        if (anyEmpty) {
            pick();
        }
    }

    @Override
    void show(List<Optional<AssetRef>> values) {
        Catalog catalog = desk.session().catalog();
        boolean mixed = values.stream()
                        .map(value -> value.flatMap(ref -> catalog.texture(ref, role)))
                        .distinct()
                        .count()
                > 1;
        Optional<AssetRef> ref = values.get(0).filter(first -> !mixed);
        Optional<ResolvedTexture> texture = ref.flatMap(present -> catalog.texture(present, role));
        imageFile = ref.flatMap(catalog.registry()::find).filter(entry -> entry.kind() == AssetKind.TEXTURE);
        thumbnail.show(texture.map(ResolvedTexture::image));
        name.setText(mixed ? "mixed" : ref.map(catalog::nameOf).orElse("None"));
        Optional<AssetEntry> file = ref.flatMap(catalog.registry()::find);
        pick.getTooltip()
                .setText(file.map(AssetEntry::path)
                                .or(() -> ref.map(AssetRef::path))
                                .map(path -> path + "\n")
                                .orElse("")
                        + help());
        boolean srgb = texture.map(ResolvedTexture::srgb).orElse(role == TextureRole.COLOR);
        String decoding = srgb ? "sRGB" : "Linear";
        if (ref.isPresent() && file.isEmpty()) {
            showNote("Missing", Controls.styled(new FontIcon(MaterialDesignC.CLOSE_CIRCLE), "is-error"));
        } else if (srgb != (role == TextureRole.COLOR)) {
            showNote(
                    decoding + ", against the slot's role",
                    Controls.styled(new FontIcon(MaterialDesignA.ALERT), "is-warning"));
        } else {
            showNote(
                    decoding
                            + imageFile
                                    .flatMap(AssetItem::setOf)
                                    .map(set -> " · " + set)
                                    .orElse(""),
                    null);
        }
        settings.setDisable(imageFile.isEmpty());
        clear.setDisable(desk.edits().stream()
                .flatMap(edits -> edits.definitions().stream())
                .noneMatch(each -> field.in(each).isPresent()));
    }

    private void showNote(String text, @Nullable Node icon) {
        note.setText(text);
        note.setGraphic(icon);
    }
}
