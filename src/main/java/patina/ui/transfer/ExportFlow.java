package patina.ui.transfer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import patina.asset.AssetPaths;
import patina.edit.LevelDocument;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Phrases;
import patina.project.exchange.ExportFormat;
import patina.project.exchange.LevelExport;
import patina.render.Baker;
import patina.ui.action.ActionTable;
import patina.ui.session.Job;
import patina.ui.session.Session;
import patina.ui.shell.Services;
import patina.ui.widget.Sheets;
import patina.ui.widget.Sheets.Choice;

/** File > Export: writes the open level, unsaved edits included, in the background. */
public final class ExportFlow {
    private final Session session;
    private final Services services;
    /** Where each level went last, by its path. */
    private final Map<String, Path> destinations = new HashMap<>();
    /** What the last export put into Problems, which the next one replaces. */
    private List<Finding> reported = List.of();

    private ExportFlow(Session session, Services services) {
        this.session = session;
        this.services = services;
    }

    public static void addTo(ActionTable table, Session session, Services services) {
        table.add("export", "Export…", MaterialDesignE.EXPORT, new ExportFlow(session, services)::choose)
                .keys("Shortcut+E")
                .alsoWhileTyping();
    }

    private void choose() {
        LevelDocument document = session.document();
        Path usual = session.project()
                .root()
                .resolve(AssetPaths.safeName(document.name()) + "." + ExportFormat.GLB.extension());
        services.dialogs()
                .chooseFileToExport(destinations.getOrDefault(document.file().path(), usual))
                .ifPresent(out -> {
                    if (ExportFormat.of(out.toString()).isPresent()) {
                        export(document, out);
                    } else {
                        askForFormat(document, out);
                    }
                });
    }

    /** Not every system's chooser adds the ending of the kind of file that it shows. */
    private void askForFormat(LevelDocument document, Path out) {
        services.sheets()
                .ask(
                        "Export " + out.getFileName() + " in which format?",
                        "The format's ending is added to the name, and a file that has that name is replaced.",
                        Arrays.stream(ExportFormat.values())
                                .map(format -> new Choice(
                                        "sheet-export-" + format.extension(),
                                        format.label() + " (." + format.extension() + ")",
                                        () -> export(
                                                document,
                                                out.resolveSibling(out.getFileName() + "." + format.extension()))))
                                .toArray(Choice[]::new));
    }

    private void export(LevelDocument document, Path out) {
        destinations.put(document.file().path(), out);
        LevelExport export =
                new LevelExport(document.file(), document.scene(), session.catalog(), new Baker(services::renderer));
        List<Finding> findings = new ArrayList<>();
        Job job = new Job();
        session.background()
                .runAside(
                        "Exporting " + document.name(),
                        job,
                        () -> export.write(out, findings::add, job::goOn),
                        written -> {
                            if (written) {
                                show(out, findings);
                            } else {
                                session.message().set("The export was cancelled, and nothing was written");
                            }
                        },
                        failure -> services.sheets().tell("The level was not exported", Sheets.describe(failure)));
    }

    private void show(Path out, List<Finding> findings) {
        reported.forEach(session.incidents()::remove);
        // Problems follows the others by itself, and drops them when they are mended.
        reported = findings.stream()
                .filter(finding -> finding.code() == Code.APPROXIMATED)
                .toList();
        session.incidents().addAll(reported);

        List<Finding> telling = findings.stream()
                .filter(finding -> finding.code() != Code.TYPED_FORM)
                .sorted(Comparator.comparing(
                        finding -> finding.isError() ? 0 : finding.code() == Code.APPROXIMATED ? 1 : 2))
                .toList();
        String summary = "Exported " + out.getFileName()
                + (telling.isEmpty() ? "" : " with " + Phrases.count(telling.size(), "finding"));
        session.message().set(summary + " to " + out.toAbsolutePath().getParent());
        if (!telling.isEmpty()) {
            services.sheets().tell(summary, Sheets.describe(telling));
        }
    }
}
