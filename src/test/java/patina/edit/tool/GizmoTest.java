package patina.edit.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.edit.ActorEdits;
import patina.edit.Edit;
import patina.edit.History;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.geometry.Aabb;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.geometry.Viewpoint;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Light;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Primitive;
import patina.scene.Scene;
import patina.scene.SceneBounds;
import patina.scene.Transform;

class GizmoTest {
    private final Actor wall = brush("Wall", new Vec3(-1, 0, -0.5), new Vec3(1, 2, 0.5));
    private final Actor cube =
            Actor.create("Cube", Transform.at(new Vec3(4, 1, 0)), new Primitive(Shape.CUBE, Look.EMPTY));
    private final ToolRig rig = new ToolRig(wall, cube);
    private final LevelDocument document = rig.document();

    private static final Vec3 WALL_CENTRE = new Vec3(0, 1, 0);
    private static final Vec3 CUBE_CENTRE = new Vec3(4, 1, 0);

    static Actor brush(String name, Vec3 min, Vec3 max) {
        return Actor.create(name, Transform.IDENTITY, Brush.box(new Aabb(min, max), Look.EMPTY));
    }

    private void take(Function<Workbench, Tool> tool, Actor... selected) {
        rig.tools.activate(tool.apply(rig));
        document.select(new Selection(Stream.of(selected).map(Actor::id).toList(), null));
    }

    private void put(Actor actor) {
        document.apply(new Edit("Set up", document.scene().with(actor)));
    }

    /** The point that many pixels from a pivot along each axis. */
    private Vec3 handle(Vec3 pivot, double x, double y, double z) {
        return pivot.plus(new Vec3(x, y, z).times(rig.lens.metresPerPixel(pivot)));
    }

    private void pull(Vec3 from, double x, double y, double z) {
        rig.drag(from, from.plus(new Vec3(x, y, z)));
    }

    private void assertBounds(Actor actor, Vec3 min, Vec3 max) {
        Aabb bounds = SceneBounds.of(rig.now(actor), rig.catalog(), Playheads.START);
        assertThat(List.of(Transform.tidy(bounds.min()), Transform.tidy(bounds.max())))
                .containsExactly(min, max);
    }

    @Test
    void anArrowMovesAlongItsAxisAloneByGridSteps() {
        take(MoveTool::new, wall);
        Vec3 arrow = handle(WALL_CENTRE, 60, 0, 0);

        rig.hold(arrow, arrow.plus(new Vec3(1.6, 0.05, 0)));
        assertThat(((Outcome.Change) rig.tools.outcome()).readout()).isEqualTo("X 1.5 m");
        rig.tools.release(rig.at(arrow.plus(new Vec3(1.6, 0.05, 0))));

        assertThat(rig.now(wall).transform()).isEqualTo(Transform.at(new Vec3(1.5, 0, 0)));
        assertThat(document.history().steps()).extracting(History.Step::name).containsExactly("Move Wall");
    }

    @Test
    void aSquareMovesInItsPlaneAndWithoutSnappingByMillimetres() {
        take(MoveTool::new, cube);
        rig.settings = rig.settings.withSnapping(false);

        pull(handle(CUBE_CENTRE, 30, 0, 30), -1.2344, 0, 0.7);

        assertThat(rig.now(cube).transform().translation()).isEqualTo(new Vec3(2.766, 1, 0.7));
    }

    @ParameterizedTest
    @EnumSource(ViewAxis.class)
    void inAPlanTheCentreAndTheBodyMoveAcrossTheViewAndNeverInDepth(ViewAxis view) {
        rig.lookFrom(view);
        take(MoveTool::new, wall);
        Vec3 way = new Vec3(-2, 3, 1);

        rig.drag(WALL_CENTRE, WALL_CENTRE.plus(way));
        Vec3 body = WALL_CENTRE.plus(way).plus(new Vec3(-0.8, -0.8, 0.4));
        rig.drag(body, body.plus(way));

        assertThat(rig.now(wall).transform().translation())
                .isEqualTo(way.times(2).with(view.axis(), 0));
    }

