package patina.edit.brush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.edit.brush.Specimens.actor;
import static patina.edit.brush.Specimens.bounds;
import static patina.edit.brush.Specimens.box;
import static patina.edit.brush.Specimens.brushOf;
import static patina.edit.brush.Specimens.corners;
import static patina.edit.brush.Specimens.has;
import static patina.edit.brush.Specimens.holding;
import static patina.edit.brush.Specimens.look;
import static patina.edit.brush.Specimens.only;
import static patina.edit.brush.Specimens.v;
import static patina.edit.brush.Specimens.volume;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import patina.edit.Edit;
import patina.edit.Selection;
import patina.edit.tool.Mark;
import patina.edit.tool.Modifiers;
import patina.edit.tool.Tool;
import patina.edit.tool.ToolKey;
import patina.edit.tool.ToolRig;
import patina.geometry.Aabb;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.geometry.ViewAxis;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.Scene;
import patina.scene.Transform;

class BrushToolsTest {
    private final Actor block = actor("Block", Vec3.ZERO, v(2, 2, 2));
    private final ToolRig rig = new ToolRig(block);
    private final DrawTool draw = new DrawTool(rig, () -> look("brick"));
    private final ClipTool clip = new ClipTool(rig);

    private void use(Tool tool, Actor... selected) {
        rig.document().select(new Selection(Stream.of(selected).map(Actor::id).toList(), null));
        rig.tools.activate(tool);
    }

    private Actor put(Actor actor) {
        rig.document().apply(new Edit("Put", rig.document().scene().with(actor)));
        return actor;
    }

    private Actor newest() {
        return rig.document()
                .scene()
                .actor(rig.document().selection().lead().orElseThrow())
                .orElseThrow();
    }

    private List<String> labels() {
        return rig.marks().stream()
                .filter(Mark.Label.class::isInstance)
                .map(mark -> ((Mark.Label) mark).text())
                .toList();
    }

    private int steps() {
        return rig.document().history().done();
    }

    private void dragOn(Modifiers modifiers, Vec3 from, Vec3 to) {
        rig.held = modifiers;
        rig.tools.move(rig.at(from));
        rig.tools.release(rig.at(to));
        rig.held = Modifiers.NONE;
    }

    @Test
    void aBoxIsDrawnOnTheGridWithLiveSizesAndShiftSetsItsHeight() {
        use(draw);
        rig.hold(v(3.1, 0, 0.1), v(5.9, 0, 2.1));
        assertThat(labels()).containsExactly("3 m", "1 m", "2 m");
        assertThat(rig.document().shown().size()).isEqualTo(2);
        assertThat(steps()).isZero();
        dragOn(Modifiers.SHIFT, v(5.9, 0, 2.1), v(5.9, 1.6, 2.1));

        assertThat(bounds(newest())).isEqualTo(new Aabb(v(3, 0, 0), v(6, 2.5, 2)));
        assertThat(brushOf(newest()).looks().values()).containsOnly(look("brick"));
        assertThat(draw.height()).isEqualTo(2.5);
        assertThat(steps()).isEqualTo(1);
    }

    @Test
    void aBrushGrowsOutOfTheFaceThatItIsDrawnOnOrIntoIt() {
        put(block.withTransform(Transform.at(v(0, 0, 0.15))));
        use(draw);
        rig.drag(v(0.4, 0.6, 2.15), v(1.1, 1.4, 2.15));
        assertThat(bounds(newest())).isEqualTo(new Aabb(v(0.5, 0.5, 2.15), v(1, 1.5, 2.65)));
        Face front = brushOf(newest()).faces().get(4);
        assertThat(front.uv().u(Vec3.ZERO)).as("in step with the world's tiles").isEqualTo(0.5);

        rig.hold(v(0.5, 2, 0.5), v(1.5, 2, 1.5));
        dragOn(Modifiers.SHIFT, v(1.5, 2, 1.5), v(1.5, 0, 1.5));
        assertThat(bounds(newest())).isEqualTo(new Aabb(v(0.5, 1, 0.5), v(1.5, 2, 1.5)));
    }

    @Test
    void orthographicViewsTakeTheMissingDepthFromTheSelection() {
        use(draw, block);
        rig.lookFrom(ViewAxis.FRONT).drag(v(3, 1, 0), v(5, 4, 0));
        assertThat(bounds(newest())).isEqualTo(new Aabb(v(3, 1, 0), v(5, 4, 2)));

        draw.setHeight(0.25);
        rig.lookFrom(ViewAxis.TOP).drag(v(-1, 0, -1), v(-3, 0, -1.1));
        assertThat(bounds(newest())).isEqualTo(new Aabb(v(-3, 1, -1.5), v(-1, 1.25, -1)));
    }

