package patina.edit.tool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import patina.edit.ActorEdits;
import patina.edit.History;
import patina.edit.LevelDocument;
import patina.edit.Organiser;
import patina.edit.Selection;
import patina.edit.Verdict;
import patina.edit.texture.Painting;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Transform;

class KeysAndLocksTest {
    private final Actor box = Actor.create("Box", Transform.IDENTITY, Brush.box(Aabb.around(Vec3.ZERO, 1), Look.EMPTY));
    private final ToolRig rig = new ToolRig(box).lookFrom(ViewAxis.TOP);
    private final LevelDocument document = rig.document();

    private void repeat(ToolKey key, int times) {
        for (int i = 0; i < times; i++) {
            rig.tools.key(new Key(key, Modifiers.NONE, rig.lens));
        }
    }

    @Test
    void aHeldKeyIsOneStepAndEachNewPressAnother() {
        document.select(Selection.of(box.id()));

        repeat(ToolKey.RIGHT, 6);
        rig.tools.keyReleased(ToolKey.RIGHT);
        repeat(ToolKey.RIGHT, 2);
        rig.tools.letGo();
        repeat(ToolKey.RIGHT, 2);

        assertThat(document.history().steps())
                .extracting(step -> step.result()
                        .actor(box.id())
                        .orElseThrow()
                        .transform()
                        .translation()
                        .x())
                .containsExactly(3.0, 4.0, 5.0);
    }

    @Test
    void aHeldKeyNeverSwallowsAnotherEdit() {
        document.select(Selection.of(box.id()));

        repeat(ToolKey.RIGHT, 2);
        new Organiser(document).duplicate();
        repeat(ToolKey.RIGHT, 2);

        assertThat(document.history().steps())
                .extracting(History.Step::name)
                .containsExactly("Move Box", "Duplicate Box", "Move Box 2");
    }

    @Test
    void paintingALockedBrushNamesTheLock() {
        document.select(Selection.of(box.id()));
        new Organiser(document).setLocked(List.of(box.id()), true);

        assertThat(new Painting(document, rig.catalog()).apply(Look.EMPTY))
                .isEqualTo(new Verdict.Blocked("Box is locked. Unlock it in the Outliner."));
    }

    @Test
    void aPointOnOrBehindAWallComesOutInFrontOfIt() {
        Vec3 eye = new Vec3(0, 0, 6);

        assertThat(List.of(new Vec3(0, 0, 1), new Vec3(0, 0, -4), new Vec3(0, 0, 3), new Vec3(5, 0, 0)))
                .map(point -> ActorEdits.inSight(point, eye, rig::aim))
                .containsExactly(new Vec3(0, 0, 2), new Vec3(0, 0, 2), new Vec3(0, 0, 3), new Vec3(5, 0, 0));
    }
}
