package patina.ui.command;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import patina.asset.AssetPaths;
import patina.edit.LevelDocument;
import patina.edit.Relinking;
import patina.finding.Finding;
import patina.project.upkeep.AssetMaker;
import patina.project.upkeep.AssetMover;
import patina.project.upkeep.Relocation;
import patina.project.upkeep.Trash;
import patina.ui.session.Background;
import patina.ui.session.Recents;
import patina.ui.session.Relocations;
import patina.ui.session.Session;
import patina.ui.shell.Services;
import patina.ui.widget.Controls;
import patina.ui.widget.Lists;
import patina.ui.widget.Sheets;
import patina.ui.widget.Sheets.Choice;

/** New Folder, Rename, Move, Duplicate, Delete and Restore, for what is selected in the dock. */
record AssetOrganiser(Session session, Services services) {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofLocalizedDateTime(FormatStyle.SHORT).withZone(ZoneId.systemDefault());

    private List<String> subjects() {
        return session.dockSelection().paths();
    }

    private static String describe(List<String> paths) {
        return paths.size() == 1 ? AssetPaths.fileName(paths.get(0)) : paths.size() + " assets";
    }

    private Optional<String> nameProblem(String name, String path, String own) {
        boolean taken =
                !AssetPaths.folded(path).equals(AssetPaths.folded(own)) && AssetMover.isTaken(path, session.catalog());
        return AssetPaths.nameProblem(name)
                .or(() -> Optional.of("This name is taken.").filter(words -> taken));
    }

    void newFolder() {
        String parent = session.dockSelection().folder().get();
        services.sheets()
                .askText(
                        "New folder in " + parent,
                        "New folder",
                        "Create",
                        name -> nameProblem(name, parent + "/" + name, ""),
                        name -> run(
                                "Making the folder",
                                () -> new AssetMaker(session.project()).newFolder(parent + "/" + name),
                                made -> {
                                    session.dockSelection().chooseFolder(parent + "/" + name);
                                    session.message().set("Made the folder " + name);
                                }));
    }

    void rename() {
        String path = subjects().get(0);
        services.sheets()
                .askText(
                        "Rename " + AssetPaths.fileName(path),
                        AssetMover.nameOf(path, session.catalog()),
                        "Rename",
                        name -> nameProblem(name, AssetMover.renamed(path, name, session.catalog()), path),
                        name -> relocate(
                                "Renaming",
                                headway -> new AssetMover(session.project(), headway).rename(path, name),
                                "Renamed " + AssetPaths.fileName(path) + " to " + name));
    }

    void move() {
        List<String> paths = subjects();
        ListView<String> folders = list("Folders", session.catalog().folders());
        Label complaint = Controls.paragraph("", "hint");
        Button accept = services.sheets()
                .show(
                        "Move " + describe(paths) + " to",
                        new VBox(6, folders, complaint),
                        "Cancel",
                        new Choice(
                                "sheet-accept",
                                "Move",
                                () -> move(paths, folders.getSelectionModel().getSelectedItem())))
                .get(0);
        folders.getSelectionModel().selectedItemProperty().subscribe(folder -> {
            Optional<String> problem = folder == null
                    ? Optional.of("Choose a folder.")
                    : AssetMover.moveProblem(paths, folder, session.catalog());
            complaint.setText(problem.orElse("Everything that uses it is updated."));
            accept.setDisable(problem.isPresent());
        });
        Lists.acceptWith(folders, accept);
        folders.requestFocus();
    }

    void move(List<String> paths, String folder) {
        relocate(
                "Moving",
                headway -> new AssetMover(session.project(), headway).move(paths, folder),
                "Moved " + describe(paths) + " to " + folder);
    }

    private void relocate(String label, Background.LongWork<Relocation> work, String account) {
        String shown = session.dockSelection().folder().get();
        Relocations.run(
                session,
                label,
                work,
                relocation -> {
                    if (!relocation.follow(shown).equals(shown)) {
                        session.dockSelection().chooseFolder(relocation.follow(shown));
                    }
                    if (session.document().isOnDisk()
                            && AssetPaths.isLevel(session.document().file().path())) {
                        services.recents()
                                .add(new Recents.Visit(
                                        session.project().root(),
                                        session.document().file().path()));
                    }
                    session.message().set(account);
                },
                failure -> fail(label, failure),
                session.message()::set);
    }

