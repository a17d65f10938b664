package patina.ui.transfer;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Phrases;
import patina.finding.Place;
import patina.interchange.quake.MapSpace;
import patina.project.exchange.MapImport;
import patina.project.exchange.TextureFolder;
import patina.ui.session.Session;
import patina.ui.shell.Services;
import patina.ui.widget.Controls;
import patina.ui.widget.NumberField;
import patina.ui.widget.Sheets;
import patina.ui.widget.Sheets.Choice;

/** Imports one Quake map: asks for its textures and scale, and then opens the level. */
final class MapImportFlow {
    private final Session session;
    private final Services services;
    private final Path source;
    private final Runnable next;
    private final TextField folder = Controls.describe(
            new TextField(),
            "map-textures",
            "The folder with the map's images. Leave it empty for labelled placeholders");
    private final Label found = Controls.paragraph("", "hint");
    private MapSpace space = MapSpace.USUAL;

    /** {@code next} runs once the map is in, or has been refused. */
    MapImportFlow(Session session, Services services, Path source, Runnable next) {
        this.session = session;
        this.services = services;
        this.source = source;
        this.next = next;
    }

    void start() {
        session.background()
                .runLong(
                        "Reading " + source.getFileName(),
                        headway -> MapImport.survey(session.project(), source, headway),
                        this::ask,
                        this::refuse,
                        session.message()::set);
    }

    private void ask(MapImport.Survey survey) {
        space = survey.space();
        NumberField scale = new NumberField(
                "map-scale",
                "How many of the map's units make a metre, " + MapSpace.RANGE,
                MapSpace::allows,
                units -> space = new MapSpace(units));
        scale.show(space.unitsPerMetre());
        scale.setMaxWidth(80);
        scale.focusedProperty().subscribe((was, focused) -> scale.show(space.unitsPerMetre()));
        folder.setPromptText("None: every texture gets a labelled placeholder");
        HBox.setHgrow(folder, Priority.ALWAYS);
        found.setId("map-found");
        Button browse = Controls.button(
                "map-browse",
                "Choose…",
                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                "Choose the folder of images",
                () -> services.dialogs()
                        .chooseFolder("Choose the folder with the map's images")
                        .ifPresent(chosen -> folder.setText(chosen.toString())));
        VBox body = new VBox(
                8,
                Controls.paragraph("Brushes: " + survey.brushes() + ", entities: " + survey.entities() + ", textures: "
                        + survey.textures().size() + ". It becomes a level, with a material for each texture."),
                row("Textures", folder, browse),
                found,
                row(
                        "Scale",
                        scale,
                        Controls.label("units to the metre. At 32, Quake's player is 1.75 m tall.", "hint")));
        body.setId("map-import");

        List<Choice> choices =
                new ArrayList<>(List.of(new Choice("sheet-accept", "Import", () -> run(MapImport.Namesake.KEEP))));
        survey.namesake().ifPresent(level -> {
            boolean edited = survey.edited()
                    || session.documents().stream()
                            .anyMatch(
                                    open -> open.isDirty() && open.file().path().equals(level));
            body.getChildren()
                    .add(Controls.paragraph(
                            edited
                                    ? level
                                            + " holds work that is not in the map. Reimport drops that work from the"
                                            + " level, and puts the saved file in .patina/backups."
                                    : level + " came from an earlier import, and has not been edited since.",
                            edited ? "is-warning" : "hint"));
            choices.set(0, new Choice("sheet-keep-both", "Keep Both", () -> run(MapImport.Namesake.KEEP)));
            choices.add(
                    edited ? 1 : 0, new Choice("sheet-reimport", "Reimport", () -> run(MapImport.Namesake.REPLACE)));
        });
        List<Button> buttons = services.sheets()
                .show("Import " + source.getFileName(), body, "Cancel", choices.toArray(Choice[]::new));
        folder.setText(survey.folder().map(Path::toString).orElse(""));
        folder.textProperty().subscribe(text -> count(text, survey.textures(), buttons.subList(0, choices.size())));
        buttons.get(0).requestFocus();
    }

    private static HBox row(String name, Node control, Node more) {
        Label label = Controls.label(name, "form-label");
        label.setLabelFor(control);
        return Controls.styled(new HBox(label, control, more), "form-row");
    }

    private void count(String typed, List<String> names, List<Button> imports) {
        BiConsumer<String, Boolean> tell = (text, usable) -> {
            if (typed.equals(folder.getText())) {
                found.setText(text);
                imports.forEach(button -> button.setDisable(!usable));
            }
        };
        session.background()
                .run(
                        "",
                        () -> {
                            Path chosen = pathOf(typed);
                            return chosen == null
                                    ? 0
                                    : TextureFolder.read(chosen).count(names);
                        },
                        count -> tell.accept(
                                "Images found: " + count + " of " + names.size() + "."
                                        + (count == names.size()
                                                ? ""
                                                : " The rest get a labelled placeholder, unless the project has their"
                                                        + " material."),
                                true),
                        failure -> tell.accept(failure.message(), false));
    }

    private static @Nullable Path pathOf(String typed) throws FindingException {
        try {
            return typed.isBlank() ? null : Path.of(typed.strip());
        } catch (InvalidPathException invalid) {
            throw new FindingException(
                    Code.USAGE, Place.NOWHERE, "This is no path. Choose the folder with the button.");
        }
    }

    private void run(MapImport.Namesake namesake) {
        String typed = folder.getText();
        MapSpace chosen = space;
        session.background()
                .runLong(
                        "Importing " + source.getFileName(),
                        headway -> MapImport.run(
                                session.project(),
                                source,
                                new MapImport.Options(pathOf(typed), chosen, namesake),
                                headway),
                        this::show,
                        this::refuse,
                        session.message()::set);
    }

    private void show(MapImport.Result result) {
        session.syncCatalog();
        session.incidents()
                .removeIf(finding -> source.toString().equals(finding.place().file()));
        session.incidents().addAll(result.findings());
        String summary = "Imported " + source.getFileName() + ": " + Phrases.count(result.brushes(), "brush") + " at "
                + result.space().label() + " units to the metre";
        session.message()
                .set(summary
                        + (result.findings().isEmpty()
                                ? ""
                                : ", with " + Phrases.count(result.findings().size(), "finding") + " in Problems"));
        session.copiedFiles().setAll(result.level().path());
        session.copiedFiles().addAll(result.written());
        Runnable open = () -> session.openRequests().send(result.level());
        List<Finding> errors =
                result.findings().stream().filter(Finding::isError).toList();
        if (errors.isEmpty()) {
            open.run();
        } else {
            services.sheets()
                    .ask(
                            "The map came in with " + Phrases.count(errors.size(), "error"),
                            Sheets.describe(errors),
                            new Choice("sheet-open-level", "Open the Level", open));
        }
        next.run();
    }

    private void refuse(Finding failure) {
        session.incidents().add(failure);
        services.sheets().tell(source.getFileName() + " was not imported", Sheets.describe(failure));
        next.run();
    }
}
