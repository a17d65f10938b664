package patina.ui.command;

import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import patina.asset.AssetEntry;
import patina.finding.Phrases;
import patina.project.starter.MaterialPacker;
import patina.project.starter.StockLibrary;
import patina.ui.action.ActionTable;
import patina.ui.session.Session;
import patina.ui.widget.Sheets;

/** The actions that come with the stock shaders: adding them, packing a material's maps, and playing water. */
public record StockCommands(Session session, Sheets sheets) {
    public void addTo(ActionTable table) {
        table.add("add-stock-shaders", "Add Stock Shaders", MaterialDesignP.PALETTE_SWATCH_OUTLINE, this::addLibrary);
        table.add(
                        "pack-maps",
                        "Pack Maps…",
                        MaterialDesignL.LAYERS_TRIPLE_OUTLINE,
                        () -> session.dockSelection().lead().ifPresent(this::askToPack))
                .enabledWhen(
                        session.dockSelection()
                                .assets()
                                .map(assets -> assets.size() == 1
                                        && assets.get(0).kind().isMaterial()),
                        Needs.MATERIAL);
        table.add("play-materials", "Play Material Animation", MaterialDesignW.WAVES, this::togglePlaying)
                .titled(session.playback()
                        .map(playback -> (playback.materialsPlay() ? "Pause" : "Play") + " Material Animation"));
    }

    private void togglePlaying() {
        session.playback().set(session.playback().get().togglingMaterials());
        session.message()
                .set(
                        session.playback().get().materialsPlay()
                                ? "Materials are playing. View > Pause Material Animation stops them."
                                : "Materials are paused");
    }

    private void addLibrary() {
        session.background()
                .run(
                        "Adding the stock shaders",
                        () -> StockLibrary.addTo(session.project()),
                        added -> {
                            session.syncCatalog();
                            session.message()
                                    .set(
                                            added.isEmpty()
                                                    ? "The project has every stock shader already."
                                                    : "Added " + Phrases.count(added.size(), "stock shader")
                                                            + ", with materials in " + StockLibrary.MATERIALS);
                        },
                        failure -> sheets.tell("Nothing was added", Sheets.describe(failure)));
    }

    private void askToPack(AssetEntry material) {
        Optional<String> obstacle = MaterialPacker.obstacle(session.catalog().onDisk(), material);
        if (obstacle.isPresent()) {
            sheets.tell("The maps of " + material.name() + " cannot be packed", obstacle.get());
            return;
        }
        sheets.ask(
                "Pack the maps of " + material.name() + "?",
                "Its saved normal, roughness and metallic maps become one new image, which a new Material uses with the"
                        + " packed shader. The originals stay as they are.",
                new Sheets.Choice("sheet-accept", "Pack", () -> pack(material)));
    }

    private void pack(AssetEntry material) {
        session.background()
                .runLong(
                        "Packing the maps of " + material.name(),
                        headway -> new MaterialPacker(session.project(), headway).pack(material),
                        made -> {
                            session.syncCatalog();
                            session.dockSelection().showMade(List.of(made.material()));
                            session.message()
                                    .set("Created " + made.image().path() + " and "
                                            + made.material().path());
                        },
                        failure -> sheets.tell("The maps were not packed", Sheets.describe(failure)),
                        session.message()::set);
    }
}