    @Test
    void stairsAreOneGroupThatRisesTheWayOfTheDrag() {
        use(draw);
        IntStream.range(0, 3).forEach(press -> rig.key(ToolKey.NEXT));
        rig.drag(v(4, 0, 3), v(5, 0, -1));

        Scene scene = rig.document().scene();
        assertThat(scene.hierarchy().children(newest().id()).stream()
                        .map(id -> bounds(scene.actor(id).orElseThrow()).max()))
                .containsExactly(v(5, 0.25, 3), v(5, 0.5, 2), v(5, 0.75, 1), v(5, 1, 0));
        assertThat(steps()).isEqualTo(1);
    }

    @Test
    void escapeLeavesNoTraceOfAnyGesture() {
        for (Tool tool : List.of(draw, new PushTool(rig), new VertexTool(rig))) {
            use(tool, block);
            rig.hold(tool instanceof VertexTool ? v(2, 2, 2) : v(1, 2, 1), v(3, 2, 3));
            assertThat(rig.document().shown()).isNotEqualTo(Scene.of(block));
            rig.tools.escape();
            rig.tools.release(rig.at(v(3, 2, 3)));
            assertThat(rig.document().shown()).isEqualTo(Scene.of(block));
        }
        assertThat(steps()).isZero();
    }

    @Test
    void coplanarFacesOfTheSelectionArePulledTogetherAndControlMakesNewBrushes() {
        Actor low = put(actor("Low", v(-2, 0, 1), v(0, 1, 2)));
        use(new PushTool(rig), block, low);
        rig.drag(v(1, 1, 2), v(1, 1, 3.4));
        assertThat(Stream.of(block, low)
                        .map(actor -> bounds(rig.now(actor)).max().z()))
                .containsOnly(3.5);

        rig.held = Modifiers.CONTROL;
        rig.drag(v(1, 2, 1), v(1, 3, 1));
        assertThat(bounds(newest())).isEqualTo(new Aabb(v(0, 2, 0), v(2, 3, 3.5)));
        assertThat(bounds(rig.now(block)).max().y()).isEqualTo(2);
    }

    @Test
    void anUnseenFaceIsTakenByItsEdge() {
        use(new PushTool(rig), block);
        rig.drag(v(1, 2.1, -0.05), v(1, 2.1, -1.05));
        rig.lookFrom(ViewAxis.TOP).drag(v(0, 0, 1), v(-1.4, 0, 1.7));

        assertThat(bounds(rig.now(block))).isEqualTo(new Aabb(v(-1.5, 0, -1), v(2, 2, 2)));
    }

    @Test
    void aPulledSlopeAndATurnedBrushStayOnCleanNumbers() {
        Brush ramp = only(Clipping.clip(brushOf(block), new ShortPlane(v(0, 2, 1), 4).plane(), Clipping.Keep.BACK));
        put(block.withComponent(0, ramp).withTransform(new Transform(Vec3.ZERO, v(0, 30, 0), Vec3.ONE)));
        Matrix4d toWorld = rig.now(block).transform().matrix();
        use(new PushTool(rig));
        rig.drag(v(1, 1.5, 1).transformedAsPoint(toWorld), v(1, 2.3, 1.4).transformedAsPoint(toWorld));

        assertThat(ShortPlane.spelling(
                        brushOf(rig.now(block)).face("7").orElseThrow().plane()))
                .isEqualTo(new ShortPlane(v(0, 2, 1), 6));
    }

    @Test
    void aRefusedDragSaysWhyAndChangesNothing() {
        use(new PushTool(rig));
        rig.drag(v(1, 2, 1), v(1, -1, 1));
        assertThat(rig.message).contains("through the other side");

        use(new VertexTool(rig), block);
        rig.hold(v(2, 2, 2), v(1, 2, 1));
        dragOn(Modifiers.SHIFT, v(1, 2, 1), v(1, 1, 1));
        assertThat(rig.message).contains("must be convex");
        assertThat(steps()).isZero();

        put(block.withLocked(true));
        rig.drag(v(2, 2, 2), v(3, 2, 2));
        assertThat(rig.message).contains("Block is locked");
        assertThat(brushOf(rig.now(block))).isEqualTo(brushOf(block));
    }

