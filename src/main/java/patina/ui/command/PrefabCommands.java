package patina.ui.command;

import static patina.ui.action.ActionTable.GAP;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.edit.ActorEdits;
import patina.edit.Copies;
import patina.edit.LevelDocument;
import patina.edit.PrefabEdits;
import patina.edit.Selection;
import patina.finding.Code;
import patina.finding.Phrases;
import patina.project.Prefabs;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.file.LevelFile;
import patina.ui.action.ActionTable;
import patina.ui.document.FileCommands;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.Sheets;

/** The Prefab menu: make, place, open, apply overrides and unpack. */
public record PrefabCommands(Session session, Sheets sheets, FileCommands files, LevelCommands level) {
    public static final List<String> MENU = List.of(
            "prefab-make", "prefab-place", GAP, "prefab-open", "prefab-back", GAP, "prefab-apply", "prefab-unpack");

    public void addTo(ActionTable table) {
        ObservableValue<LevelState> state = session.state();
        ObservableValue<Boolean> anyPlaced = state.map(now -> placedIn(now).isPresent());
        table.add("prefab-make", "Make Prefab from Selection…", Icons.of(AssetKind.PREFAB), this::make)
                .keys("Shortcut+Alt+G")
                .enabledWhen(state.map(now -> !now.selection().actors().isEmpty()), Needs.ACTOR);
        table.add(
                        "prefab-place",
                        "Place the Prefab Selected in the Dock",
                        MaterialDesignP.PLUS,
                        () -> session.dockSelection().lead().ifPresent(level::placePrefab))
                .enabledWhen(
                        session.dockSelection()
                                .assets()
                                .map(assets ->
                                        assets.size() == 1 && assets.get(0).kind() == AssetKind.PREFAB),
                        "Select one prefab in the Asset Browser first.");
        table.add("prefab-open", "Open Prefab", MaterialDesignP.PENCIL_OUTLINE, this::open)
                .enabledWhen(anyPlaced, "Select a placed prefab first.");
        table.add("prefab-back", "Back", MaterialDesignA.ARROW_LEFT, () -> files.closePrefab(session))
                .titled(state.map(now ->
                        "Back to " + session.behind().map(LevelDocument::name).orElse("the Level")))
                .enabledWhen(state.map(now -> session.behind().isPresent()), "No prefab is open.");
        table.add("prefab-apply", "Apply Overrides to Prefab…", MaterialDesignU.UPLOAD_OUTLINE, this::askToApply)
                .enabledWhen(
                        state.map(now -> placedIn(now)
                                .filter(placed -> !PrefabEdits.applicable(placed, now.catalog())
                                        .overrides()
                                        .isEmpty())
                                .isPresent()),
                        "Select a placed prefab that has overrides.");
        table.add("prefab-unpack", "Unpack Prefab", MaterialDesignP.PACKAGE_VARIANT, this::unpack)
                .enabledWhen(anyPlaced, "Select a placed prefab first.");
    }

    /** The strip over the viewport that says that a prefab is open, and leads back. */
    public Node bar(ActionTable table) {
        Label text = Controls.label("");
        text.setId("prefab-bar-text");
        text.setGraphic(new FontIcon(Icons.of(AssetKind.PREFAB)));
        Button back = table.get("prefab-back").button("");
        back.textProperty().bind(back.accessibleTextProperty());
        back.setMnemonicParsing(false);
        HBox bar = Controls.styled(new HBox(back, text), "bar");
        bar.setId("prefab-bar");
        session.state().subscribe(state -> {
            text.setText("Editing the prefab " + state.name() + ". Saving changes every placed one.");
            Controls.setShown(bar, session.behind().isPresent());
        });
        return bar;
    }

    private static Optional<PlacedPrefab> placedIn(LevelState state) {
        return state.leadActor()
                .flatMap(actor -> actor.componentsOf(PlacedPrefab.class).findFirst());
    }

