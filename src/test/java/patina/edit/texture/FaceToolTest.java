package patina.edit.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.edit.texture.Faces.BACK;
import static patina.edit.texture.Faces.FRONT;
import static patina.edit.texture.Faces.RIGHT;
import static patina.edit.texture.Faces.TOP;
import static patina.edit.texture.Faces.anyTransform;
import static patina.edit.texture.Faces.assertUv;
import static patina.edit.texture.Faces.cube;
import static patina.edit.texture.Faces.face;
import static patina.edit.texture.Faces.resultOf;
import static patina.edit.texture.Faces.stored;
import static patina.edit.texture.Faces.uvAt;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.asset.AssetRef;
import patina.edit.Edit;
import patina.edit.History;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.edit.Verdict;
import patina.edit.tool.Key;
import patina.edit.tool.Modifiers;
import patina.edit.tool.ToolKey;
import patina.edit.tool.ToolRig;
import patina.geometry.Vec3;
import patina.material.MaterialRef;
import patina.project.Project;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.FaceUv;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.Transform;

class FaceToolTest {
    private static final Modifiers SHIFT_ALT = Modifiers.SHIFT.and(Modifiers.ALT);
    private static final Vec3 A_FRONT = new Vec3(0, 0, 1);
    private static final Vec3 B_FRONT = new Vec3(2, 0, 1);
    private static final Vec3 B_RIGHT = new Vec3(3, 0, 0);
    private static final Vec3 B_TOP = new Vec3(2, 1, 0);

    private final Actor a = cube("A", 0, 0, 0);
    private final Actor b = cube("B", new Transform(new Vec3(2, 0, 0), new Vec3(0, 180, 0), new Vec3(-1, 1, 1)));
    private final Actor cornerToCorner = cube("Corner", -2, 2, 0);
    private final Actor apart = cube("Apart", -5, 0, 0);
    private final SurfaceId source = face(a, FRONT);

    /** B is turned round and mirrored, so its back faces the front. */
    private final SurfaceId bFront = face(b, BACK);

    private Look paint;
    private Look blue;
    private ToolRig rig;
    private LevelDocument document;

    @BeforeEach
    void openLevel(@TempDir Path folder) throws Exception {
        Project project = new TestProject(folder).open();
        paint = TestProject.look(project, TestProject.PAINT);
        blue = TestProject.look(project, TestProject.BLUE);
        Scene scene = Scene.of(a, b, cornerToCorner, apart).withLook(source, paint);
        scene = resultOf(new UvEdits(scene, List.of(source)).set(Alignment.SCALE_U, 4));
        rig = new ToolRig(scene, project.catalog());
        rig.tools.addAlwaysOn(new FaceTool(rig, () -> false));
        document = rig.document();
    }

    private void click(Modifiers held, Vec3 point) {
        rig.held = held;
        rig.click(point);
    }

    private List<String> steps() {
        return document.history().steps().stream().map(History.Step::name).toList();
    }

    @Test
    void shiftSelectsOneFaceAnotherOrAWholeBrush() {
        click(Modifiers.SHIFT, A_FRONT);
        click(Modifiers.SHIFT.and(Modifiers.CONTROL), B_FRONT);
        assertThat(document.selection().faces()).containsExactly(source, bFront);
        assertThat(document.selection().actors()).isEmpty();

        rig.click(A_FRONT);
        assertThat(document.selection().faces()).containsExactly(bFront);

        rig.held = Modifiers.SHIFT;
        rig.doubleClick(A_FRONT);
        assertThat(document.selection().faces()).hasSize(6).endsWith(source);
        assertThat(document.selection().owners()).containsExactly(a.id());

        document.apply(new Edit("Delete", document.scene().without(a.id())));
        assertThat(document.selection().isEmpty()).isTrue();
    }

    @Test
    void coplanarNeighboursShareAnEdgeAndSelectingThemWrapsNothingAndKeepsRedo() {
        click(Modifiers.SHIFT, A_FRONT);
        rig.key(ToolKey.LEFT);
        document.undo();
        History<Scene> before = document.history();

        rig.held = SHIFT_ALT;
        rig.doubleClick(B_FRONT);

        assertThat(document.selection().faces()).containsExactly(source, bFront);
        assertThat(document.history()).isEqualTo(before);
    }

    @Test
    void altClickProjectsAcrossActorsAndWithControlCopiesTheMaterialAlone() {
        click(Modifiers.SHIFT, A_FRONT);
        FaceUv top = stored(document.scene(), face(b, TOP)).uv();

        click(Modifiers.ALT, B_FRONT);
        rig.click(B_FRONT);
        click(Modifiers.ALT.and(Modifiers.CONTROL), B_TOP);

        assertThat(steps()).containsExactly("Project paint onto 1 face", "Copy paint onto 1 face");
        assertUv(document.scene(), bFront, new Vec3(3, 1, 1), 0.75, -1);
        assertThat(document.scene().look(bFront)).isEqualTo(paint);
        assertThat(document.scene().look(face(b, TOP))).isEqualTo(paint);
        assertThat(stored(document.scene(), face(b, TOP)).uv()).isEqualTo(top);
        assertThat(document.selection().faces()).containsExactly(source);
    }

