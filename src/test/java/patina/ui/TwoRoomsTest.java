package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.kit.Backstage;
import patina.project.Project;
import patina.render.SharedRenderer;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Scene;
import patina.scene.file.LevelFile;
import patina.ui.viewport.Viewport;

/**
 * From an empty project to two textured rooms and a doorway. The rooms stand side by side along X, each 4 by 3 by 4 m
 * with walls of 0.5 m, and meet at x = 0. Each texture has a left and a right half, so a pixel tells the UVs too.
 */
class TwoRoomsTest {
    private static final Color BRICK_LEFT = Color.rgb(170, 60, 40);
    private static final Color BRICK_RIGHT = Color.rgb(220, 150, 110);
    private static final Color TILES_LEFT = Color.rgb(30, 70, 160);
    private static final Color TILES_RIGHT = Color.rgb(150, 200, 230);
    private static final String LEVEL = "assets/levels/rooms.scene.ron";

    @TempDir
    Path temp;

    @RegisterExtension
    final Extension screenshot = Backstage.screenshotOnFailure();

    private Path project;
    private EditorRobot editor;

    @BeforeEach
    void openAnEmptyProject() throws Exception {
        project = temp.toRealPath().resolve("house");
        Showroom.file(project, "project.ron", "Project(name: \"House\", start_level: \"" + LEVEL + "\")");
        Showroom.file(project, LEVEL, "Scene(actors: [])\n");
        editor = new EditorRobot(
                Backstage.open(project, temp.resolve("settings"), SharedRenderer.get(), EditorRobot::plainView));
    }

    @AfterEach
    void closeTheEditor() {
        editor.close();
    }

    @Test
    void twoRoomsAreDrawnHollowedJoinedByADoorwayTexturedAndSaved() throws Exception {
        standAt(new Vec3(0, 6, 9), new Vec3(-28, 0, 0));
        importMaterial("Brick", BRICK_LEFT, BRICK_RIGHT);
        editor.menu("brush", "draw-box");
        draw(new Vec3(-4, 0, -2), new Vec3(0, 0, 2), new Vec3(0, 2, 0));
        assertThat(editor.text("brush-height")).isEqualTo("3");
        editor.keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.K);

        importMaterial("Tiles", TILES_LEFT, TILES_RIGHT);
        editor.moveTo(new Vec3(4, 0, 2))
                .press(MouseButton.PRIMARY)
                .moveTo(new Vec3(0, 0, -2))
                .drop();
        editor.menu("brush", "hollow");

        standAt(new Vec3(-3.3, 1.5, 1.3), new Vec3(-5, -68, 0));
        Vec3 farWall = new Vec3(3.5, 1.25, -1.25);
        editor.expect(new Vec3(-0.5, 1.25, 0.25), BRICK_LEFT);
        draw(new Vec3(-0.5, 2, 0.5), new Vec3(-0.5, 0.5, -0.5), new Vec3(1.5, 0, 0));
        editor.shortcut(KeyCode.K).keys(KeyCode.ESCAPE);

        Vec3 floor = new Vec3(-0.75, 0.5, -1);
        editor.holding(KeyCode.SHIFT, () -> editor.click(floor)).keys(KeyCode.T).keys(KeyCode.ESCAPE);

        editor.expect(new Vec3(-0.5, 1.25, 1.25), BRICK_LEFT)
                .expect(new Vec3(-0.5, 1.25, 0.75), BRICK_RIGHT)
                .expect(floor, TILES_LEFT)
                .expect(new Vec3(-0.25, 1.25, -0.5), TILES_LEFT)
                .expect(farWall, TILES_RIGHT);
        assertThat(editor.steps())
                .hasSize(7)
                .startsWith("Draw Box", "Hollow Box", "Draw Box 7", "Hollow Box 7", "Draw Box 13", "Subtract Box 13");

