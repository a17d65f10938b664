package patina.ui.document;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import patina.asset.AssetPaths;
import patina.edit.History;
import patina.edit.LevelDocument;
import patina.finding.Phrases;
import patina.ui.drag.DragController;
import patina.ui.history.OpenDocuments;
import patina.ui.history.Timeline;
import patina.ui.material.MaterialDesk;
import patina.ui.problems.FixDesk;
import patina.ui.session.Session;
import patina.ui.session.Touched.Kind;
import patina.ui.shader.ShaderDesk;

/** Sends undo, redo and save to the document that was touched last. */
public final class Documents implements OpenDocuments {
    private final Session session;
    private final MaterialDesk desk;
    private final ShaderDesk shaders;
    private final FixDesk fixes;
    private final DragController drags;
    private final LevelSaving saving;
    private final ObservableValue<Timeline> active;

    public Documents(
            Session session,
            MaterialDesk desk,
            ShaderDesk shaders,
            FixDesk fixes,
            DragController drags,
            LevelSaving saving) {
        this.session = session;
        this.desk = desk;
        this.shaders = shaders;
        this.fixes = fixes;
        this.drags = drags;
        this.saving = saving;
        active = Bindings.createObjectBinding(
                () -> timelineOf(session.touched().last().get()).orElseGet(this::ofLevel),
                session.touched().last(),
                session.state(),
                desk.changes(),
                shaders.changes(),
                fixes.history());
    }

    private Optional<Timeline> timelineOf(Kind kind) {
        return switch (kind) {
            case LEVEL -> Optional.of(ofLevel());
            case MATERIAL ->
                desk.draft()
                        .map(draft ->
                                new Timeline(kind, "Material " + desk.title(), draft.history(), draft.savedStep()));
            case SHADER ->
                shaders.front()
                        .map(text -> new Timeline(
                                kind, "Shader " + AssetPaths.fileName(text.file()), text.history(), text.savedStep()));
            case FIXES ->
                Optional.of(fixes.history().get())
                        .filter(history -> !history.steps().isEmpty())
                        .map(history -> new Timeline(kind, "Fixes of problems", history, OptionalInt.empty()));
        };
    }

    private Timeline ofLevel() {
        LevelDocument level = session.document();
        return new Timeline(
                Kind.LEVEL,
                (level.file().isPrefab() ? "Prefab " : "Level ") + level.name(),
                level.history(),
                level.savedStep());
    }

    @Override
    public ObservableValue<Timeline> active() {
        return active;
    }

    @Override
    public List<Timeline> all() {
        return Arrays.stream(Kind.values())
                .flatMap(kind -> timelineOf(kind).stream())
                .toList();
    }

    @Override
    public void activate(Kind kind) {
        session.touched().touch(kind);
    }

    /** Undoes with -1 and redoes with 1. During a drag it takes back the drag, which is the latest thing done. */
    public void step(int direction) {
        if (drags.isDragging()) {
            drags.cancel();
        } else if (session.tools().isDragging()) {
            session.tools().cancel();
        } else {
            goTo(active.getValue().history().done() + direction);
        }
    }

    @Override
    public void goTo(int position) {
        Timeline timeline = active.getValue();
        History<?> history = timeline.history();
        int steps = position - history.done();
        if (desk.isScrubbing()
                || steps == 0
                || position < 0
                || position > history.steps().size()) {
            return;
        }
        // A fix takes its time and can be refused, so it reports itself.
        if (timeline.kind() != Kind.FIXES) {
            session.message()
                    .set((steps < 0 ? "Undid " : "Redid ")
                            + (Math.abs(steps) > 1
                                    ? Phrases.count(Math.abs(steps), "step")
                                    : (steps < 0 ? history.undoName() : history.redoName()).orElseThrow()));
        }
        switch (timeline.kind()) {
            case LEVEL -> session.document().goTo(position);
            case MATERIAL -> desk.step(steps);
            case SHADER -> shaders.step(steps);
            case FIXES -> fixes.step(steps);
        }
    }

    /** A draft too, when the level has nothing unsaved. */
    public void save() {
        Kind kind = active.getValue().kind();
        if (shaders.isDirty()
                && (kind == Kind.SHADER
                        || (!desk.isDirty() && !session.document().isDirty()))) {
            shaders.save(() -> {});
        } else if (desk.isDirty()
                && (kind == Kind.MATERIAL || !session.document().isDirty())) {
            desk.save(() -> {});
        } else {
            saving.save(() -> {});
        }
    }
}