    @Test
    void aQuickWrappingDragSkipsNoFaceAndIsOneStep() {
        click(Modifiers.SHIFT, A_FRONT);
        Scene before = document.scene();
        rig.held = SHIFT_ALT;

        rig.tools.press(rig.at(A_FRONT));
        rig.tools.move(rig.at(B_RIGHT));
        assertThat(document.scene()).isEqualTo(before);
        assertThat(document.shown().look(bFront)).isEqualTo(paint);
        rig.tools.release(rig.at(B_RIGHT));

        assertThat(steps()).containsExactly("Wrap paint onto 2 faces");
        // 3 m along the front and 2 m round the corner, at 4 m a tile.
        assertUv(document.scene(), face(b, RIGHT), new Vec3(3, 1, -1), 1.25, -1);
        document.undo();
        assertThat(document.scene()).isEqualTo(before);
    }

    @Test
    void aCancelledDragAndALockedBrushStayAsTheyWere() {
        click(Modifiers.SHIFT, A_FRONT);
        rig.held = Modifiers.ALT;
        rig.hold(A_FRONT, B_RIGHT);
        rig.tools.escape();
        rig.tools.release(rig.at(B_RIGHT));
        assertThat(document.shown()).isEqualTo(document.file().scene());

        document.apply(new Edit("Lock", document.scene().with(b.withLocked(true))));
        rig.click(B_FRONT);
        assertThat(rig.message).startsWith("B is locked.");
        click(Modifiers.SHIFT, B_FRONT);

        assertThat(steps()).containsExactly("Lock");
        assertThat(document.selection().faces()).containsExactly(source);
    }

    @Test
    void noTransferBetweenAnyTwoFacesSmearsAndAWrapMeetsAtTheSeam() {
        Random random = new Random(5);
        for (int round = 0; round < 600; round++) {
            Actor one = cube("One", anyTransform(random));
            Actor other = cube("Other", anyTransform(random));
            SurfaceId from = face(one, 1 + random.nextInt(6));
            SurfaceId to = face(other, 1 + random.nextInt(6));
            Scene scene = resultOf(new UvEdits(Scene.of(one, other), List.of(from)).reset());
            scene = resultOf(new UvEdits(scene, List.of(from)).turn(random.nextInt(360)));
            WorldFace giver = WorldFace.of(scene, from).orElseThrow();
            WorldFace taker = WorldFace.of(scene, to).orElseThrow();
            for (Transfer transfer : List.of(Transfer.PROJECT, Transfer.WRAP)) {
                Scene after = UvEdits.withUvs(scene, Map.of(to, transfer.uv(giver, taker)));

                List<Vec3> corners = taker.corners();
                List<Vec3> uvs = corners.stream().map(p -> uvAt(after, to, p)).toList();
                assertThat(area(uvs) / area(corners)).isBetween(0.57, 1.001);
                Vec3 n = giver.normal();
                Vec3 m = taker.normal();
                Vec3 seam = n.cross(m);
                if (transfer == Transfer.WRAP && seam.length() > 0.3) {
                    Vec3 onBoth = m.times(giver.plane().distance())
                            .minus(n.times(taker.plane().distance()))
                            .cross(seam)
                            .times(1 / seam.dot(seam))
                            .plus(seam.times(random.nextDouble(5)));
                    Vec3 expected = uvAt(after, from, onBoth);
                    assertUv(after, to, onBoth, expected.x(), expected.y());
                }
            }
        }
    }

    private static double area(List<Vec3> corners) {
        return corners.get(1)
                .minus(corners.get(0))
                .cross(corners.get(2).minus(corners.get(0)))
                .length();
    }

    @Test
    void arrowsSlideTheWayTheyPointOnScreenHoweverTheTextureIsTurned() {
        assertThat(rig.key(ToolKey.RIGHT)).isFalse();
        Map<Vec3, List<Vec3>> rightAndUp = Map.of(
                B_FRONT, List.of(Vec3.X, Vec3.Y),
                B_TOP, List.of(Vec3.X, Vec3.Z.times(-1)),
                B_RIGHT, List.of(Vec3.Z.times(-1), Vec3.Y));
        rightAndUp.forEach((point, ways) -> {
            click(Modifiers.SHIFT, point);
            SurfaceId face = document.selection().leadFace().orElseThrow();
            for (int quarter = 0; quarter < 4; quarter++) {
                Vec3 before = uvAt(document.scene(), face, point);
                rig.held = Modifiers.NONE;
                rig.key(ToolKey.RIGHT);
                rig.held = Modifiers.SHIFT;
                rig.key(ToolKey.UP);
                Vec3 moved =
                        point.plus(ways.get(0).times(1.0 / 16)).plus(ways.get(1).times(0.25));
                assertUv(document.scene(), face, moved, before.x(), before.y());
                rig.key(ToolKey.PAGE_UP);
            }
        });
    }

