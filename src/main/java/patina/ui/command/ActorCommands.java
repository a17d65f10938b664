package patina.ui.command;

import static patina.ui.action.ActionTable.GAP;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import patina.edit.ActorEdits;
import patina.edit.ActorText;
import patina.edit.Edit;
import patina.edit.FloorDrop;
import patina.edit.LevelDocument;
import patina.edit.Organiser;
import patina.edit.Relinking;
import patina.edit.TextureLock;
import patina.edit.Verdict;
import patina.finding.Finding;
import patina.finding.Phrases;
import patina.geometry.Vec3;
import patina.project.Prefabs;
import patina.project.SceneUsage;
import patina.project.starter.StarterTerrain;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.scene.file.LevelFile;
import patina.ui.action.Action;
import patina.ui.action.ActionTable;
import patina.ui.outliner.Outliner;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.viewport.Panes;

/** The actions that copy, group, hide, lock and drop actors, and the one that makes a terrain. */
public record ActorCommands(Session session, Panes panes, Outliner outliner, ActionTable table) {
    public static final List<String> EDIT_MENU = List.of(
            "undo",
            "redo",
            GAP,
            "cut",
            "copy",
            "paste",
            "duplicate",
            "rename-actor",
            "delete",
            GAP,
            "select-all",
            "deselect",
            GAP,
            "group",
            "ungroup",
            "parent",
            "unparent",
            "drop-to-floor",
            GAP,
            "hide",
            "show-all",
            "isolate",
            "lock",
            "unlock-all",
            GAP,
            "apply-material",
            "review-orphans",
            GAP,
            "preferences");

    private static final List<String> ROW_MENU = List.of(
            "frame",
            "probe",
            "rename-actor",
            "assign-material",
            GAP,
            "cut",
            "copy",
            "paste",
            "duplicate",
            "delete",
            GAP,
            "group",
            "ungroup",
            "unparent",
            "drop-to-floor",
            GAP,
            "hide",
            "show-all",
            "isolate",
            "lock");

    /** Metres below the ground plane or the point aimed at, so that the valley lies just under a floor that is there. */
    private static final double VALLEY_DEPTH = 0.25;

    public void register() {
        addCopying();
        addGrouping();
        addMarks();
        table.add("create-terrain", "Terrain", MaterialDesignI.IMAGE_FILTER_HDR, this::createTerrain);
        outliner.setMenu(table.items(ROW_MENU));
    }

    private ObservableValue<Boolean> when(Predicate<LevelState> condition) {
        return session.state().map(condition::test);
    }

    private ObservableValue<Boolean> anySelected() {
        return when(state -> !state.selection().actors().isEmpty());
    }

    private Action add(String id, String text, Ikon icon, Function<Organiser, String> command) {
        return table.add(id, text, icon, () -> run(command));
    }

    private void run(Function<Organiser, String> command) {
        session.message().set(command.apply(new Organiser(session.document())));
    }

    private List<ActorId> selected() {
        return session.document().selection().actors();
    }

    private void addCopying() {
        table.add("cut", "Cut", MaterialDesignC.CONTENT_CUT, () -> copy(true))
                .keys("Shortcut+X")
                .notIn("dock")
                .enabledWhen(anySelected(), Needs.ACTOR);
        table.add("copy", "Copy", MaterialDesignC.CONTENT_COPY, () -> copy(false))
                .keys("Shortcut+C")
                .enabledWhen(anySelected(), Needs.ACTOR);
        // A copy may still be on its way to the clipboard.
        table.add(
                        "paste",
                        "Paste",
                        MaterialDesignC.CONTENT_PASTE,
                        () -> session.background().whenIdle(this::paste))
                .keys("Shortcut+V");
        add("duplicate", "Duplicate", MaterialDesignC.CONTENT_DUPLICATE, Organiser::duplicate)
                .keys("Shortcut+D")
                .enabledWhen(anySelected(), Needs.ACTOR);
        table.add("rename-actor", "Rename", MaterialDesignR.RENAME_BOX, outliner::rename)
                .keys("F2")
                .enabledWhen(anySelected(), Needs.ACTOR);
        add("select-all", "Select All", MaterialDesignS.SELECT_ALL, Organiser::selectAll)
                .keys("Shortcut+A")
                .notIn("dock");
    }

    private void addGrouping() {
        add("group", "Group", MaterialDesignG.GROUP, organiser -> organiser.group(session.catalog()))
                .keys("Shortcut+G")
                .enabledWhen(anySelected(), Needs.ACTOR);
        add("ungroup", "Ungroup", MaterialDesignU.UNGROUP, Organiser::ungroup)
                .keys("Shortcut+Shift+G")
                .enabledWhen(anySelected(), Needs.ACTOR);
        add("parent", "Parent to the Last Selected", MaterialDesignF.FILE_TREE, Organiser::parentToLead)
                .keys("Shortcut+P")
                .enabledWhen(anySelected(), Needs.ACTOR);
        add(
                        "unparent",
                        "Unparent",
                        MaterialDesignF.FORMAT_INDENT_DECREASE,
                        organiser -> organiser.parent(selected(), null))
                .keys("Alt+P")
                .enabledWhen(anySelected(), Needs.ACTOR);
        table.add("drop-to-floor", "Drop to Floor", MaterialDesignA.ARROW_COLLAPSE_DOWN, this::dropToFloor)
                .keys("End")
                .notIn("dock", "material-editor")
                .enabledWhen(anySelected(), Needs.ACTOR);
    }

