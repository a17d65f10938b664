package patina.edit.brush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.edit.brush.Specimens.actor;
import static patina.edit.brush.Specimens.anyPoint;
import static patina.edit.brush.Specimens.assertFacesKept;
import static patina.edit.brush.Specimens.assertSound;
import static patina.edit.brush.Specimens.box;
import static patina.edit.brush.Specimens.brushOf;
import static patina.edit.brush.Specimens.height;
import static patina.edit.brush.Specimens.holding;
import static patina.edit.brush.Specimens.placement;
import static patina.edit.brush.Specimens.random;
import static patina.edit.brush.Specimens.result;
import static patina.edit.brush.Specimens.selecting;
import static patina.edit.brush.Specimens.v;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import patina.edit.LevelDocument;
import patina.edit.tool.Outcome;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.Face;
import patina.scene.Light;
import patina.scene.Scene;
import patina.scene.Transform;
import patina.scene.UnknownComponent;

class BrushEditsTest {
    private final Random random = new Random(11);
    private final Actor wall = actor("Wall", v(0, 0, 0), v(6, 3, 0.5));
    private final Actor door = actor("Door", v(2, 0, -1), v(3, 2, 1));

    private static String refusal(BrushEdit edit) {
        return ((Outcome.Refused) edit.outcome()).reason();
    }

    @Test
    void aDoorwayLeavesTwoPostsAndALintel() {
        Scene cut = result(BrushEdits.subtract(selecting(Scene.of(wall, door), List.of(door.id()))));

        assertThat(cut.actors()).extracting(Actor::name).containsExactly("Wall", "Wall 2", "Wall 3");
        assertThat(cut.actors().stream().map(Specimens::bounds))
                .containsExactlyInAnyOrder(
                        new Aabb(v(0, 0, 0), v(2, 3, 0.5)),
                        new Aabb(v(3, 0, 0), v(6, 3, 0.5)),
                        new Aabb(v(2, 2, 0), v(3, 3, 0.5)));
    }

    @Test
    void subtractingLeavesThePointsOutsideTheCutterUnderAnyTransforms() {
        int cuts = 0;
        for (int round = 0; round < 150; round++) {
            Actor target = Actor.create("Target", placement(random), random(random, "target"));
            Actor cutter = Actor.create("Cutter", placement(random), random(random, "cutter"));
            BrushEdit edit = BrushEdits.subtract(selecting(Scene.of(target, cutter), List.of(cutter.id())));
            boolean cut = edit.outcome() instanceof Outcome.Change;
            Scene left = cut ? result(edit) : Scene.of(target);
            cuts += cut ? 1 : 0;
            for (int probe = 0; probe < 150; probe++) {
                Vec3 point = anyPoint(random, -0.2, 3.5)
                        .transformedAsPoint(target.transform().matrix());
                assertThat(holding(left, point))
                        .isEqualTo(height(target, point) < 0 && height(cutter, point) > 0 ? 1 : 0);
            }
            for (Actor piece : left.actors()) {
                assertSound(brushOf(piece));
                assertFacesKept(brushOf(target), brushOf(piece));
                assertCutFacesAreTheCutters(target, cutter, piece);
            }
        }
        assertThat(cuts).isGreaterThan(70);
    }

    private static void assertCutFacesAreTheCutters(Actor target, Actor cutter, Actor piece) {
        Matrix4d toCutter =
                cutter.transform().matrix().invert().mul(piece.transform().matrix());
        Brush brush = brushOf(piece);
        for (int i = 0; i < brush.faces().size(); i++) {
            Face face = brush.faces().get(i);
            if (brushOf(target).face(face.part()).isEmpty()) {
                Face source = brushOf(cutter).faces().stream()
                        .filter(each -> each.look().equals(face.look()))
                        .findFirst()
                        .orElseThrow();
                for (Vec3 corner : brush.solid().polygons().get(i)) {
                    Vec3 there = corner.transformedAsPoint(toCutter);
                    assertThat(source.plane().heightOf(there)).isCloseTo(0, within(1e-5));
                    assertThat(face.uv().u(corner)).isCloseTo(source.uv().u(there), within(1e-6));
                    assertThat(face.uv().v(corner)).isCloseTo(source.uv().v(there), within(1e-6));
                }
            }
        }
    }

    @Test
    void clippingAndHollowingWorkInWorldMetresUnderAnyTransform() {
        for (int round = 0; round < 40; round++) {
            Actor actor = Actor.create("Box", placement(random), box(Vec3.ZERO, v(2, 2, 2)));
            Matrix4d toWorld = actor.transform().matrix();
            Vec3 normal = anyPoint(random, -1, 1).normalized();
            Plane plane = new Plane(normal, normal.dot(Vec3.ONE.transformedAsPoint(toWorld)));
            Scene front = result(
                    BrushEdits.clip(selecting(Scene.of(actor), List.of(actor.id())), plane, Clipping.Keep.FRONT));
            Scene hollow = result(BrushEdits.hollow(selecting(Scene.of(actor), List.of(actor.id())), 0.25));
            for (int probe = 0; probe < 60; probe++) {
                Vec3 local = anyPoint(random, 0, 2);
                Vec3 point = local.transformedAsPoint(toWorld);
                boolean inWall = IntStream.range(0, 3)
                        .anyMatch(axis -> (1 - Math.abs(local.get(axis) - 1))
                                        * Math.abs(actor.transform().scale().get(axis))
                                < 0.25);
                assertThat(holding(front, point)).isEqualTo(plane.heightOf(point) > 0 ? 1 : 0);
                assertThat(holding(hollow, point)).isEqualTo(inWall ? 1 : 0);
            }
        }
    }

