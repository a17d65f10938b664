package patina.ui.texture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import patina.asset.AssetEntry;
import patina.asset.AssetRegistry;
import patina.edit.LevelDocument;
import patina.edit.texture.OpenReplacements;
import patina.finding.FindingException;
import patina.finding.Phrases;
import patina.project.upkeep.Replacements;
import patina.scene.Look;
import patina.scene.file.LevelFile;
import patina.ui.session.Session;
import patina.ui.widget.Sheets;
import patina.ui.widget.Thumbnails;

/** Replace Material, and the revert of one that reached the whole project. */
public final class ReplaceCommands {
    private static final int MOST_PATHS_NAMED = 12;

    private final Session session;
    private final Sheets sheets;
    private final Thumbnails thumbnails;

    private final OpenReplacements open = new OpenReplacements();

    /** Work on the project's files, given those of the open documents. */
    private interface Work {
        Replacements.Result run(Replacements replacements, List<LevelFile> open) throws FindingException;
    }

    public ReplaceCommands(Session session, Sheets sheets, Thumbnails thumbnails) {
        this.session = session;
        this.sheets = sheets;
        this.thumbnails = thumbnails;
    }

    public void replace() {
        session.tools().cancel();
        new ReplaceSheet(session, this, thumbnails).open(sheets);
    }

    void replaceInProject(String name, Look from, AssetEntry to) {
        run(
                "Replacing",
                (replacements, files) -> replacements.replace(name, from, to, files),
                (document, result) -> open.followReplace(document, result, from, to, registry()),
                name);
    }

    public void revert() {
        session.background()
                .run(
                        "",
                        new Replacements(session.project())::revertible,
                        found -> found.stream()
                                .findFirst()
                                .ifPresentOrElse(
                                        this::confirmRevert,
                                        () -> sheets.tell(
                                                "There is nothing to revert",
                                                "This takes back a Replace Material in the whole project. Undo takes"
                                                        + " back one in a level.")),
                        failure -> sheets.tell("Reverting failed", Sheets.describe(failure)));
    }

    private void confirmRevert(Replacements.Replacement latest) {
        int unnamed = latest.paths().size() - MOST_PATHS_NAMED;
        sheets.ask(
                "Revert “" + latest.name() + "”?",
                "The surfaces that it changed get their old material back. Later edits stay.\n\n"
                        + latest.paths().stream().limit(MOST_PATHS_NAMED).collect(Collectors.joining("\n"))
                        + (unnamed > 0 ? "\nand " + unnamed + " more" : ""),
                new Sheets.Choice(
                        "sheet-accept",
                        "Revert",
                        () -> run(
                                "Reverting",
                                (replacements, files) -> replacements.revert(latest, files),
                                (document, result) -> open.followRevert(document, result, registry()),
                                "Revert " + latest.name())));
    }

    private AssetRegistry registry() {
        return session.project().catalog().registry();
    }

    private void run(String label, Work work, BiConsumer<LevelDocument, Replacements.Result> follow, String account) {
        // A save that is under way decides which texts the documents have.
        session.background().whenIdle(() -> {
            List<LevelFile> files =
                    session.documents().stream().map(LevelDocument::file).toList();
            session.background()
                    .runLong(
                            label,
                            headway -> work.run(new Replacements(session.project(), headway), files),
                            result -> {
                                // The shown one goes last: its change announces the new catalog, which the others must
                                // match.
                                List<LevelDocument> documents = new ArrayList<>(session.documents());
                                Collections.reverse(documents);
                                documents.forEach(document -> follow.accept(document, result));
                                session.syncCatalog();
                                session.message()
                                        .set(account + ": "
                                                + Phrases.count(
                                                        result.rewrites().size(), "file") + " written");
                            },
                            failure ->
                                    sheets.tell(label + " failed, and no file was changed", Sheets.describe(failure)),
                            session.message()::set);
        });
    }
}
