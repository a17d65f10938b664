package patina.edit.tool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import patina.edit.Edit;
import patina.edit.Selection;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.geometry.Viewpoint;
import patina.scene.Actor;
import patina.scene.Light;
import patina.scene.Transform;

/** A roofed floor, with two crates and a lamp between them. */
class SelectToolTest {
    private static final Vec3 LAMP = new Vec3(3, 2, -3);

    private final Actor floor = GizmoTest.brush("Floor", new Vec3(-5, -1, -5), new Vec3(5, 0, 5));
    private final Actor roof = GizmoTest.brush("Roof", new Vec3(-5, 3, -5), new Vec3(5, 4, 5));
    private final Actor left = GizmoTest.brush("Left", new Vec3(-2, 0, 0), new Vec3(-1, 1, 1));
    private final Actor right = GizmoTest.brush("Right", new Vec3(1, 0, -2), new Vec3(2, 1, -1));
    private final Actor lamp = Actor.create("Lamp", Transform.at(LAMP), Light.of(Light.Kind.POINT));
    private final ToolRig rig = new ToolRig(floor, roof, left, right, lamp);

    private List<String> selected() {
        return rig.document().selection().actors().stream()
                .map(id -> rig.document().scene().actor(id).orElseThrow().name())
                .toList();
    }

    private void put(Actor actor) {
        rig.document().apply(new Edit("Set up", rig.document().scene().with(actor)));
    }

    private void standInside() {
        rig.lookFrom(new Viewpoint(new Vec3(0, 1.5, 4.5), Vec3.ZERO, 70));
    }

    private List<Vec3> markers() {
        return rig.marks().stream()
                .flatMap(mark -> mark instanceof Mark.Icon icon ? Stream.of(icon.at()) : Stream.empty())
                .toList();
    }

    @ParameterizedTest
    @EnumSource(ViewAxis.class)
    void aMarqueeInAPlanTakesWhatIsWhollyInsideAtAnyDepth(ViewAxis view) {
        rig.lookFrom(view).drag(new Vec3(-2.5, -0.5, 1.5), new Vec3(2.5, 1.5, -2.5));

        assertThat(selected()).containsExactly("Left", "Right");
        assertThat(rig.document().history().steps()).isEmpty();
    }

    @Test
    void aMenuIsAboutTheMarkerOrTheSmallestBrushUnlessSomethingSelectedIsUnderThePointer() {
        rig.lookFrom(ViewAxis.TOP);
        Pointer overCrate = rig.at(new Vec3(-1.5, 0, 0.5));

        assertThat(rig.tools.meantAt(rig.at(LAMP))).isEqualTo(Selection.of(lamp.id()));
        assertThat(rig.tools.meantAt(overCrate).actors()).containsExactly(left.id());
        rig.document().select(Selection.of(floor.id()));
        assertThat(rig.tools.meantAt(overCrate).actors()).containsExactly(floor.id());
        assertThat(rig.tools.meantAt(rig.at(new Vec3(5.5, 0, 0)))).isEqualTo(Selection.NONE);
    }

    @Test
    void inPerspectiveAMarqueeReplacesOrWithControlAddsAndEscapeKeepsTheSelection() {
        standInside();
        rig.click(new Vec3(0, 0, 0));

        rig.drag(new Vec3(-2.3, 1.4, 1), new Vec3(-0.5, -0.2, 1));
        assertThat(selected()).containsExactly("Left");

        rig.held = Modifiers.CONTROL;
        rig.drag(new Vec3(3, -0.3, -1), new Vec3(0.5, 2.5, -1));
        assertThat(selected()).containsExactly("Left", "Right", "Lamp");

        rig.held = Modifiers.NONE;
        rig.hold(new Vec3(0, 2, 0), new Vec3(0.5, 2.5, 0));
        rig.tools.escape();
        rig.tools.release(rig.at(new Vec3(0.5, 2.5, 0)));
        assertThat(selected()).containsExactly("Left", "Right", "Lamp");
    }

    @Test
    void aMarqueePassesOverWhatIsHiddenLockedOrIsolatedAway() {
        put(left.withHidden(true));
        put(floor.withLocked(true));
        rig.document().leaveOut(Set.of(roof.id()));

        rig.lookFrom(ViewAxis.TOP).drag(new Vec3(-6, 0, -6), new Vec3(6, 0, 6));

        assertThat(selected()).containsExactly("Right", "Lamp");
    }

    @Test
    void aClickInAPlanTakesTheSmallestBrushThroughTheRoofAndThenEachOtherInTurn() {
        rig.lookFrom(ViewAxis.TOP);
        List<String> seen = new ArrayList<>();

        for (int click = 0; click < 4; click++) {
            rig.click(new Vec3(-1.5, 0, 0.5));
            seen.addAll(selected());
        }
        assertThat(seen).containsExactly("Left", "Roof", "Floor", "Left");

        rig.held = Modifiers.CONTROL;
        rig.click(new Vec3(1.5, 0, -1.5));
        rig.click(LAMP);
        rig.click(new Vec3(-1.5, 0, 0.5));
        assertThat(selected()).containsExactly("Right", "Lamp");
    }

    @Test
    void aDoubleClickTakesTheGroup() {
        Actor crates = Actor.create("Crates", Transform.IDENTITY);
        put(crates);
        put(left.withParent(crates.id()));
        standInside();

        rig.doubleClick(new Vec3(-1.5, 0.5, 1));

        assertThat(selected()).containsExactly("Crates");
        assertThat(markers()).containsExactly(LAMP);
    }

    @Test
    void crowdedMarkersShrinkToDotsThatStillTakeAClick() {
        for (int i = 0; i < 100; i++) {
            put(Actor.create(
                    "Candle " + i,
                    Transform.at(new Vec3(i % 10, 1, Math.floorDiv(i, 10))),
                    Light.of(Light.Kind.POINT)));
        }

        rig.lookFrom(ViewAxis.TOP).click(new Vec3(2, 1, 4));

        assertThat(selected()).containsExactly("Candle 42");
        assertThat(markers()).containsExactly(new Vec3(2, 1, 4));
        assertThat(rig.marks()).filteredOn(Mark.Handle.class::isInstance).hasSize(100);
    }

    @Test
    void aLightHasAMarkerToClickUnlessItIsCoveredHiddenOrTurnedOff() {
        assertThat(markers()).as("under the roof").isEmpty();

        standInside();
        rig.click(LAMP);
        assertThat(markers()).containsExactly(LAMP);
        assertThat(selected()).containsExactly("Lamp");

        rig.settings = rig.settings.withMarkers(false);
        assertThat(markers()).isEmpty();

        rig.settings = ToolSettings.DEFAULT;
        put(lamp.withHidden(true));
        assertThat(markers()).isEmpty();
    }
}
