package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;

import java.nio.file.Files;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.interchange.gltf.TestModels;
import patina.project.LevelCheck;
import patina.scene.Look;
import patina.scene.SceneBounds;
import patina.scene.StaticRenderer;
import patina.scene.SurfaceId;

class OrphansTest extends EditFixture {
    private Orphans orphans() {
        return new Orphans(document.scene(), catalog());
    }

    private List<SurfaceId> all() {
        return orphans().among(document.scene().actors());
    }

    private void saveAndReopen() throws Exception {
        project.saveLevel(document.file(), document.scene());
        project = files.open();
        document = LevelDocument.opened(project.openLevel(LEVEL));
    }

    private void changePanel(UnaryOperator<StaticRenderer> change) {
        document.apply(ActorEdits.change(
                document.scene(),
                actor("panel").id(),
                "Change",
                actor -> actor.withComponent(
                        0, change.apply((StaticRenderer) actor.components().get(0)))));
    }

    @Test
    void aRemovedDrawIsNotPickedMeasuredOrFilledAndItsAssignmentComesBackWithIt() throws Exception {
        SurfaceId right = at(0.5, 5);
        drop(PAINT, 0.5, 5);
        Look painted = document.scene().look(right);
        changePanel(renderer -> renderer.removing(right.part()));
        saveAndReopen();

        assertThat(aim(0.5, 5).hit()).isEmpty();
        assertThat(SceneBounds.of(actor("panel"), catalog(), playheads).max().x())
                .isEqualTo(0);
        assertThat(all()).containsExactly(right);
        assertThat(LevelCheck.withDependencies(document.file(), catalog()))
                .filteredOn(finding -> finding.code() == Code.ORPHAN)
                .singleElement()
                .asString()
                .contains("removed");
        Verdict bulk = assignments().applyToRenderers(asset(BLUE), List.of(right.actor()));
        assertThat(changed(document.scene(), ((Verdict.Accepted) bulk).edit().result()))
                .containsExactly(at(-0.5, 5));

        changePanel(renderer -> renderer.restoring(right.part()));
        assertThat(all()).isEmpty();
        assertThat(document.scene().look(at(0.5, 5))).isEqualTo(painted);
        saveAndReopen();
        assertThat(Files.readString(files.file(LEVEL))).doesNotContain("removed");
    }

    @Test
    void anOrphanSurvivesSaveAndLoadAndIsReboundOrDiscardedInOneStep() throws Exception {
        SurfaceId old = at(0.5, 5);
        drop(PAINT, 0.5, 5);
        saveAndReopen();
        String saved = Files.readString(files.file(LEVEL));
        TestModels.remodelledPanel(files.file(PANEL));
        project.refresh();
        saveAndReopen();

        assertThat(Files.readString(files.file(LEVEL))).isEqualTo(saved);
        assertThat(all()).containsExactly(old);
        assertThat(orphans().suggestion(old)).contains(at(0.5, 5));
        assertThat(orphans().targets(old)).containsExactly(at(-0.5, 5), at(0.5, 5));
        Look kept = document.scene().look(old);

        document.apply(orphans().rebind(old, at(-0.5, 5)));
        assertThat(document.scene().look(at(-0.5, 5))).isEqualTo(kept);
        assertThat(all()).isEmpty();
        document.undo();
        document.apply(orphans().discard(old));
        assertThat(changed(document.file().scene(), document.scene())).containsExactly(old);
        document.undo();
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void aSuggestionNeverReplacesAnAssignment() throws Exception {
        SurfaceId old = at(0.5, 5);
        drop(PAINT, 0.5, 5);
        saveAndReopen();
        TestModels.remodelledPanel(files.file(PANEL));
        drop(BLUE, 0.5, 5);

        assertThat(all()).containsExactly(old);
        assertThat(orphans().acceptAll(all()).result()).isEqualTo(document.scene());
    }

    @Test
    void theAssignmentsOfAMissingModelAreNoOrphans() throws Exception {
        drop(PAINT, 0.5, 5);
        Files.delete(files.file(PANEL));
        project.refresh();

        assertThat(all()).isEmpty();
    }
}