    @Test
    void theEyedropperTakesALookThatThenGoesOnFacesOrWholeBrushes() {
        List<Look> taken = new ArrayList<>();
        rig.tools.activate(new Eyedropper(rig, taken::add));
        rig.click(A_FRONT);
        assertThat(taken).containsExactly(paint);

        Painting painting = new Painting(document, rig.catalog());
        document.select(Selection.ofFaces(List.of(source)));
        assertThat(painting.apply(paint)).isEqualTo(new Verdict.Blocked("The selection already has paint."));
        document.select(Selection.of(a.id()));
        Scene painted = resultOf(painting.apply(blue));
        assertThat(painted.owner(source).orElseThrow().looks().values()).containsOnly(blue);
        assertThat(stored(painted, source).uv())
                .isEqualTo(stored(document.scene(), source).uv());
    }

    @Test
    void selectingByMaterialKnowsEverySpellingAndLeavesOutWhatIsHidden() {
        Look typed = Look.of(new MaterialRef(AssetRef.typed(TestProject.PAINT)));
        document.apply(new Edit(
                "Paint",
                document.scene()
                        .with(apart.withHidden(true))
                        .withLook(bFront, typed)
                        .withLook(face(apart, TOP), paint)));
        click(Modifiers.NONE, A_FRONT);

        assertThat(new FaceSelections(document, rig.catalog()).likeSelection()).containsExactly(source, bFront);
    }

    @Test
    void everyGestureIsOneStepAndUndoThenRedoChangesNothing() {
        Random random = new Random(3);
        List<Vec3> points = List.of(A_FRONT, B_FRONT, B_RIGHT, B_TOP);
        List<Scene> scenes = new ArrayList<>(List.of(document.scene()));
        for (int round = 0; round < 60; round++) {
            click(Modifiers.SHIFT, points.get(random.nextInt(4)));
            rig.held = new Modifiers(random.nextBoolean(), random.nextBoolean(), true);
            switch (random.nextInt(3)) {
                case 0 -> rig.click(points.get(random.nextInt(4)));
                case 1 -> rig.drag(A_FRONT, points.get(1 + random.nextInt(3)));
                default -> {
                    rig.held = Modifiers.NONE;
                    rig.key(ToolKey.values()[random.nextInt(6)]);
                }
            }
            if (!document.scene().equals(scenes.get(scenes.size() - 1))) {
                scenes.add(document.scene());
            }
            assertThat(steps()).hasSize(scenes.size() - 1);
        }
        assertThat(scenes).hasSizeGreaterThan(30);
        for (int done = scenes.size() - 1; done > 0; done--) {
            document.undo();
            document.redo();
            assertThat(document.scene()).isEqualTo(scenes.get(done));
            document.undo();
        }
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void aWholeLevelCanBeSelectedAndTexturedAtOnce() {
        Actor[] floor = IntStream.range(0, 35 * 35)
                .mapToObj(i -> cube("Tile", 2 * (i % 35), 0, 2 * Math.floorDiv(i, 35)))
                .toArray(Actor[]::new);
        LevelDocument level = LevelDocument.untitled(Scene.of(floor));
        FaceSelections find = new FaceSelections(level, rig.catalog());
        assertThat(find.coplanarWith(face(floor[600], TOP))).hasSize(1225);

        level.select(Selection.ofFaces(find.all()));
        level.apply(new Edit("Paint", resultOf(new Painting(level, rig.catalog()).apply(blue))));
        Scene scaled = resultOf(new UvEdits(level.scene(), level.selection().faces()).set(Alignment.SCALE_V, 3));

        FaceSummary summary = FaceSummary.of(scaled, level.selection().faces(), rig.catalog());
        assertThat(summary.title()).isEqualTo("7350 faces of 1225 actors");
        assertThat(summary.materialName()).isEqualTo("paint_blue");
        assertThat(summary.valuesOf(Alignment.SCALE_V)).containsExactly(3.0);
    }

    @Test
    void aDragWithCtrlAndShiftAddsTheFacesItCrossesUnlessCancelled() {
        click(Modifiers.SHIFT, B_TOP);
        Selection top = document.selection();
        rig.held = Modifiers.SHIFT.and(Modifiers.CONTROL);

        rig.hold(A_FRONT, B_RIGHT);
        rig.tools.escape();
        assertThat(document.selection()).isEqualTo(top);

        document.apply(new Edit("Lock", document.scene().with(rig.now(a).withLocked(true))));
        rig.drag(A_FRONT, B_RIGHT);
        assertThat(document.selection().faces())
                .hasSize(3)
                .startsWith(top.faces().get(0), bFront);
        assertThat(document.selection().owners()).containsExactly(b.id());
    }

    @Test
    void aHeldArrowSlidesATextureInOneStep() {
        click(Modifiers.SHIFT, A_FRONT);
        FaceUv before = WorldFace.of(document.scene(), source).orElseThrow().uv();

        for (int i = 0; i < 4; i++) {
            rig.tools.key(new Key(ToolKey.LEFT, Modifiers.NONE, rig.lens));
        }

        assertThat(steps()).hasSize(1);
        assertThat(WorldFace.of(document.scene(), source).orElseThrow().uv().u(A_FRONT))
                .isEqualTo(before.u(A_FRONT) + 0.25);
    }
}