    @Test
    void aVertexMovesInEveryBrushThatSharesItAndArrowsNudgeItOn() {
        Actor turned = put(
                Actor.create("Turned", new Transform(v(2, 0, 2), v(0, 30, 0), Vec3.ONE), box(Vec3.ZERO, v(1, 2, 1))));
        use(new VertexTool(rig), block, turned);
        rig.tools.press(rig.at(v(2, 2, 2)));
        dragOn(Modifiers.SHIFT, v(2, 2, 2), v(2, 3.1, 2));
        rig.key(ToolKey.PAGE_UP);

        assertThat(Stream.of(block, turned)).allMatch(actor -> has(corners(rig.now(actor)), v(2, 3.5, 2)));
        assertThat(steps()).isEqualTo(3);
    }

    @Test
    void anEdgeMovesByItsMiddleAndAnOrthographicViewMovesAllThatIsInLine() {
        use(new VertexTool(rig), block);
        rig.drag(v(1, 2, 2), v(1, 2, 1));
        assertThat(volume(brushOf(rig.now(block)))).isCloseTo(6, within(1e-6));

        rig.lookFrom(ViewAxis.SIDE).drag(v(2, 2, 0), v(2, 2, 1));
        assertThat(volume(brushOf(rig.now(block)))).isCloseTo(4, within(1e-6));
        assertThat(brushOf(rig.now(block)).faces()).extracting(Face::id).containsExactly(1, 2, 4, 5, 6);
    }

    @Test
    void aBoxPicksVerticesThatThenMoveTogether() {
        use(new VertexTool(rig), block);
        rig.lookFrom(ViewAxis.FRONT).drag(v(-1, 3, 0), v(3, 1.5, 0));
        rig.drag(v(2, 2, 0), v(3, 3, 0));
        rig.key(ToolKey.RIGHT);

        assertThat(bounds(rig.now(block)).max()).isEqualTo(v(3.5, 3, 2));
        assertThat(volume(brushOf(rig.now(block)))).isCloseTo(12, within(1e-6));
        assertThat(brushOf(rig.now(block)).looks()).isEqualTo(brushOf(block).looks());
    }

    @Test
    void aWedgeRisesTheWayThatIsSet() {
        use(draw);
        rig.key(ToolKey.NEXT);
        draw.setRise(Rise.MINUS_X);
        rig.drag(v(4, 0, 3), v(5, 0, -1));

        assertThat(corners(newest()).stream().filter(corner -> corner.y() > 0.5))
                .hasSize(2)
                .allMatch(corner -> corner.x() < 4.5);
    }

    @Test
    void twoPointsClipStraightIntoTheFaceAndTabChangesTheSide() {
        use(clip);
        rig.click(v(1, 1, 2));
        rig.click(v(0.5, 2, 0.4));
        rig.key(ToolKey.CONFIRM);
        assertThat(rig.message).contains("two or three points");
        rig.click(v(0.6, 2, 1.5));
        assertThat(labels()).containsExactly("Front", "Back");
        rig.key(ToolKey.NEXT);
        rig.key(ToolKey.CONFIRM);

        assertThat(rig.document().scene().actors().stream().map(Specimens::bounds))
                .containsExactlyInAnyOrder(new Aabb(Vec3.ZERO, v(0.5, 2, 2)), new Aabb(v(0.5, 0, 0), v(2, 2, 2)));
        assertThat(rig.document().selection().actors()).hasSize(2);
        assertThat(steps()).isEqualTo(1);
    }

    @Test
    void threePointsCutACornerAndALineInAViewCutsAlongTheView() {
        use(clip, block);
        Stream.of(v(1.1, 2, 1.9), v(1.9, 1.1, 2), v(2, 1.9, 1.1)).forEach(rig::click);
        rig.key(ToolKey.CONFIRM);
        assertThat(volume(brushOf(rig.now(block)))).isCloseTo(8 - 1.0 / 6, within(1e-6));

        rig.document().undo();
        rig.lookFrom(ViewAxis.FRONT).drag(v(-1, -1, 0), v(3, 1, 0));
        rig.drag(v(3, 1, 0), v(3, 3, 0));
        clip.setKeep(Clipping.Keep.FRONT);
        rig.key(ToolKey.CONFIRM);
        assertThat(volume(brushOf(rig.now(block)))).isCloseTo(4, within(1e-6));
        assertThat(holding(rig.document().scene(), v(1.5, 0.5, 1))).isEqualTo(1);
    }
}
