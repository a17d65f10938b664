package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.BLUE;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.SCHEMA;
import static patina.project.TestProject.STAINED;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.edit.pick.Hit;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.material.Standard;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SurfaceId;

class AssetDragTest extends EditFixture {
    /** A primitive, two static slots, two skinned slots and a brush face. */
    private static final double[][] TARGETS = {{3, 0}, {-0.5, 5}, {0.5, 5}, {4, 5}, {6, 5}, {10, 5}};

    private void save() throws FindingException {
        document.savedAs(project.saveLevel(document.file(), document.scene()));
    }

    @Test
    void hoveringAMaterialOverItselfAndLeavingChangesNothing() throws Exception {
        Map<String, String> before = files.snapshot();
        History<Scene> history = document.history();
        AssetDrag drag = drag(PAINT);

        assertThat(drag.hover(aim(-3, 0), catalog()))
                .isEqualTo(new Verdict.Blocked("Base › Cube surface already has paint."));
        drag.leave();

        assertThat(drag.release()).isEmpty();
        assertThat(document.history()).isSameAs(history);
        assertThat(document.isDirty()).isFalse();
        save();
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {PAINT, BLUE, STAINED})
    void aSweepPreviewsOneTargetAtATimeAndChangesOnlyTheLast(String material) {
        Scene before = document.scene();
        AssetDrag drag = drag(material);

        for (double[] target : TARGETS) {
            drag.hover(aim(target[0], target[1]), catalog());
            assertThat(changed(before, document.shown())).containsExactly(at(target[0], target[1]));
            assertThat(document.scene()).isSameAs(before);
            assertThat(document.isDirty()).isFalse();
        }
        drag.release();
        drag.release();

        assertThat(changed(before, document.scene())).containsExactly(at(10, 5));
        assertThat(document.history().steps())
                .extracting(History.Step::name)
                .containsExactly("Assign " + asset(material).name() + " to Wall › face 5 (front)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cancel", "leave", "red"})
    void everyWayOutRestoresAllAndKeepsRedo(String way) {
        drop(BLUE, 3, 0);
        document.undo();
        Scene before = document.scene();
        AssetDrag drag = drag(PAINT);
        Arrays.stream(TARGETS).forEach(target -> drag.hover(aim(target[0], target[1]), catalog()));

        switch (way) {
            case "cancel" -> drag.cancel();
            case "leave" -> drag.leave();
            default -> drag.hover(aim(50, 50), catalog());
        }

        assertThat(document.shown()).isSameAs(before);
        assertThat(drag.release()).isEmpty();
        assertThat(document.isDirty()).isFalse();
        assertThat(document.history().redoName()).contains("Assign paint_blue to Inline › Cube surface");
    }

    @Test
    void aCancelledDragStaysCancelled() {
        AssetDrag drag = drag(PAINT);
        drag.cancel();

        assertThat(drag.hover(aim(3, 0), catalog())).isInstanceOf(Verdict.Blocked.class);
        assertThat(drag.release()).isEmpty();
        assertThat(document.shown()).isSameAs(document.file().scene());
    }

    @Test
    void acceptedAlwaysChangesOneSurfaceAndBlockedAlwaysSaysWhy() throws Exception {
        files.write("assets/broken.ron", "Material(");
        files.write("assets/baseless.ron", "MaterialInstance(base: \"gone.ron\")");
        Map<String, Integer> accepted = new HashMap<>();
        for (String source :
                List.of(PAINT, BLUE, STAINED, GREY, SCHEMA, LEVEL, "assets/broken.ron", "assets/baseless.ron")) {
            for (double[] target : TARGETS) {
                // The second drop of each pair meets what the first has left.
                for (int attempt = 0; attempt < 2; attempt++) {
                    History<Scene> before = document.history();
                    if (drop(source, target[0], target[1]) instanceof Verdict.Blocked blocked) {
                        assertThat(blocked.reason()).hasSizeGreaterThan(20).endsWith(".");
                        assertThat(document.history()).isSameAs(before);
                    } else {
                        accepted.merge(source, 1, Integer::sum);
                        SurfaceId surface = at(target[0], target[1]);
                        assertThat(changed(before.current(), document.scene())).containsExactly(surface);
                        assertThat(Surfaces.materialOf(surface, document.scene(), catalog()))
                                .isNotEqualTo(Surfaces.materialOf(surface, before.current(), catalog()));
                        assertThat(document.history().done()).isEqualTo(before.done() + 1);
                    }
                }
                document.goTo(0);
            }
        }

        assertThat(accepted).isEqualTo(Map.of(PAINT, 6, BLUE, 6, STAINED, 6, GREY, 2));
    }

