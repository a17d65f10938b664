package patina.ui;

import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import patina.edit.History;
import patina.edit.MaterialDraft;
import patina.edit.TextDraft;
import patina.ui.material.MaterialDesk;
import patina.ui.problems.FixDesk;
import patina.ui.session.Session;
import patina.ui.shader.ShaderDesk;

/** Sends undo, redo and save to the document that was touched last: a shader, a material draft, the fixes of problems, or else the level. */
record Documents(
        Session session,
        MaterialDesk desk,
        ShaderDesk shaders,
        FixDesk fixes,
        LevelCommands level,
        FileCommands files) {
    private History<?> history() {
        return shaders.front()
                .filter(text -> shaders.active().get())
                .<History<?>>map(TextDraft::history)
                .or(() -> desk.draft().filter(draft -> desk.active().get()).map(MaterialDraft::history))
                .orElse(
                        fixes.active().get()
                                ? fixes.history().get()
                                : session.document().history());
    }

    /** Something about the active document's history, kept up to date. */
    <T> ObservableValue<T> observe(Function<History<?>, T> read) {
        return Bindings.createObjectBinding(
                () -> read.apply(history()),
                session.state(),
                desk.changes(),
                desk.active(),
                shaders.changes(),
                fixes.history(),
                fixes.active(),
                shaders.active());
    }

    /** Undoes with -1 and redoes with 1. During a drag it takes back the drag, which is the latest thing done. */
    void step(int direction) {
        if (level.drags().isDragging()) {
            level.drags().cancel();
            return;
        }
        if (session.tools().isDragging()) {
            session.tools().cancel();
            return;
        }
        if (desk.isScrubbing()) {
            return;
        }
        if (fixes.active().get()) {
            fixes.step(direction);
            return;
        }
        (direction < 0 ? history().undoName() : history().redoName())
                .ifPresent(name -> session.message().set((direction < 0 ? "Undid " : "Redid ") + name));
        if (shaders.active().get()) {
            shaders.step(direction);
        } else if (desk.active().get()) {
            desk.step(direction);
        } else if (direction < 0) {
            session.document().undo();
        } else {
            session.document().redo();
        }
    }

    /** A draft too, when the level has nothing unsaved. */
    void save() {
        if (shaders.isDirty()
                && (shaders.active().get()
                        || (!desk.isDirty() && !session.document().isDirty()))) {
            shaders.save(() -> {});
        } else if (desk.isDirty() && (desk.active().get() || !session.document().isDirty())) {
            desk.save(() -> {});
        } else {
            files.save(session, () -> {});
        }
    }
}