    @Test
    void aDragThatEndsWhereItBeganIsNoStep() {
        take(MoveTool::new, wall);
        Vec3 arrow = handle(WALL_CENTRE, 0, 60, 0);

        rig.hold(arrow, arrow.plus(Vec3.Y));
        rig.tools.release(rig.at(arrow));

        assertThat(document.history().steps()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 300})
    void theGizmoIsEquallyLargeAtAnyDistanceAndLightsUpUnderThePointer(double distance) {
        rig.lookFrom(new Viewpoint(new Vec3(0, 1, distance), Vec3.ZERO, 60));
        take(MoveTool::new, wall);

        rig.tools.hover(rig.at(400 + 60, 300 + 3, 0));

        List<Vec3> arrowhead = rig.marks().stream()
                .filter(mark -> mark instanceof Mark.Fill fill && fill.ink() == Ink.HOT)
                .flatMap(mark -> ((Mark.Fill) mark).corners().stream())
                .toList();
        assertThat(arrowhead).hasSize(3);
        assertThat(rig.lens.project(arrowhead.get(0)).x()).isCloseTo(400 + 84, within(1e-6));
    }

    @Test
    void aRingTurnsSeveralActorsAboutTheirCommonCentreInAngleSteps() {
        rig.lookFrom(ViewAxis.TOP);
        take(RotateTool::new, wall, cube);
        // Together they reach from x = -1 to 4.5.
        Vec3 pivot = new Vec3(1.75, 1, 0);

        rig.drag(handle(pivot, 70, 0, 0), handle(pivot, 4, 0, -70));

        assertThat(rig.now(cube).transform())
                .isEqualTo(new Transform(new Vec3(1.75, 1, -2.25), new Vec3(0, 90, 0), Vec3.ONE));
        assertBounds(wall, new Vec3(1.25, 0, 0.75), new Vec3(2.25, 2, 2.75));
        assertThat(rig.message).isEqualTo("Rotate 2 actors");
    }

    @Test
    void aRingThatIsSeenEdgeOnIsRolledAlong() {
        rig.lookFrom(new Viewpoint(new Vec3(4, 1, 10), Vec3.ZERO, 60));
        take(RotateTool::new, cube);

        rig.drag(handle(CUBE_CENTRE, 20, 0, 0), handle(CUBE_CENTRE, 20 + 70 * Math.PI / 4, 0, 0));

        assertThat(rig.now(cube).transform().rotationDegrees()).isEqualTo(new Vec3(0, 45, 0));
    }

    @Test
    void scalingABrushMovesItsPlanesByGridStepsAndLeavesItsTexturesAlone() {
        take(ScaleTool::new, wall);

        pull(handle(WALL_CENTRE, 80, 0, 0), 1.1, 0, 0);

        Brush wider = Brush.box(new Aabb(new Vec3(-2, 0, -0.5), new Vec3(2, 2, 0.5)), Look.EMPTY);
        assertThat(rig.now(wall)).isEqualTo(wall.withComponent(0, wider));
    }

    @Test
    void aTurnedActorScalesAlongItsOwnAxesAndTheCentreScalesAll() {
        put(cube.withTransform(new Transform(CUBE_CENTRE, new Vec3(0, 90, 0), Vec3.ONE)));
        take(ScaleTool::new, cube);

        rig.drag(handle(CUBE_CENTRE, 0, 0, -80), handle(CUBE_CENTRE, 0, 0, -80 - 42));
        assertThat(rig.now(cube).transform())
                .isEqualTo(new Transform(CUBE_CENTRE, new Vec3(0, 90, 0), new Vec3(1.5, 1, 1)));

        Vec3 diagonal = rig.lens.right().plus(rig.lens.up()).normalized().times(84);
        rig.drag(CUBE_CENTRE, handle(CUBE_CENTRE, diagonal.x(), diagonal.y(), diagonal.z()));
        assertThat(rig.now(cube).transform().scale()).isEqualTo(new Vec3(3, 2, 2));
    }

    @Test
    void aTurnedBrushAmongOthersIsShearedExactly() {
        Actor diamond = brush("Diamond", Vec3.ONE.times(-1), Vec3.ONE)
                .withTransform(new Transform(WALL_CENTRE, new Vec3(0, 45, 0), Vec3.ONE));
        put(diamond);
        document.select(new Selection(List.of(wall.id(), diamond.id()), null));

        rig.record(Carried.selection(rig).orElseThrow().scaled(new Vec3(2, 1, 1), ""));

        Matrix4d toWorld = rig.now(diamond).transform().matrix();
        List<Vec3> top = ((Brush) rig.now(diamond).components().get(0))
                .solid()
                .polygons()
                .get(2);
        assertThat(top.stream().map(corner -> ActorEdits.rounded(corner.transformedAsPoint(toWorld))))
                .containsExactlyInAnyOrder(
                        new Vec3(2.828, 2, 0), new Vec3(-2.828, 2, 0), new Vec3(0, 2, 1.414), new Vec3(0, 2, -1.414));
    }