        editor.shortcut(KeyCode.S);
        LevelFile saved = Project.open(project).openLevel(LEVEL);
        assertThat(saved.findings()).isEmpty();
        assertThat(saved.scene()).isEqualTo(editor.state().scene());
        assertThat(saved.scene().size())
                .as("ten whole walls, and two of three pieces")
                .isEqualTo(16);
        assertRoomsAndDoorway(saved.scene());
        assertThat(saved.source().text())
                .contains("material: \"Brick\"", "material: \"Tiles\"")
                .doesNotContainPattern("\\d\\.\\d\\d");
    }

    @Test
    void theBarOfOptionsShapesACylinderAndClipsItInTwo() {
        standAt(new Vec3(0, 6, 7), new Vec3(-38, 0, 0));
        editor.keys(KeyCode.B)
                .click("shape-cylinder")
                .type("brush-sides", "8")
                .type("brush-height", "0,5")
                .keys(KeyCode.ENTER);
        editor.moveTo(new Vec3(-2, 0, -2))
                .press(MouseButton.PRIMARY)
                .moveTo(new Vec3(2, 0, 2))
                .drop();
        editor.keys(KeyCode.C)
                .click(new Vec3(0, 0.5, -1))
                .click(new Vec3(0, 0.5, 1))
                .click("keep-both")
                .click("apply-clip");

        assertThat(editor.steps()).containsExactly("Draw Cylinder", "Clip Cylinder");
        assertThat(editor.state().selectedActors().stream().flatMap(actor -> actor.componentsOf(Brush.class)))
                .hasSize(2)
                .allMatch(half -> half.faces().size() == 5 + 3
                        && Math.abs(half.solid().bounds().max().y() - 0.5) < 1e-6);
        assertThat(editor.keys(KeyCode.ESCAPE).shows("brush-options")).isFalse();
    }

    /** The middle of every half-metre cell is in one brush where there should be wall, and in none elsewhere. */
    private static void assertRoomsAndDoorway(Scene scene) {
        for (int cell = 0; cell < 18 * 8 * 10; cell++) {
            Vec3 at = new Vec3(cell % 18, Math.floorDiv(cell, 18) % 8, Math.floorDiv(cell, 18 * 8))
                    .times(0.5)
                    .minus(new Vec3(4.25, 0.25, 2.25));
            double x = Math.abs(at.x());
            double z = Math.abs(at.z());
            boolean house = x < 4 && z < 2 && at.y() > 0 && at.y() < 3;
            boolean room = x > 0.5 && x < 3.5 && z < 1.5 && at.y() > 0.5 && at.y() < 2.5;
            boolean doorway = x < 0.5 && z < 0.5 && at.y() > 0.5 && at.y() < 2;
            assertThat(scene.actors().stream().filter(actor -> holds(actor, at)).count())
                    .as("brushes at %s", at)
                    .isEqualTo(house && !room && !doorway ? 1 : 0);
        }
    }

    private static boolean holds(Actor actor, Vec3 point) {
        return actor.componentsOf(Brush.class)
                .flatMap(brush -> brush.faces().stream())
                .allMatch(face ->
                        face.plane().heightOf(point.minus(actor.transform().translation())) < 0);
    }

    /** Drags out a base, and then with Shift moves the pointer by {@code lift}. */
    private void draw(Vec3 from, Vec3 to, Vec3 lift) {
        editor.moveTo(from)
                .press(MouseButton.PRIMARY)
                .moveTo(to)
                .holding(KeyCode.SHIFT, () -> editor.moveTo(to.plus(lift)))
                .drop();
    }

    private void standAt(Vec3 position, Vec3 rotationDegrees) {
        Viewport viewport = editor.viewport();
        EditorRobot.run(() -> viewport.viewpoint().set(new Viewpoint(position, rotationDegrees, 60)));
        editor.settle();
    }

    /** An import selects its material in the dock, which makes it the current one. */
    private void importMaterial(String name, Color left, Color right) throws IOException {
        BufferedImage image = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB);
        for (int texel = 0; texel < 32 * 32; texel++) {
            Color color = texel % 32 < 16 ? left : right;
            image.setRGB(
                    texel % 32, texel / 32, Integer.parseInt(color.toString().substring(2, 8), 16));
        }
        Path folder = Files.createDirectories(temp.resolve(name));
        ImageIO.write(image, "png", folder.resolve(name + "_color.png").toFile());
        Showroom.image(folder.resolve(name + "_roughness.png"), Color.WHITE);
        editor.willChoose(folder).menu("assets", "import-folder");
    }
}