    private void addMarks() {
        ObservableValue<Boolean> anyOwner = when(state -> !state.selection().isEmpty());
        ObservableValue<Boolean> allHidden = when(state -> allAre(state, Actor::hidden));
        ObservableValue<Boolean> allLocked = when(state -> allAre(state, Actor::locked));
        add(
                        "hide",
                        "Hide",
                        MaterialDesignE.EYE_OFF_OUTLINE,
                        organiser -> organiser.setHidden(
                                session.document().selection().owners(), !allHidden.getValue()))
                .keys("H")
                .titled(allHidden.map(hidden -> hidden ? "Show" : "Hide"))
                .enabledWhen(anyOwner, Needs.SELECTION);
        add("show-all", "Show All", MaterialDesignE.EYE_OUTLINE, Organiser::showAll)
                .keys("Alt+H");
        add("tool-brushes", "Show or Hide Tool Brushes", MaterialDesignC.CUBE_SCAN, Organiser::toggleToolBrushes);
        add("isolate", "Isolate", MaterialDesignE.EYE_CIRCLE_OUTLINE, Organiser::toggleIsolation)
                .keys("Shift+H")
                .titled(when(state -> state.leftOut().isEmpty()).map(off -> off ? "Isolate" : "End Isolation"));
        add(
                        "lock",
                        "Lock",
                        MaterialDesignL.LOCK_OUTLINE,
                        organiser -> organiser.setLocked(
                                session.document().selection().owners(), !allLocked.getValue()))
                .keys("Shortcut+L")
                .titled(allLocked.map(locked -> locked ? "Unlock" : "Lock"))
                .enabledWhen(anyOwner, Needs.SELECTION);
        add("unlock-all", "Unlock All", MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE, Organiser::unlockAll)
                .keys("Shortcut+Shift+L");
    }

    /** Whether each selected actor has the mark, or is under a selected one. */
    private static boolean allAre(LevelState state, Predicate<Actor> marked) {
        Scene scene = state.scene();
        List<ActorId> owners = state.selection().owners();
        Predicate<ActorId> has = id -> scene.actor(id).filter(marked).isPresent();
        return owners.stream().anyMatch(has)
                && scene.hierarchy().topmost(owners).stream().allMatch(has);
    }

    private void copy(boolean cutting) {
        LevelDocument document = session.document();
        Scene scene = document.scene();
        List<ActorId> actors = selected();
        if (cutting) {
            run(Organiser::cut);
            if (document.scene().size() == scene.size()) {
                return;
            }
        } else {
            session.message()
                    .set("Copied "
                            + Phrases.count(
                                    scene.hierarchy().withDescendants(actors).size(), "actor"));
        }
        session.background()
                .run(
                        "Copying",
                        () -> ActorText.write(scene, actors),
                        text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)),
                        session.incidents()::add);
    }

    private void paste() {
        LevelDocument document = session.document();
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        session.background()
                .run(
                        "Pasting",
                        () -> {
                            LevelFile file = ActorText.read(text);
                            session.project().loadModels(Relinking.referencesIn(file.scene()));
                            return file;
                        },
                        file -> {
                            session.syncCatalog();
                            if (document.equals(session.document())) {
                                paste(file);
                            }
                        },
                        failure -> session.message().set("Nothing was pasted. " + describe(failure)));
    }

    private void paste(LevelFile file) {
        String path = session.document().file().path();
        if (SceneUsage.of(file.scene()).prefabs().stream()
                .anyMatch(prefab -> Prefabs.holds(prefab, path, session.catalog()))) {
            session.message().set("Nothing was pasted. A prefab cannot be placed inside itself.");
            return;
        }
        String remark = file.findings().stream()
                .findFirst()
                .map(warning -> ". " + describe(warning))
                .orElse("");
        run(organiser -> organiser.paste(file.scene()) + remark);
    }

    private static String describe(Finding finding) {
        return Optional.ofNullable(finding.place().position())
                        .map(at -> "Line " + at.line() + ": ")
                        .orElse("")
                + finding.message();
    }

    private void dropToFloor() {
        Scene scene = session.document().scene();
        Verdict verdict =
                new FloorDrop(session.state().get().level().picker(), session.catalog()).drop(scene, selected());
        if (verdict instanceof Verdict.Accepted accepted) {
            session.apply(new Edit(
                    accepted.edit().name(),
                    TextureLock.applied(
                            session.toolSettings().get().textureLock(),
                            scene,
                            accepted.edit().result())));
        } else {
            session.apply(verdict);
        }
    }

    private void createTerrain() {
        LevelDocument document = session.document();
        Vec3 aimed = panes.placementPoint();
        Transform place = Transform.at(ActorEdits.rounded(aimed.with(1, Math.min(aimed.y(), 0) - VALLEY_DEPTH)));
        session.background()
                .run(
                        "Making a terrain",
                        new StarterTerrain(session.project())::create,
                        terrain -> {
                            session.syncCatalog();
                            if (document.equals(session.document())) {
                                session.apply(
                                        ActorEdits.add(document.scene(), Actor.create("Terrain", place, terrain)));
                            }
                        },
                        failure -> {
                            session.incidents().add(failure);
                            session.message().set("No terrain was made. " + failure.message());
                        });
    }
}