    @Test
    void aTextureGoesOnOneSurfaceChangesNoMaterialAndIsRefusedByASlot() throws Exception {
        String paint = files.read(PAINT);

        assertThat(drop(GREY, 0.5, 5).toString()).contains("Blocked", "Material Instance");
        drop(GREY, -3, 0);
        save();

        assertThat(Surfaces.materialOf(at(-3, 0), document.scene(), catalog()).textures())
                .containsOnlyKeys(Standard.BASE_COLOR);
        assertThat(Surfaces.materialOf(at(-1, 0), document.scene(), catalog()).textures())
                .isEmpty();
        assertThat(files.read(PAINT)).isEqualTo(paint);
    }

    @Test
    void aDropThatSomethingWouldMaskSaysSo() throws Exception {
        drop(GREY, -3, 0);
        assertThat(((Verdict.Accepted) drop(BLUE, -3, 0)).effect()).contains("remove the dropped texture");
        assertThat(document.scene().look(at(-3, 0)).texture()).isNull();

        Files.delete(files.file(STAINED));
        Files.delete(files.file(PANEL));
        assertThat(drop(GREY, 1, 0).toString()).contains("Blocked", "would not show");
        assertThat(drop(PAINT, 0.2, 5).toString()).contains("Blocked", "model is missing");
    }

    @Test
    void aSurfaceThatIsGoneIsBlocked() {
        SurfaceId face = at(10, 5);
        document.apply(ActorEdits.delete(document.scene(), List.of(face.actor())));

        assertThat(drag(PAINT).hover(face, catalog()).toString()).contains("no longer in the level");
    }

    @Test
    void aPreviewThatWouldOpenAHoleKeepsItsTarget() throws Exception {
        files.write(
                "assets/clear.ron", "Material(render_state: (alpha: Cutout), params: {\"base_color\": (1, 1, 1, 0)})");
        AssetDrag drag = drag("assets/clear.ron");

        Verdict first = drag.hover(aim(10, 5), catalog());

        assertThat(picker.pick(
                        document.shown(), catalog(), playheads, aim(10, 5).ray()))
                .isEmpty();
        assertThat(drag.hover(aim(10, 5), catalog()))
                .isInstanceOf(Verdict.Accepted.class)
                .isEqualTo(first);
    }

    @Test
    void undoInMidDragEndsTheDragAndStoresNoPreview() {
        Scene original = document.scene();
        drop(BLUE, 3, 0);
        AssetDrag drag = drag(PAINT);
        drag.hover(aim(10, 5), catalog());

        document.undo();

        assertThat(document.shown()).isSameAs(original);
        assertThat(drag.release()).isEmpty();
        document.redo();
        assertThat(changed(original, document.scene())).containsExactly(at(3, 0));
    }

    @Test
    void aSaveInMidDragStoresNoPreview() throws Exception {
        Map<String, String> before = files.snapshot();
        AssetDrag drag = drag(PAINT);
        drag.hover(aim(10, 5), catalog());

        save();

        assertThat(files.snapshot()).isEqualTo(before);
        assertThat(drag.release()).isPresent();
        assertThat(document.isDirty()).isTrue();
    }

    @Test
    void previewDropClearAndUndoKeepASkinsPose() {
        playheads = Playheads.START.with(actor("arm").id(), 1);
        SurfaceId raisedTip = at(6, 6.5);
        List<Scene> shown = new ArrayList<>();
        document.onChange(() -> shown.add(document.shown()));

        drop(PAINT, 6, 6.5);
        document.apply(assignments().clear(raisedTip));
        document.undo();
        document.undo();

        assertThat(shown)
                .hasSize(5)
                .allSatisfy(scene -> assertThat(picker.pick(
                                        scene, catalog(), playheads, aim(6, 6.5).ray())
                                .map(Hit::surface))
                        .contains(raisedTip));
    }

    @Test
    void aDraggedModelIsOneActorThatStandsWhereItIsReleased() {
        AssetDrag drag = drag(ARM);
        drag.hover(aim(3, 0), catalog());
        drag.hover(aim(10, 5.25), catalog());

        drag.release();

        assertThat(document.scene().changesSince(document.file().scene())).hasSize(1);
        assertThat(actor("arm 2").transform().translation()).isEqualTo(new Vec3(10, 5.75, 0.5));
        assertThat(document.selection().actors()).containsExactly(actor("arm 2").id());
        document.undo();
        assertThat(document.selection().actors()).isEmpty();
    }
}
