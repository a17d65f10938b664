package patina.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.edit.Assignments;
import patina.edit.History;
import patina.edit.Orphans;
import patina.edit.OutsideChange;
import patina.edit.PropertyBlocks;
import patina.edit.Selection;
import patina.project.Catalog;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/** All that panels show of the open level, as one value, so that none of them sees a half-applied change. */
public record LevelState(
        OpenLevel level,
        LevelFile file,
        @Nullable OutsideChange outsideChange,
        History<Scene> history,
        Selection selection,
        PropertyBlocks blocks,
        Set<ActorId> leftOut,
        Catalog catalog) {
    public Scene scene() {
        return history.current();
    }

    public Optional<Actor> leadActor() {
        return selection.lead().flatMap(scene()::actor);
    }

    public List<Actor> selectedActors() {
        return selection.actors().stream()
                .flatMap(id -> scene().actor(id).stream())
                .toList();
    }

    public Assignments assignments() {
        return new Assignments(scene(), catalog);
    }

    public Orphans orphans() {
        return new Orphans(scene(), catalog);
    }

    public String name() {
        return level.document().name();
    }

    public boolean isDirty() {
        return level.document().isDirty();
    }
}
