package patina.edit.tool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.Transform;

class ToolboxTest {
    private static final Vec3 TOP = new Vec3(0, 1, 0);
    private static final Vec3 RIGHT = new Vec3(3, 1, 0);

    private final Actor box = Actor.create("Box", Transform.IDENTITY, Brush.box(Aabb.around(Vec3.ZERO, 1), Look.EMPTY));
    private final ToolRig rig = new ToolRig(box);
    private final LevelDocument document = rig.document();
    private final List<String> endings = new ArrayList<>();

    /** Slides the box along X, and refuses to go left. */
    private final class Slide implements Tool {
        @Override
        public String hint() {
            return "Drag to slide.";
        }

        @Override
        public Optional<Gesture> drag(Pointer press) {
            return Optional.of(new Sliding());
        }
    }

    private final class Sliding implements Gesture {
        @Override
        public Outcome drag(Pointer pointer) {
            double x = rig.settings().snap(pointer.alongLine(TOP, Vec3.X).orElseThrow());
            Actor moved = box.withTransform(Transform.at(Vec3.X.times(x)));
            return x < 0
                    ? new Outcome.Refused("Not to the left.")
                    : new Outcome.Change(new Edit("Slide", document.scene().with(moved)), "");
        }

        @Override
        public void released(Pointer pointer) {
            endings.add("released");
        }

        @Override
        public void cancelled() {
            endings.add("cancelled");
        }
    }

    @BeforeEach
    void takeTool() {
        rig.tools.activate(new Slide());
    }

    @Test
    void aDragPreviewsOutsideTheHistoryAndIsOneStep() {
        rig.hold(TOP, RIGHT);
        assertThat(document.shown().actor(box.id()).orElseThrow().transform().translation())
                .isEqualTo(new Vec3(3, 0, 0));
        assertThat(rig.now(box)).isEqualTo(box);
        assertThat(document.isDirty()).isFalse();

        rig.tools.release(rig.at(RIGHT));

        assertThat(rig.now(box).transform().translation()).isEqualTo(new Vec3(3, 0, 0));
        assertThat(document.history().steps()).hasSize(1);
        assertThat(rig.message).isEqualTo("Slide");
        assertThat(endings).containsExactly("released");
    }

    @Test
    void aCancelledDragKeepsRedoAndIgnoresTheRestOfTheGesture() {
        rig.drag(TOP, RIGHT);
        document.undo();
        rig.hold(TOP, RIGHT);

        rig.tools.cancel();
        rig.tools.move(rig.at(RIGHT.plus(Vec3.X)));
        rig.tools.release(rig.at(RIGHT));

        assertThat(document.shown()).isEqualTo(Scene.of(box));
        assertThat(document.history().redoName()).contains("Slide");
        assertThat(document.selection()).isEqualTo(Selection.NONE);
        assertThat(endings).containsExactly("released", "cancelled");
    }

    @Test
    void aRefusalShowsTheLevelAsItWasAndSaysWhy() {
        rig.hold(TOP, RIGHT);
        rig.tools.move(rig.at(new Vec3(-2, 1, 0)));
        assertThat(document.shown()).isEqualTo(Scene.of(box));

        rig.tools.release(rig.at(new Vec3(-2, 1, 0)));

        assertThat(document.history().steps()).isEmpty();
        assertThat(rig.message).isEqualTo("Not to the left.");
    }

    @Test
    void anEditDuringADragCancelsIt() {
        rig.hold(TOP, RIGHT);
        document.apply(new Edit("Delete", Scene.EMPTY));

        rig.tools.release(rig.at(RIGHT));

        assertThat(document.shown()).isEqualTo(Scene.EMPTY);
        assertThat(endings).containsExactly("cancelled");
    }

    @Test
    void escapeEndsTheDragThenTheToolAndLeavesTheSelectionToItsCaller() {
        rig.hold(TOP, RIGHT);

        assertThat(rig.tools.escape()).isTrue();
        assertThat(rig.tools.active()).isInstanceOf(Slide.class);
        assertThat(rig.tools.escape()).isTrue();
        assertThat(rig.tools.active()).isSameAs(rig.tools.selecting());
        assertThat(rig.tools.escape()).isFalse();
    }

    @Test
    void aToolThatIsAlwaysOnComesFirstAndSelectingComesLast() {
        rig.tools.addAlwaysOn(new Tool() {
            @Override
            public String hint() {
                return "";
            }

            @Override
            public boolean click(Pointer pointer) {
                return pointer.modifiers().alt();
            }
        });

        rig.held = Modifiers.ALT;
        rig.click(TOP);
        assertThat(document.selection().actors()).isEmpty();

        rig.held = Modifiers.NONE;
        rig.click(TOP);
        assertThat(document.selection().actors()).containsExactly(box.id());
    }
}
