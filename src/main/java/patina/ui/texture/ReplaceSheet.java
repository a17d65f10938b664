package patina.ui.texture;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.edit.Surfaces;
import patina.edit.Verdict;
import patina.edit.texture.Painting;
import patina.edit.texture.ReplacePlan;
import patina.edit.texture.ReplaceScope;
import patina.finding.Phrases;
import patina.material.MaterialRef;
import patina.project.MaterialUses;
import patina.project.upkeep.Replacements;
import patina.scene.Look;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;
import patina.ui.widget.Thumbnails;

/** Asks which material to replace with which, and where. It lists what will change, and the viewport shows it meanwhile. */
final class ReplaceSheet {
    private final Session session;
    private final ReplaceCommands commands;
    private final LevelDocument document;
    private final MaterialList from;
    private final MaterialList to;
    private final ChoiceBox<ReplaceScope> scope = Controls.choice(
            "replace-scope", "Where to replace the material", List.of(ReplaceScope.values()), ReplaceScope::label);
    private final Label summary = Controls.paragraph("");
    private final ListView<String> changes = Controls.describe(new ListView<>(), "replace-preview", "What will change");
    private final BooleanProperty blocked = new SimpleBooleanProperty(true);
    private final VBox body;

    /** Null while the project's files are being read. */
    private @Nullable ReplacePlan plan;

    private Look wantedFrom;

    ReplaceSheet(Session session, ReplaceCommands commands, Thumbnails thumbnails) {
        this.session = session;
        this.commands = commands;
        document = session.document();
        from = new MaterialList("replace-from", "Replace", session.catalog(), thumbnails);
        to = new MaterialList("replace-to", "With", session.catalog(), thumbnails);
        summary.setId("replace-summary");
        body = new VBox(
                8,
                Controls.styled(new HBox(Controls.label("In", "form-title"), scope), "row"),
                new HBox(10, from, to),
                summary,
                changes);
        Selection selection = document.selection();
        wantedFrom = selection
                .leadFace()
                .or(() -> Optional.ofNullable(selection.surface()))
                .map(surface -> Surfaces.lookOf(surface, document.scene(), session.catalog()))
                .map(this::materialOf)
                .orElse(materialOf(session.currentMaterial().get()));
    }

    private Look materialOf(Look look) {
        return MaterialUses.materialOf(look, session.catalog().registry());
    }

    void open(Sheets sheets) {
        sheets.show("Replace a material", body, "Cancel", new Sheets.Choice("sheet-accept", "Replace", this::accept))
                .get(0)
                .disableProperty()
                .bind(blocked);
        // The sheet stands aside, so that the preview can be seen.
        StackPane.setAlignment(body.getParent(), Pos.CENTER_RIGHT);
        StackPane.setMargin(body.getParent(), new Insets(12));
        body.sceneProperty().subscribe((before, after) -> document.preview(null));
        to.show(
                CurrentMaterial.materialsOf(session.catalog()).stream()
                        .map(asset -> new MaterialList.Row(
                                CurrentMaterial.lookOf(asset), asset.name(), AssetPaths.folder(asset.path())))
                        .toList(),
                materialOf(session.currentMaterial().get()));
        from.onChoice(this::preview);
        to.onChoice(this::preview);
        Selection selection = document.selection();
        scope.setValue(
                selection.faces().size() + selection.actors().size() > 1 ? ReplaceScope.SELECTION : ReplaceScope.LEVEL);
        scope.valueProperty().subscribe(this::look);
        to.focusSearch();
    }

    private void look(ReplaceScope chosen) {
        wantedFrom = from.chosen().orElse(wantedFrom);
        plan = null;
        if (chosen != ReplaceScope.PROJECT) {
            show(chosen, Replacements.Survey.NONE);
            return;
        }
        preview();
        session.background()
                .runLong(
                        "Reading levels and prefabs",
                        headway -> new Replacements(session.project(), headway).survey(),
                        survey -> {
                            if (body.getScene() != null && scope.getValue() == chosen) {
                                show(chosen, survey);
                            }
                        },
                        failure -> summary.setText(Sheets.describe(failure)),
                        summary::setText);
    }

    private void show(ReplaceScope chosen, Replacements.Survey survey) {
        ReplacePlan made = new ReplacePlan(chosen, session.documents(), session.catalog(), survey);
        from.show(
                made.counts().entrySet().stream()
                        .map(use -> new MaterialList.Row(
                                use.getKey(),
                                Painting.nameOf(use.getKey(), session.catalog()),
                                Phrases.count(use.getValue(), "surface")))
                        .toList(),
                wantedFrom);
        plan = made;
        preview();
    }

    private Optional<AssetEntry> replacement() {
        return to.chosen()
                .flatMap(look -> look.material() instanceof MaterialRef shared
                        ? session.catalog().registry().find(shared.asset())
                        : Optional.empty());
    }

    private Verdict judge(@Nullable ReplacePlan by) {
        if (by == null) {
            return new Verdict.Blocked("Reading the project's levels and prefabs…");
        }
        return from.chosen()
                .map(old -> replacement()
                        .map(asset -> by.judge(old, asset))
                        .orElse(new Verdict.Blocked("Choose a material to put in its place.")))
                .orElse(new Verdict.Blocked("There is no material to replace here."));
    }

    private void preview() {
        ReplacePlan current = plan;
        Verdict verdict = judge(current);
        blocked.set(verdict instanceof Verdict.Blocked);
        changes.getItems()
                .setAll(
                        current == null
                                ? List.of()
                                : from.chosen().map(current::lines).orElse(List.of()));
        if (verdict instanceof Verdict.Accepted accepted) {
            summary.setText(accepted.effect()
                    + (scope.getValue() == ReplaceScope.PROJECT
                            ? " The files are written now. Texture > Revert Project Replace takes it back."
                            : ""));
            document.preview(accepted.edit().result());
        } else {
            summary.setText(((Verdict.Blocked) verdict).reason());
            document.preview(null);
        }
    }

    private void accept() {
        if (scope.getValue() != ReplaceScope.PROJECT) {
            // Planned anew, since a prefab's file can be reloaded while the sheet is open.
            session.apply(judge(new ReplacePlan(
                    scope.getValue(), session.documents(), session.catalog(), Replacements.Survey.NONE)));
        } else if (judge(plan) instanceof Verdict.Accepted accepted) {
            commands.replaceInProject(
                    accepted.edit().name(),
                    from.chosen().orElseThrow(),
                    replacement().orElseThrow());
        }
    }
}