    void duplicate() {
        List<String> paths = subjects();
        runLong("Duplicating", headway -> new AssetMaker(session.project(), headway).duplicate(paths), copies -> {
            session.dockSelection()
                    .set(copies.stream()
                            .flatMap(path -> session.catalog().registry().atPath(path).stream())
                            .toList());
            copies.stream()
                    .filter(session.catalog().folders()::contains)
                    .forEach(session.dockSelection()::chooseFolder);
            session.message().set("Made " + describe(copies));
        });
    }

    void delete() {
        List<String> paths = subjects();
        if (documents().anyMatch(open -> AssetPaths.isWithinAny(open.file().path(), paths))) {
            services.sheets().tell("What is open cannot be deleted", "Close the prefab, or open another level, first.");
            return;
        }
        runLong(
                "Looking for users",
                headway -> new Trash(session.project()).usersOf(paths, headway),
                saved -> confirmDelete(paths, saved));
    }

    /** {@code saved} are the files that use them. */
    private void confirmDelete(List<String> paths, List<String> saved) {
        List<String> users = Stream.concat(unsavedUsers(paths), saved.stream()).toList();
        Label text = Controls.paragraph(
                (users.isEmpty() ? "Nothing uses it." : "These use it, and will have a missing reference.")
                        + " Assets > Restore Deleted brings it back.");
        text.setId("sheet-text");
        services.sheets()
                .show(
                        "Delete " + describe(paths) + "?",
                        users.isEmpty() ? text : new VBox(6, text, list("Users", users)),
                        "Cancel",
                        new Choice(
                                "sheet-delete",
                                "Delete",
                                () -> run(
                                        "Deleting",
                                        () -> new Trash(session.project()).delete(paths),
                                        deletion -> session.message().set("Deleted " + describe(paths)))))
                .get(0)
                .requestFocus();
    }

    private Stream<LevelDocument> documents() {
        return session.documents().stream();
    }

    private Stream<String> unsavedUsers(List<String> paths) {
        return documents()
                .filter(open -> open.isDirty() || !open.isOnDisk())
                .filter(open -> Relinking.referencesIn(open.scene()).stream()
                        .flatMap(ref -> session.catalog().registry().find(ref).stream())
                        .anyMatch(used -> AssetPaths.isWithinAny(used.path(), paths)))
                .map(open -> open.name() + " (open, with unsaved changes)");
    }

    void restore() {
        Trash trash = new Trash(session.project());
        run("Reading the trash", trash::deletions, deletions -> {
            if (deletions.isEmpty()) {
                services.sheets()
                        .tell("There is nothing to restore", "What you delete in the dock is kept, and listed here.");
                return;
            }
            ListView<String> rows = list(
                    "Deleted assets",
                    deletions.stream()
                            .map(each -> namesIn(each) + " · " + WHEN.format(each.when()))
                            .toList());
            rows.getSelectionModel().selectFirst();
            Button accept = services.sheets()
                    .show("Restore deleted assets", rows, "Cancel", new Choice("sheet-accept", "Restore", () -> {
                        Trash.Deletion chosen = deletions.get(
                                Math.max(0, rows.getSelectionModel().getSelectedIndex()));
                        run("Restoring", () -> trash.restore(chosen), restored -> {
                            session.refresh();
                            session.message().set("Restored " + namesIn(chosen));
                        });
                    }))
                    .get(0);
            Lists.acceptWith(rows, accept);
            rows.requestFocus();
        });
    }

    private static String namesIn(Trash.Deletion deletion) {
        List<String> paths = deletion.paths().stream()
                .filter(path -> !AssetPaths.isSidecar(path))
                .toList();
        return paths.stream().limit(1).collect(Collectors.joining())
                + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "");
    }

    private static ListView<String> list(String help, List<String> rows) {
        ListView<String> list = new ListView<>(FXCollections.observableArrayList(rows));
        list.setId("sheet-list");
        list.setAccessibleText(help);
        list.setFixedCellSize(26);
        list.setPrefHeight(26 * Math.min(rows.size() + 0.7, 10.5));
        return list;
    }

    private <T> void run(String label, Background.Work<T> work, Consumer<T> done) {
        session.background().run(label, work, inNewCatalog(done), failure -> fail(label, failure));
    }

    private <T> void runLong(String label, Background.LongWork<T> work, Consumer<T> done) {
        session.background()
                .runLong(label, work, inNewCatalog(done), failure -> fail(label, failure), session.message()::set);
    }

    private <T> Consumer<T> inNewCatalog(Consumer<T> done) {
        return result -> {
            session.syncCatalog();
            done.accept(result);
        };
    }

    private void fail(String label, Finding failure) {
        services.sheets().tell(label + " failed", Sheets.describe(failure));
    }
}
