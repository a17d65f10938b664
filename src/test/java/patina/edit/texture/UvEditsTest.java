package patina.edit.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static patina.edit.texture.Faces.FRONT;
import static patina.edit.texture.Faces.TOP;
import static patina.edit.texture.Faces.anyTransform;
import static patina.edit.texture.Faces.assertUv;
import static patina.edit.texture.Faces.cube;
import static patina.edit.texture.Faces.face;
import static patina.edit.texture.Faces.resultOf;
import static patina.edit.texture.Faces.stored;
import static patina.edit.texture.Faces.uvAt;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import patina.asset.AssetRef;
import patina.edit.Edit;
import patina.edit.LevelDocument;
import patina.edit.TextureLock;
import patina.edit.Verdict;
import patina.edit.tool.ToolRig;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.material.MaterialRef;
import patina.project.Catalog;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.FaceUv;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;

class UvEditsTest {
    private final Random random = new Random(11);
    private final Catalog noAssets = new ToolRig().catalog();
    private final Actor wall = cube("Wall", 0.25, 0, 0);
    private final SurfaceId front = face(wall, FRONT);
    private final Scene scene = Scene.of(wall);
    private final UvEdits edits = new UvEdits(scene, List.of(front));
    private final Vec3 topLeft = new Vec3(-0.75, 1, 1);
    private final Vec3 bottomRight = new Vec3(1.25, -1, 1);

    @Test
    void settingOneFieldOnMixedFacesChangesThatFieldAlone() {
        List<Actor> actors = Stream.generate(() -> cube("Cube", anyTransform(random)))
                .limit(8)
                .toList();
        List<SurfaceId> faces =
                actors.stream().map(actor -> face(actor, 1 + random.nextInt(6))).toList();
        Scene now = Scene.of(actors.toArray(Actor[]::new));
        assertThat(FaceSummary.of(now, faces, noAssets).valuesOf(Alignment.SCALE_U))
                .hasSize(2);
        for (int round = 0; round < 40; round++) {
            Alignment field = Alignment.values()[random.nextInt(5)];
            double value = field == Alignment.ANGLE ? random.nextInt(-179, 181) : random.nextInt(1, 100) / 100.0;
            FaceSummary before = FaceSummary.of(now, faces, noAssets);

            now = resultOf(new UvEdits(now, faces).set(field, value));

            FaceSummary after = FaceSummary.of(now, faces, noAssets);
            assertThat(after.valuesOf(field)).containsExactly(value);
            assertThat(after.mirroring()).isEqualTo(before.mirroring());
            for (Alignment other : EnumSet.complementOf(EnumSet.of(field))) {
                assertThat(after.faces().stream().mapToDouble(other::of).toArray())
                        .containsExactly(
                                before.faces().stream().mapToDouble(other::of).toArray(), within(2e-6));
            }
        }
    }

    @Test
    void fitAndJustifyPlaceTheTileOnTheOutline() {
        Scene fitted = resultOf(edits.layOut(Layout.FIT, false));
        assertUv(fitted, front, topLeft, 0, 0);
        assertUv(fitted, front, bottomRight, 1, 1);
        assertUv(resultOf(edits.layOut(Layout.FIT_WIDTH, false)), front, bottomRight, 1, 1);
        assertUv(resultOf(edits.layOut(Layout.FIT_HEIGHT, false)), front, topLeft, -1, 0);
        assertUv(resultOf(edits.layOut(Layout.LEFT, false)), front, topLeft, 0, -1);
        assertUv(resultOf(edits.layOut(Layout.TOP, false)), front, topLeft, -1, 0);
        assertUv(resultOf(edits.layOut(Layout.CENTRE, false)), front, new Vec3(0.25, 0, 1), 0.5, 0.5);
        UvEdits shifted = new UvEdits(resultOf(edits.slide(Vec3.X, Vec3.Y, 0.25, 0.25)), List.of(front));
        assertUv(resultOf(shifted.layOut(Layout.RIGHT, false)), front, bottomRight, 1, 1.25);
        assertUv(resultOf(shifted.layOut(Layout.BOTTOM, false)), front, bottomRight, 0.75, 1);
    }

    @Test
    void coplanarFacesCanBeFittedAsOne() {
        Actor next = cube("Next", 2.25, 0, 0);
        List<SurfaceId> faces = List.of(front, face(wall, TOP), face(next, FRONT));

        Scene fitted = resultOf(new UvEdits(scene.with(next), faces).layOut(Layout.FIT, true));

        assertUv(fitted, front, bottomRight, 0.5, 1);
        assertUv(fitted, face(next, FRONT), new Vec3(3.25, -1, 1), 1, 1);
        assertUv(fitted, face(wall, TOP), new Vec3(1.25, 1, 1), 1, 1);
    }

    @Test
    void flipsAndTurnsKeepTheCentreAndResetFollowsTheWorld() {
        assertUv(resultOf(edits.flip(true)), front, topLeft, 1, -1);
        assertUv(resultOf(edits.flip(false)), front, topLeft, -1, 1);
        // A quarter turn to the left brings the texture's top right corner to the top left.
        Scene turned = resultOf(edits.turn(90));
        assertUv(turned, front, topLeft, 1, -1);
        assertThat(FaceSummary.of(turned, List.of(front), noAssets).valuesOf(Alignment.ANGLE))
                .containsExactly(90.0);
        assertThat(FaceSummary.of(resultOf(edits.set(Alignment.SCALE_U, -1)), List.of(front), noAssets)
                        .mirroring())
                .isEqualTo("mirrored");
        assertUv(resultOf(new UvEdits(turned, List.of(front)).reset()), front, topLeft, -0.75, -1);
    }

