package patina.edit.brush;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.edit.brush.Specimens.anyPoint;
import static patina.edit.brush.Specimens.brushOf;
import static patina.edit.brush.Specimens.only;
import static patina.edit.brush.Specimens.pieces;
import static patina.edit.brush.Specimens.placement;
import static patina.edit.brush.Specimens.random;
import static patina.edit.brush.Specimens.selecting;
import static patina.edit.brush.Specimens.v;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.edit.LevelDocument;
import patina.edit.tool.Outcome;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.ShortPlane;
import patina.geometry.Vec3;
import patina.project.Project;
import patina.project.TestProject;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.Transform;

/** What brush edits leave in a level's file, and in its history. */
class BrushFilesTest {
    @TempDir
    Path temp;

    private TestProject files;
    private Project project;

    @BeforeEach
    void openProject() throws Exception {
        files = new TestProject(temp);
        project = files.open();
    }

    private Scene saveAndReopen(Scene scene) throws Exception {
        project.saveLevel(project.openLevel(TestProject.LEVEL), scene);
        return files.open().openLevel(TestProject.LEVEL).scene();
    }

    @Test
    void eachDrawnShapeIsOneRunOfNewLinesWithShortNumbers() throws Exception {
        Scene scene = saveAndReopen(project.openLevel(TestProject.LEVEL).scene());
        for (BrushShape.Kind kind : BrushShape.Kind.values()) {
            List<String> before = files.read(TestProject.LEVEL).lines().toList();
            Aabb box = new Aabb(v(0.5, 0, -1), v(3.5, 2, 1));
            for (Brush brush : pieces(new BrushShape(kind, 12, 7).filling(box, 1, Vec3.X, Look.EMPTY))) {
                scene = scene.with(Actor.create(kind.label(), Transform.at(box.min()), brush));
            }
            assertThat(saveAndReopen(scene)).isEqualTo(scene);

            List<String> after = files.read(TestProject.LEVEL).lines().toList();
            int same = Arrays.mismatch(before.toArray(), after.toArray());
            assertThat(after).endsWith(before.subList(same, before.size()).toArray(String[]::new));
        }
        assertThat(files.read(TestProject.LEVEL))
                .contains("normal: (-2.0, 3.0, 0.0), distance: 0.0")
                .doesNotContainPattern("\\.\\d{4}");
    }

    @Test
    void aTypedBrushSavesAsItWasReshaped() throws Exception {
        String typed = """
            Scene(actors: [(name: "Ramp", components: [Brush(faces: [
                (normal: (0, -1, 0), distance: 0), // the floor
                (normal: (0.5, 0.5, 0), distance: 1),
                (normal: (-1, 0, 0), distance: 0),
                (normal: (0, 0, 2), distance: 4),
                (normal: (0, 0, -1), distance: 0),
            ])])])
            """;
        List<Function<Brush, Shaped>> edits = List.of(
                brush -> Pushing.push(brush, brush.faces().get(1), Math.sqrt(2)),
                brush -> Pushing.push(brush, brush.faces().get(3), 1),
                brush -> CornerMoves.move(brush, List.of(v(0, 2, 0), v(0, 2, 2)), Vec3.Y),
                brush -> Clipping.clip(brush, new Plane(Vec3.X, 1), Clipping.Keep.BACK),
                brush -> Clipping.clip(brush, new Plane(Vec3.Y, 1), Clipping.Keep.FRONT));
        for (Function<Brush, Shaped> edit : edits) {
            files.write(TestProject.LEVEL, typed);
            project = files.open();
            Actor ramp = project.openLevel(TestProject.LEVEL).scene().actors().get(0);
            Scene edited = Scene.of(ramp.withComponent(0, only(edit.apply(brushOf(ramp)))));

            assertThat(saveAndReopen(edited)).isEqualTo(edited);
            assertThat(files.read(TestProject.LEVEL)).contains("// the floor");
        }
    }

    @Test
    void randomEditsSaveExactlyAndUndoAndRedoToTheSameLevels() throws Exception {
        Random random = new Random(3);
        LevelDocument document = LevelDocument.opened(project.openLevel(TestProject.LEVEL));
        List<Scene> states = new ArrayList<>(List.of(document.scene()));
        while (states.size() < 25) {
            Actor added = Actor.create(
                    "Brush", placement(random), random(random, "a").restyled(face -> face.withLook(Look.EMPTY)));
            Scene scene = document.scene().with(added);
            List<ActorId> chosen = List.of(added.id());
            Plane plane = ShortPlane.through(Vec3.ONE, anyPoint(random, -1, 1)).plane();
            BrushEdit edit =
                    switch (random.nextInt(3)) {
                        case 0 ->
                            BrushEdits.clip(selecting(scene, chosen), plane, Clipping.Keep.values()[random.nextInt(3)]);
                        case 1 -> BrushEdits.hollow(selecting(scene, chosen), 0.25);
                        default -> BrushEdits.subtract(selecting(scene, chosen));
                    };
            if (edit.outcome() instanceof Outcome.Change change) {
                document.apply(change.edit());
                states.add(document.scene());
                if (states.size() % 8 == 0) {
                    assertThat(saveAndReopen(document.scene())).isEqualTo(document.scene());
                }
            }
        }
        for (int step = states.size() - 2; step >= 0; step--) {
            document.undo();
            assertThat(document.scene()).isEqualTo(states.get(step));
        }
        for (Scene state : states.subList(1, states.size())) {
            document.redo();
            assertThat(document.scene()).isEqualTo(state);
        }
    }
}