    @Test
    void scalingALoneLightIsRefused() {
        Actor lamp = Actor.create("Lamp", Transform.IDENTITY, Light.of(Light.Kind.POINT));
        put(lamp);
        take(ScaleTool::new, lamp);

        pull(handle(Vec3.ZERO, 80, 0, 0), 1, 0, 0);

        assertThat(rig.message).isEqualTo("Lamp has no shape to scale.");
    }

    @Test
    void scalingToNothingIsRefused() {
        take(ScaleTool::new, wall);

        pull(handle(WALL_CENTRE, 80, 0, 0), -1.5, 0, 0);

        assertThat(rig.now(wall)).isEqualTo(wall);
        assertThat(rig.message).contains("no thickness");
    }

    @Test
    void aChildGoesWithItsParentOnceEvenIfBothAreSelected() {
        put(wall.withParent(cube.id()));
        take(MoveTool::new, wall, cube);

        pull(handle(CUBE_CENTRE, 0, 60, 0), 0, 2, 0);

        assertBounds(wall, new Vec3(-1, 2, -0.5), new Vec3(1, 4, 0.5));
        assertThat(rig.message).isEqualTo("Move Cube");
    }

    @Test
    void aLockedChildStopsItsParentAndTheGizmoIsRed() {
        put(wall.withParent(cube.id()).withLocked(true));
        Scene before = document.scene();
        take(MoveTool::new, cube);
        assertThat(rig.marks())
                .filteredOn(Mark.Line.class::isInstance)
                .isNotEmpty()
                .allMatch(line -> ((Mark.Line) line).ink() == Ink.REFUSED);

        pull(handle(CUBE_CENTRE, 0, 60, 0), 0, 2, 0);

        assertThat(document.shown()).isEqualTo(before);
        assertThat(rig.message).isEqualTo("Wall is locked. Unlock it in the Outliner.");
    }

    @Test
    void aQuarterTurnKeepsABrushOnTheGridAndFourReturnIt() {
        Actor plank = brush("Plank", Vec3.ZERO, new Vec3(2, 1, 1));
        put(plank);
        take(MoveTool::new, plank);
        rig.settings = rig.settings.withGrid(1);
        Runnable turn = () -> rig.record(Carried.selection(rig).orElseThrow().quarterTurned(1, false, rig.settings));

        turn.run();
        assertBounds(plank, Vec3.ZERO, new Vec3(1, 1, 2));

        Stream.of(turn, turn, turn).forEach(Runnable::run);
        assertThat(rig.now(plank)).isEqualTo(plank);
    }

    @Test
    void aMirrorSwapsSidesAndTurnsALightWithoutScalingIt() {
        Actor spot = Actor.create(
                "Spot", new Transform(new Vec3(0, 1, 0), new Vec3(0, 60, 0), Vec3.ONE), Light.of(Light.Kind.SPOT));
        put(spot);
        take(MoveTool::new, wall, cube, spot);

        rig.record(Carried.selection(rig).orElseThrow().mirrored(0, rig.settings));

        assertBounds(wall, new Vec3(2.5, 0, -0.5), new Vec3(4.5, 2, 0.5));
        assertThat(rig.now(spot).transform())
                .isEqualTo(new Transform(new Vec3(3.5, 1, 0), new Vec3(0, -60, 0), Vec3.ONE));
    }

    @Test
    void keysNudgeByOneGridStepAsTheViewSeesItAndSnappingReturnsToTheGrid() {
        take(MoveTool::new, wall);
        rig.settings = rig.settings.withGrid(0.125);

        Stream.of(ToolKey.RIGHT, ToolKey.UP, ToolKey.PAGE_UP).forEach(rig::key);
        assertThat(rig.now(wall).transform().translation()).isEqualTo(new Vec3(0.125, 0.125, -0.125));
        rig.lookFrom(ViewAxis.SIDE).key(ToolKey.RIGHT);
        assertThat(rig.now(wall).transform().translation()).isEqualTo(new Vec3(0.125, 0.125, -0.25));

        rig.record(Carried.selection(rig).orElseThrow().snappedToGrid(rig.settings.withGrid(1)));
        assertBounds(wall, new Vec3(-1, 0, -1), new Vec3(1, 2, 0));
    }
}
