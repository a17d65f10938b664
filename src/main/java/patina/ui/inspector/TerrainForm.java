package patina.ui.inspector;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.edit.AssetDrag;
import patina.project.Catalog;
import patina.scene.Scene;
import patina.scene.Terrain;
import patina.ui.drag.DropSite;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.NumberField;

/** The heightmap and the measures of a terrain. */
record TerrainForm(Subject subject, int index) {
    private static final String LENGTHS = ", " + Terrain.MIN_LENGTH + " to " + (int) Terrain.MAX_LENGTH;

    private static boolean isLength(double metres) {
        return metres >= Terrain.MIN_LENGTH && metres <= Terrain.MAX_LENGTH;
    }

    Form build(Terrain terrain, AssetPicker picker) {
        Form form = new Form("Terrain", Icons.of(terrain));
        addHeightmap(form, picker);
        form.row(
                "Size",
                field(
                        "width",
                        "Metres along X" + LENGTHS,
                        TerrainForm::isLength,
                        Terrain::width,
                        (old, value) -> old.withSize(value, old.depth(), old.height())),
                field(
                        "depth",
                        "Metres along Z" + LENGTHS,
                        TerrainForm::isLength,
                        Terrain::depth,
                        (old, value) -> old.withSize(old.width(), value, old.height())));
        form.row(
                "Height",
                field(
                        "height",
                        "Metres from black to white, 0 to " + (int) Terrain.MAX_LENGTH,
                        value -> value >= 0 && value <= Terrain.MAX_LENGTH,
                        Terrain::height,
                        (old, value) -> old.withSize(old.width(), old.depth(), value)));
        form.row(
                "Resolution",
                field(
                        "resolution",
                        "Squares along each side, 1 to " + Terrain.MAX_RESOLUTION,
                        value -> value >= 1 && value <= Terrain.MAX_RESOLUTION && value == Math.rint(value),
                        Terrain::resolution,
                        (old, value) -> old.withResolution(value.intValue())));
        form.row(
                "Tile",
                field(
                        "tile",
                        "Metres that one repeat of a texture covers" + LENGTHS,
                        TerrainForm::isLength,
                        Terrain::tile,
                        Terrain::withTile));
        return form;
    }

    private void addHeightmap(Form form, AssetPicker picker) {
        Session session = subject.session();
        Hyperlink link = Controls.describe(
                new Hyperlink(),
                "terrain-heightmap",
                "Reveal the heightmap in the Asset Browser. Drop a texture here to replace it.");
        link.setMnemonicParsing(false);
        Button choose = Controls.button(
                "terrain-choose",
                "",
                MaterialDesignI.IMAGE_SEARCH_OUTLINE,
                "Choose another heightmap",
                () -> picker.pickTexture("Choose a heightmap", session.catalog(), this::use));
        form.row("Heights", link, Controls.spacer(), choose);
        DropSite.install(link.getParent(), (drag, pointer) -> offer(drag));
        Label flat = Controls.paragraph(
                "The heightmap is missing or cannot be read, so the ground is flat. Problems says why.", "hint");
        form.getChildren().add(flat);
        subject.follow(index, Terrain.class, terrain -> {
            Catalog catalog = session.catalog();
            link.setText(catalog.nameOf(terrain.heightmap()));
            link.setOnAction(
                    event -> catalog.registry().find(terrain.heightmap()).ifPresent(session.locateRequests()::send));
            Controls.setShown(
                    flat,
                    catalog.heightmap(terrain.heightmap()).isEmpty() && !catalog.awaitsHeightmap(terrain.heightmap()));
        });
    }

    private DropSite.Offer offer(AssetDrag drag) {
        drag.leave();
        AssetEntry asset = drag.asset();
        Session session = subject.session();
        if (asset.kind() != AssetKind.TEXTURE) {
            return DropSite.Offer.refused("A heightmap is a texture. Drop a material on the ground itself.");
        }
        Scene scene = session.document().scene();
        if (scene.actor(subject.id()).orElseThrow().components().get(index) instanceof Terrain terrain
                && session.catalog().registry().find(terrain.heightmap()).equals(Optional.of(asset))) {
            return DropSite.Offer.refused(asset.name() + " is the heightmap already.");
        }
        return scene.hierarchy()
                .lockReason(subject.id())
                .map(DropSite.Offer::refused)
                .orElseGet(() -> DropSite.Offer.accepted(
                        "Heightmap", "Shape the ground by " + asset.name(), () -> use(asset.ref())));
    }

    private void use(AssetRef image) {
        subject.change("Set heightmap of", index, Terrain.class, old -> old.withHeightmap(image));
    }

    private NumberField field(
            String name,
            String help,
            DoublePredicate allowed,
            ToDoubleFunction<Terrain> read,
            BiFunction<Terrain, Double, Terrain> write) {
        NumberField field = new NumberField(
                "terrain-" + name,
                help,
                allowed,
                value -> subject.change("Set " + name + " of", index, Terrain.class, old -> write.apply(old, value)));
        subject.follow(index, Terrain.class, terrain -> field.show(read.applyAsDouble(terrain)));
        return field;
    }
}