    private void make() {
        LevelDocument document = session.document();
        List<Actor> actors =
                Copies.family(document.scene(), document.selection().actors());
        Optional<String> refusal = document.refusalOf(
                ActorEdits.delete(document.scene(), document.selection().actors())
                        .result());
        if (refusal.isPresent()) {
            session.message().set(refusal.get());
            return;
        }
        sheets.askText(
                "Save " + Phrases.count(actors.size(), "actor") + " in " + Prefabs.FOLDER + " as",
                AssetPaths.safeName(actors.get(0).name()),
                "Make Prefab",
                name -> AssetPaths.nameProblem(name)
                        .or(() -> session.catalog()
                                .registry()
                                .atPath(Prefabs.pathFor(name))
                                .map(taken -> "A prefab of this name exists already.")),
                name -> session.background()
                        .run(
                                "Saving " + name,
                                () -> session.project()
                                        .saveLevelAs(
                                                LevelFile.emptyPrefab(),
                                                PrefabEdits.content(actors),
                                                Prefabs.pathFor(name)),
                                saved -> replace(document, actors, saved),
                                failure -> sheets.tell("The prefab was not made", Sheets.describe(failure))));
    }

    private void replace(LevelDocument document, List<Actor> actors, LevelFile saved) {
        session.syncCatalog();
        boolean untouched = document.equals(session.document())
                && actors.stream()
                        .allMatch(actor -> document.scene().actor(actor.id()).equals(Optional.of(actor)));
        session.catalog()
                .registry()
                .atPath(saved.path())
                .filter(prefab -> untouched)
                .ifPresentOrElse(
                        prefab -> session.apply(PrefabEdits.replace(document.scene(), actors, prefab)),
                        () -> session.message()
                                .set("Saved " + saved.path() + ". The actors changed meanwhile, so they stay."));
    }

    private void open() {
        placedIn(session.state().get())
                .flatMap(placed -> session.catalog().registry().find(placed.prefab()))
                .filter(entry -> entry.kind() == AssetKind.PREFAB)
                .ifPresentOrElse(
                        prefab -> files.openPrefab(session, prefab),
                        () -> session.message().set("The prefab is missing or cannot be read. See Problems."));
    }

    private void unpack() {
        LevelState state = session.state().get();
        session.apply(PrefabEdits.unpack(
                state.scene(), state.leadActor().orElseThrow(), placedIn(state).orElseThrow(), state.catalog()));
        Scene after = session.document().scene();
        List<ActorId> freed = after.actors().stream()
                .filter(actor -> state.scene().actor(actor.id()).isEmpty())
                .filter(actor -> actor.parent() == null
                        || state.scene().actor(actor.parent()).isPresent())
                .map(Actor::id)
                .toList();
        if (!freed.isEmpty()) {
            session.document().select(new Selection(freed, null));
        }
    }

    private void askToApply() {
        LevelState state = session.state().get();
        PlacedPrefab applied = PrefabEdits.applicable(placedIn(state).orElseThrow(), state.catalog());
        LevelFile prefab = state.catalog().prefab(applied.prefab()).orElseThrow();
        ActorId actor = state.leadActor().orElseThrow().id();
        Optional<String> lock = state.scene().hierarchy().lockReason(actor);
        if (lock.isPresent()) {
            session.message().set(lock.get());
            return;
        }
        sheets.ask(
                "Apply " + Phrases.count(applied.overrides().size(), "override") + " to "
                        + AssetPaths.stem(prefab.path()) + "?",
                "This saves " + prefab.path()
                        + ", and every placed one in every level follows. Undo does not change the file back.",
                new Sheets.Choice(
                        "sheet-accept", "Apply", () -> apply(state.level().document(), actor, applied, prefab)));
    }

    private void apply(LevelDocument document, ActorId actor, PlacedPrefab applied, LevelFile prefab) {
        session.background()
                .run(
                        "Saving " + AssetPaths.stem(prefab.path()),
                        () -> session.project().saveLevel(prefab, applied.over(prefab.scene())),
                        saved -> {
                            session.syncCatalog();
                            document.apply(PrefabEdits.dropApplied(document.scene(), actor, applied));
                            session.message().set("Saved " + saved.path());
                        },
                        failure -> {
                            session.refresh();
                            sheets.tell(
                                    "The overrides were not applied",
                                    failure.code() == Code.CHANGED_ON_DISK
                                            ? prefab.path()
                                                    + " has changed on disk, so it was not overwritten. Look at what"
                                                    + " it shows now, then apply again."
                                            : Sheets.describe(failure));
                        });
    }
}