    @Test
    void aFaceWhoseAxesAreZeroCanBeShownAndMended() {
        Brush broken = Brush.box(Aabb.around(Vec3.ZERO, 1), Look.EMPTY)
                .restyled(face -> face.withUv(new FaceUv(Vec3.ZERO, Vec3.ZERO, 0, 0)));
        Scene bad = Scene.of(wall.withComponent(0, broken));

        assertThat(FaceSummary.of(bad, List.of(front), noAssets).valuesOf(Alignment.SCALE_U))
                .containsExactly(1.0);
        assertUv(resultOf(new UvEdits(bad, List.of(front)).layOut(Layout.FIT, false)), front, bottomRight, 1, 1);
    }

    @Test
    void aLockedBrushIsRefusedWithTheReason() {
        assertThat(new UvEdits(Scene.of(wall.withLocked(true)), List.of(front)).reset())
                .isEqualTo(new Verdict.Blocked("Wall is locked. Unlock it in the Outliner."));
    }

    @Test
    void theLockHoldsEveryCornersUvUnderMovesTurnsAndMirrors() {
        Scene aligned = resultOf(edits.turn(25));
        Actor before = aligned.actor(wall.id()).orElseThrow();
        Vec3 expected = uvAt(aligned, front, topLeft);
        for (int round = 0; round < 50; round++) {
            Transform moved = anyTransform(random);

            Scene after = TextureLock.applied(true, aligned, aligned.with(before.withTransform(moved)));

            assertUv(after, front, new Vec3(-1, 1, 1).transformedAsPoint(moved.matrix()), expected.x(), expected.y());
        }
        Transform slid = new Transform(new Vec3(0.6, 0.3, 0), new Vec3(0, 0, 40), new Vec3(-2, 1, 1));
        Scene unlocked = TextureLock.applied(false, aligned, aligned.with(before.withTransform(slid)));
        assertUv(unlocked, front, topLeft, expected.x(), expected.y());
    }

    @Test
    void undoingAMoveWithTheLockOffGivesBackTheMaterialAndTheUvs() {
        Look brick = Look.of(new MaterialRef(AssetRef.typed("assets/brick.ron")));
        Scene textured = resultOf(edits.turn(25)).withLook(front, brick);
        LevelDocument document = LevelDocument.untitled(textured);
        Actor moved = textured.actor(wall.id()).orElseThrow().withTransform(Transform.at(new Vec3(0.7, 0.2, 0)));

        document.apply(new Edit("Move", TextureLock.applied(false, textured, textured.with(moved))));
        assertThat(stored(document.scene(), front).look()).isEqualTo(brick);
        assertThat(stored(document.scene(), front).uv())
                .isNotEqualTo(stored(textured, front).uv());
        document.undo();

        assertThat(stored(document.scene(), front)).isEqualTo(stored(textured, front));
    }

    /** Drags in a view of 300 by 200 pixels, in which the face is 160 pixels wide. */
    private ToolRig dragged(UvHandles.Grip grip, double dx, double dy) {
        ToolRig rig = new ToolRig(wall);
        UvHandles view = UvHandles.of(WorldFace.of(scene, front).orElseThrow(), 300, 200);
        Vec3 start = view.placeOf(grip);
        rig.lens = view.lens();
        rig.tools.begin(view.dragFrom(start.x(), start.y(), edits));
        rig.tools.move(rig.at(start.x() + dx, start.y() + dy, 1));
        assertThat(rig.document().scene()).isEqualTo(scene);
        return rig;
    }

    @Test
    void theUvViewSlidesScalesAndTurns() {
        assertUv(dragged(UvHandles.Grip.SLIDE, 40, -20).document().shown(), front, topLeft, -1.5, -0.75);
        // Three pixels short of a whole tile, and two pixels down, both snap to the face's edges.
        assertUv(dragged(UvHandles.Grip.SLIDE, 77, 2).document().shown(), front, topLeft, -2, -1);
        assertUv(dragged(UvHandles.Grip.SCALE_U, 47, 0).document().shown(), front, topLeft, -0.5, -1);
        assertUv(dragged(UvHandles.Grip.SCALE_BOTH, 47, 47).document().shown(), front, topLeft, -0.5, -0.5);
        assertUv(dragged(UvHandles.Grip.TURN, -90, 86).document().shown(), front, topLeft, 1, -1);
    }

    @Test
    void escapeLeavesNoTraceOfAUvDrag() {
        ToolRig rig = dragged(UvHandles.Grip.SLIDE, 40, 0);

        rig.tools.escape();
        rig.tools.release(rig.at(10, 10, 1));

        assertThat(rig.document().shown()).isEqualTo(scene);
        assertThat(rig.document().history().steps()).isEmpty();
    }

    @Test
    void theUvViewShowsAnyFaceFromOutsideAndWhole() {
        for (int round = 0; round < 50; round++) {
            Actor actor = cube("Cube", anyTransform(random));
            WorldFace face = WorldFace.of(Scene.of(actor), face(actor, 1 + random.nextInt(6)))
                    .orElseThrow();

            UvHandles view = UvHandles.of(face, 300, 200);

            assertThat(view.lens().forward().dot(face.normal())).isCloseTo(-1, within(1e-9));
            for (Vec3 corner : face.corners()) {
                Vec3 pixel = view.lens().project(corner);
                assertThat(pixel.x()).isBetween(29.0, 271.0);
                assertThat(pixel.y()).isBetween(19.0, 181.0);
                assertThat(view.pointAt(pixel.x(), pixel.y()).minus(corner).length())
                        .isLessThan(1e-6);
            }
        }
    }
}
