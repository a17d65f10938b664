package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.material.Standard.BASE_COLOR;
import static patina.material.Standard.ROUGHNESS;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.LEVEL;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import patina.edit.PropertyBlocks.Target;
import patina.material.ParamValue;
import patina.scene.SurfaceId;

class PropertyBlocksTest extends EditFixture {
    private static final ParamValue PINK = ParamValue.of(1, 0.5, 0.5, 1);
    private static final ParamValue TEAL = ParamValue.of(0, 0.5, 0.5, 1);

    private ParamValue shown(SurfaceId surface, String parameter) {
        return Surfaces.materialOf(surface, document.shown(catalog()), catalog())
                .param(parameter);
    }

    private void set(Target target, String parameter, ParamValue value) {
        document.setBlocks(document.blocks().with(target, parameter, value));
    }

    @Test
    void aSlotBeatsItsRendererWhichBeatsInstancesAndSourceMaterials() {
        SurfaceId left = at(-0.5, 5);
        SurfaceId right = at(0.5, 5);
        drop(BLUE, -0.5, 5);
        set(Target.renderer(left.actor(), 0), BASE_COLOR, PINK);
        assertThat(List.of(shown(left, BASE_COLOR), shown(right, BASE_COLOR))).containsExactly(PINK, PINK);

        set(Target.slot(right), BASE_COLOR, TEAL);
        set(Target.slot(left), BASE_COLOR, ParamValue.of(0.5));
        set(Target.slot(left), "no such", PINK);
        assertThat(List.of(shown(left, BASE_COLOR), shown(right, BASE_COLOR))).containsExactly(PINK, TEAL);

        document.setBlocks(document.blocks().without(left.actor()));
        assertThat(document.shown(catalog())).isSameAs(document.scene());
    }

    @Test
    void blocksReachNeitherTheHistoryNorAFile() throws Exception {
        String before = Files.readString(files.file(LEVEL));
        drop(BLUE, -0.5, 5);
        document.undo();
        set(Target.slot(at(0.5, 5)), BASE_COLOR, PINK);
        project.saveLevel(document.file(), document.scene());

        assertThat(document.isDirty()).isFalse();
        assertThat(document.history().redoName()).isPresent();
        assertThat(Files.readString(files.file(LEVEL))).isEqualTo(before);
    }

    @Test
    void aBlockStaysOverAPreviewAClearAndADeleteThatIsUndone() {
        SurfaceId left = at(-0.5, 5);
        ParamValue source = shown(left, BASE_COLOR);
        ParamValue rough = ParamValue.of(0.123);
        set(Target.slot(left), ROUGHNESS, rough);

        AssetDrag drag = drag(BLUE);
        assertThat(((Verdict.Accepted) drag.hover(left, catalog())).effect()).contains("property block", ROUGHNESS);
        assertThat(shown(left, BASE_COLOR)).isNotEqualTo(source);
        assertThat(shown(left, ROUGHNESS)).isEqualTo(rough);
        drag.release();

        document.apply(assignments().clear(left));
        assertThat(List.of(shown(left, BASE_COLOR), shown(left, ROUGHNESS))).containsExactly(source, rough);

        document.apply(ActorEdits.delete(document.scene(), List.of(left.actor())));
        assertThat(document.shown(catalog())).isSameAs(document.scene());
        document.undo();
        assertThat(shown(left, ROUGHNESS)).isEqualTo(rough);
    }
}