    @Test
    void piecesKeepTheParentAndWhatDescribesTheActorWhileItsLightStaysSingle() {
        Actor group = Actor.create("House", Transform.IDENTITY);
        Component notes = new UnknownComponent("Notes", "Notes()");
        Light lamp = Light.of(Light.Kind.POINT);
        Actor room = Actor.create("Room", Transform.at(Vec3.X), lamp, box(Vec3.ZERO, v(4, 4, 4)), notes)
                .withParent(group.id());

        Scene hollow = result(BrushEdits.hollow(selecting(Scene.of(group, room), List.of(group.id())), 0.5));

        assertThat(hollow.actors().subList(1, hollow.size()))
                .hasSize(6)
                .allMatch(piece ->
                        group.id().equals(piece.parent()) && piece.components().contains(notes))
                .filteredOn(piece -> piece.has(Light.class))
                .extracting(Actor::id)
                .containsExactly(room.id());
    }

    @Test
    void lockedAndHiddenBrushesAreNotCut() {
        Actor group = Actor.create("House", Transform.IDENTITY).withLocked(true);
        Actor locked = wall.withParent(group.id());
        Actor hidden = actor("Hidden", v(0, 0, 0), v(6, 1, 1)).withHidden(true);
        Actor free = actor("Free", v(0, 0, -0.5), v(6, 3, 0));
        Scene scene = Scene.of(group, locked, hidden, door);

        assertThat(refusal(BrushEdits.subtract(selecting(scene, List.of(door.id())))))
                .contains("House, which is locked");
        assertThat(refusal(BrushEdits.hollow(selecting(scene, List.of(door.id(), wall.id())), 0.125)))
                .contains("locked");
        BrushEdit partly = BrushEdits.subtract(selecting(scene.with(free), List.of(door.id())));
        assertThat(result(partly).actors()).contains(locked, hidden).hasSize(6);
        assertThat(((Outcome.Change) partly.outcome()).readout()).contains("Not cut: Wall is in House");
    }

    @Test
    void isolationKeepsASubtractionToWhatIsShown() {
        Actor other = actor("Other", v(0, 0, -0.5), v(6, 3, 0));
        LevelDocument document = selecting(Scene.of(wall, other, door), List.of(door.id()));
        document.leaveOut(Set.of(other.id()));

        assertThat(result(BrushEdits.subtract(document)).actors())
                .contains(other)
                .hasSize(4);
    }

    @Test
    void anEditThatCanDoNothingSaysWhy() {
        Actor touching = actor("Crate", v(0, 0, 0.5), v(1, 1, 1));
        Actor flat = door.withTransform(new Transform(Vec3.ZERO, Vec3.ZERO, v(1, 0, 1)));
        Actor open = Actor.create(
                "Open", Transform.IDENTITY, new Brush(brushOf(wall).faces().subList(0, 5)));
        Scene scene = Scene.of(wall, touching, flat, open);

        assertThat(refusal(BrushEdits.subtract(selecting(scene, List.of(touching.id())))))
                .contains("nothing to cut");
        assertThat(refusal(BrushEdits.clip(
                        selecting(scene, List.of(wall.id())), new Plane(Vec3.Y, 3), Clipping.Keep.FRONT)))
                .contains("misses Wall");
        assertThat(refusal(BrushEdits.hollow(selecting(scene, List.of(flat.id())), 0.1)))
                .contains("scale of zero");
        assertThat(refusal(BrushEdits.subtract(selecting(scene, List.of(open.id())))))
                .contains("no valid solid");
        assertThat(refusal(BrushEdits.hollow(selecting(scene, List.of()), 0.1))).contains("Select a brush");
    }

    @Test
    void aSwallowedBrushGoesButNotTheActorsUnderItAndAnEmptiedGroupGoesToo() {
        Actor group = Actor.create("Cutters", Transform.IDENTITY);
        Actor cutter = actor("Big", v(-1, -1, -2), v(9, 9, 9)).withParent(group.id());
        Actor lamp = Actor.create("Lamp", Transform.IDENTITY, Light.of(Light.Kind.POINT))
                .withParent(wall.id());

        assertThat(result(BrushEdits.subtract(
                                selecting(Scene.of(wall, door, lamp, group, cutter), List.of(group.id()))))
                        .actors())
                .containsExactly(wall.withComponents(List.of()), lamp);
    }
}
