package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.look;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import patina.material.ParamValue;
import patina.material.Standard;
import patina.project.RandomEdits;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.scene.file.LevelFile;

class LevelDocumentTest extends EditFixture {
    @Test
    void twoDropsUndoOneAtATime() {
        Scene original = document.scene();
        drop(PAINT, 0.5, 5);
        drop(BLUE, 0.5, 5);

        document.undo();
        assertThat(document.scene().look(at(0.5, 5))).isEqualTo(look(project, PAINT));
        document.undo();
        assertThat(document.scene()).isEqualTo(original);
        assertThat(document.history().undoName()).isEmpty();
    }

    @Test
    void randomEditsUndosAndRedosAgreeWithAPlainList() {
        Random random = new Random(1);
        RandomEdits edits = new RandomEdits(1, project);
        List<Scene> states = new ArrayList<>(List.of(document.scene()));
        int position = 0;
        for (int step = 0; step < 500; step++) {
            switch (random.nextInt(4)) {
                case 0 -> {
                    document.undo();
                    position = Math.max(0, position - 1);
                }
                case 1 -> {
                    document.redo();
                    position = Math.min(states.size() - 1, position + 1);
                }
                default -> {
                    Scene next = edits.next(document.scene());
                    document.apply(new Edit("Edit", next));
                    if (!next.actors().equals(states.get(position).actors())
                            || !next.environment().equals(states.get(position).environment())) {
                        states.subList(++position, states.size()).clear();
                        states.add(next);
                    }
                }
            }
            if (position > 0) {
                document.undo();
                document.redo();
            }
            assertThat(document.scene()).isSameAs(states.get(position));
            assertThat(document.history().steps()).hasSize(states.size() - 1);
        }
    }

    @Test
    void undoingAMoveLeavesMaterialsAndUvsAlone() {
        drop(PAINT, 10, 5);
        drop(GREY, 10, 5);
        Actor wall = actor("Wall");

        document.apply(ActorEdits.change(
                document.scene(), wall.id(), "Move", actor -> actor.withTransform(Transform.IDENTITY)));
        assertThat(actor("Wall").components()).isEqualTo(wall.components());
        document.undo();

        assertThat(actor("Wall")).isEqualTo(wall);
        assertThat(document.history().redoName()).contains("Move Wall");
    }

    @Test
    void everyChangingGestureAddsExactlyOneEntry() {
        List<Runnable> gestures = List.of(
                () -> drop(PAINT, 10, 5),
                () -> drop(GREY, 10, 5),
                () -> document.apply(assignments().removeTexture(at(10, 5))),
                () -> document.apply(assignments().clear(at(10, 5))),
                () -> drop(PANEL, 20, 0),
                () -> document.apply(ActorEdits.delete(
                        document.scene(),
                        List.of(actor("Wall").id(), actor("arm").id()))));

        for (int i = 0; i < gestures.size(); i++) {
            gestures.get(i).run();
            assertThat(document.history().steps()).hasSize(i + 1);
        }
    }

    @Test
    void dirtyMeansNotTheSavedValue() throws Exception {
        drop(PAINT, 10, 5);
        LevelFile saved = project.saveLevel(document.file(), document.scene());
        drop(BLUE, 10, 5);
        document.savedAs(saved);

        assertThat(document.isDirty()).isTrue();
        document.undo();
        assertThat(document.isDirty()).isFalse();
        document.undo();
        assertThat(document.isDirty()).isTrue();
    }

    @Test
    void applyMaterialFillsEverySlotOfTheSelectedRenderersInOneStep() {
        Scene before = document.scene();
        List<ActorId> selected =
                List.of(actor("panel").id(), actor("arm").id(), actor("Wall").id());

        document.apply(((Verdict.Accepted) assignments().applyToRenderers(asset(BLUE), selected)).edit());

        assertThat(changed(before, document.scene()))
                .containsExactlyInAnyOrder(at(-0.5, 5), at(0.5, 5), at(4, 5), at(5, 5), at(6, 5));
        assertThat(document.history().steps())
                .extracting(History.Step::name)
                .containsExactly("Apply paint_blue to 5 slots");
        assertThat(assignments().applyToRenderers(asset(BLUE), selected).toString())
                .contains("already has");
        assertThat(assignments().applyToRenderers(asset(GREY), selected).toString())
                .contains("Select a material");
        assertThat(assignments()
                        .applyToRenderers(asset(PAINT), selected.subList(2, 3))
                        .toString())
                .contains("shows a model");
    }

    @Test
    void clearingOneSlotShowsItsSourceAndKeepsTheOthers() {
        document.apply(((Verdict.Accepted) assignments()
                        .applyToRenderers(asset(BLUE), List.of(actor("arm").id())))
                .edit());

        document.apply(assignments().clear(at(5, 5)));

        ParamValue blue = ParamValue.of(0.1, 0.2, 0.6, 1);
        assertThat(List.of(at(4, 5), at(5, 5), at(6, 5)))
                .extracting(slot ->
                        Surfaces.materialOf(slot, document.shown(), catalog()).param(Standard.BASE_COLOR))
                .containsExactly(blue, ParamValue.of(0, 1, 0, 1), blue);
    }
}
