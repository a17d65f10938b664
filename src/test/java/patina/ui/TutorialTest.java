package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.kit.Target.point;
import static patina.kit.Target.slot;
import static patina.ui.Tutorial.DOORWAY;
import static patina.ui.Tutorial.WALL;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import patina.kit.Backstage;
import patina.kit.Drag;
import patina.kit.Editor;
import patina.kit.EditorExtension;
import patina.kit.Target;
import patina.project.starter.Starter;
import patina.project.starter.StockLibrary;

/** The tutorial in the Base Colour view. Its traced picture is left to {@link TracedViewTest}. */
class TutorialTest {
    // The sRGB of the starter's linear colours, and of the tutorial's.
    private static final Color PAINT = Color.rgb(225, 221, 212);
    private static final Color COPPER = Color.rgb(247, 194, 166);
    private static final Color CONCRETE = Color.rgb(162, 160, 155);
    private static final Color RED = Color.web("#B5482F");
    private static final Color STRIPE = Color.rgb(89, 124, 149);

    @TempDir
    static Path originals;

    @RegisterExtension
    final EditorExtension patina = Backstage.copyOf(originals.resolve("hall"), EditorRobot::plainView);

    private Editor editor;

    /** Less the stock materials: the tutorial uses none, and each one's thumbnail would compile a program. */
    @BeforeAll
    static void makeTheProject() throws Exception {
        Starter.createProject(originals.resolve("hall"));
        try (Stream<Path> stock = Files.list(originals.resolve("hall").resolve(StockLibrary.MATERIALS))) {
            for (Path material : stock.toList()) {
                Files.delete(material);
            }
        }
    }

    private void expect(Target place, Color wanted) {
        Color shown = editor.pixel(place);
        assertThat(Stream.of(
                        shown.getRed() - wanted.getRed(),
                        shown.getGreen() - wanted.getGreen(),
                        shown.getBlue() - wanted.getBlue()))
                .as("%s shows %s, for %s", place, shown, wanted)
                .allMatch(difference -> Math.abs(difference) < 1.5 / 255);
    }

    @Test
    void eachStepDoesWhatThePageSays(Editor opened) throws Exception {
        editor = opened;
        Tutorial tutorial = new Tutorial(editor);
        Point2D atFirst = editor.locate(WALL);
        tutorial.lookAround();
        assertThat(editor.locate(WALL).distance(atFirst)).isGreaterThan(10);
        tutorial.returnToTheCamera();
        assertThat(editor.locate(WALL).distance(atFirst)).isLessThan(1);

        Drag drag = tutorial.holdCopperOverTheWall();
        assertThat(editor.card().orElseThrow().state()).isEqualTo("valid");
        drag.drop();
        expect(WALL, COPPER);
        tutorial.undo();
        expect(WALL, PAINT);

        tutorial.makeAnInstance();
        expect(DOORWAY, RED);
        assertThat(editor.project().resolve("assets/materials/paint_red.ron"))
                .content()
                .contains("base_color")
                .doesNotContain("roughness");

        tutorial.cutADoorway();
        expect(WALL, RED);
        expect(DOORWAY, CONCRETE);

        tutorial.bringInAModel();
        assertThat(editor.history()).endsWith("Add barrel", "Assign copper to barrel › slot Hoops");
        assertThat(editor.pixel(slot("barrel", "Staves")).getBrightness()).isLessThan(0.9);

        tutorial.writeAShader();
        expect(point(0.25, 0, 2), STRIPE);
        expect(point(0.75, 0, 2), Color.WHITE);

        tutorial.saveAll();
        assertThat(editor.isDirty()).isFalse();
        assertThat(editor.findings()).isEmpty();
        tutorial.exportTo(originals.resolve("hall.glb"));
        assertThat(originals.resolve("hall.glb")).isNotEmptyFile();
    }
}
