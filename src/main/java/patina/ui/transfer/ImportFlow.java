package patina.ui.transfer;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import patina.asset.AssetEntry;
import patina.finding.Finding;
import patina.finding.Phrases;
import patina.project.Catalog;
import patina.project.exchange.Importer;
import patina.project.exchange.MapImport;
import patina.ui.session.Session;
import patina.ui.shell.Services;
import patina.ui.widget.Sheets;
import patina.ui.widget.Sheets.Choice;

/** Imports files that were chosen in a dialog or dropped from the desktop. */
public record ImportFlow(Session session, Services services) {
    /** More than this would push a sheet's buttons off the screen. */
    private static final int MOST_LISTED = 4;

    public void choose() {
        run(services.dialogs().chooseFilesToImport());
    }

    public void chooseFolder() {
        services.dialogs()
                .chooseFolder("Choose a folder of images or models")
                .ifPresent(folder -> run(List.of(folder)));
    }

    /** Lets files be dropped from the desktop onto the node. */
    public void acceptDropsOn(Node node) {
        node.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        node.setOnDragDropped(event -> {
            run(event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(true);
        });
    }

    /** Each map has its own questions, so they come first and one by one. */
    private void run(List<Path> files) {
        Optional<Path> map = files.stream().filter(MapImport::isMap).findFirst();
        if (map.isPresent()) {
            List<Path> rest =
                    files.stream().filter(file -> !file.equals(map.get())).toList();
            new MapImportFlow(session, services, map.get(), () -> run(rest)).start();
            return;
        }
        session.background()
                .runLong(
                        "Looking at the files",
                        headway -> {
                            Catalog catalog = session.project().refresh(headway);
                            return headway.await(() -> Importer.clashesOf(files, catalog));
                        },
                        clashes -> settle(files, clashes),
                        failure -> refuse(List.of(failure)),
                        session.message()::set);
    }

    private void settle(List<Path> files, List<String> clashes) {
        if (!clashes.isEmpty()) {
            services.sheets()
                    .ask(
                            "The project has " + Phrases.count(clashes.size(), "asset") + " of the same name",
                            clashes.stream().limit(MOST_LISTED).collect(Collectors.joining("\n"))
                                    + "\n\n"
                                    + "Reimport replaces the content and keeps everything that uses it. The old file"
                                    + " goes to .patina/backups.",
                            new Choice("sheet-reimport", "Reimport", () -> run(files, Importer.Clash.REIMPORT)),
                            new Choice("sheet-keep-both", "Keep Both", () -> run(files, Importer.Clash.KEEP_BOTH)));
        } else if (!files.isEmpty()) {
            run(files, Importer.Clash.KEEP_BOTH);
        }
    }

    private void run(List<Path> files, Importer.Clash onClash) {
        session.background()
                .runLong(
                        "Importing",
                        headway -> Importer.run(session.project(), files, onClash, headway),
                        this::show,
                        failure -> refuse(List.of(failure)),
                        session.message()::set);
    }

    private void show(Importer.Result result) {
        session.refresh();
        session.syncCatalog();
        List<AssetEntry> materials = result.materials();
        List<AssetEntry> assets = materials.isEmpty()
                ? result.imported().stream().map(Importer.Imported::asset).toList()
                : materials;
        if (!assets.isEmpty()) {
            long warnings = result.findings().stream()
                    .filter(finding -> !finding.isError())
                    .count();
            session.locateRequests().send(assets.get(assets.size() - 1));
            session.message()
                    .set("Imported "
                            + (assets.size() == 1
                                    ? assets.get(0).name()
                                    : Phrases.count(result.imported().size(), "file"))
                            + (materials.isEmpty() ? "" : " as " + Phrases.count(materials.size(), "material"))
                            + (warnings == 0 ? "" : " with " + Phrases.count(warnings, "warning") + " in Problems")
                            + ". Drag from the Asset Browser into the viewport.");
        }
        session.copiedFiles()
                .setAll(result.imported().stream()
                        .flatMap(each -> each.copied().stream())
                        .toList());
        refuse(result.findings().stream().filter(Finding::isError).toList());
    }

    private void refuse(List<Finding> errors) {
        if (!errors.isEmpty()) {
            session.incidents().addAll(errors);
            services.sheets().tell("The import had " + Phrases.count(errors.size(), "error"), Sheets.describe(errors));
        }
    }
}
