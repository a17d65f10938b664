package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.ARM_TIP;
import static patina.ui.Showroom.BLOCK_FRONT;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.RUST;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import patina.asset.AssetRef;
import patina.surface.Compilation;
import patina.surface.Evaluator;
import patina.ui.session.Session;

class EvaluatorFlowTest extends InShowroom {
    private static final String EVALUATOR = "assets/shaders/dye.wgsl";
    private static final String BADGE = "viewport-shader-badge";

    private static String source(String color) {
        return "fn evaluate(i: SurfaceInput, p: SurfaceParams, t: SurfaceSamples) -> Surface {\n"
                + " var s = surface_default();\n"
                + " s.base_color = "
                + color + ";\n return s;\n}";
    }

    /** Saves as another program would, and waits for the editor to notice by itself. */
    private void saveOutside(String color) throws IOException {
        Session session = editor.session();
        Callable<Object> seen = () -> List.of(
                session.catalog().shaderStatuses(),
                session.catalog().generation(AssetRef.typed("assets/shaders/dye.ron")));
        Object before = EditorRobot.get(seen);
        Files.move(
                Files.writeString(temp.resolve("staged"), source(color)),
                project.resolve(EVALUATOR),
                StandardCopyOption.REPLACE_EXISTING);
        editor.waitUntil("the evaluator is taken in", () -> !seen.call().equals(before));
        editor.settle();
    }

    private Node onTile(String material, String selector) {
        Node label = editor.label("library-grid", material);
        return EditorRobot.get(() -> label.getParent().lookup(selector));
    }

    private boolean isBadged(String material) {
        return EditorRobot.get(onTile(material, ".shader-badge-icon")::isVisible);
    }

    @Test
    void aSaveReachesSurfacesAndThumbnailsAndABadOneIsBadgedUntilItIsMended() throws Exception {
        Session session = editor.session();
        Showroom.file(project, EVALUATOR, source("p.lanes[0]"));
        Showroom.file(
                project,
                "assets/shaders/dye.ron",
                "ShaderSchema(evaluator: \"" + EVALUATOR
                        + "\", params: [(name: \"first\", kind: Color), (name: \"second\", kind: Color)])");
        Showroom.file(
                project,
                "assets/materials/dyed.ron",
                "Material(shader: \"assets/shaders/dye.ron\", params: {\"first\": (0.5, 0.2, 0.1), \"second\": (0.6,"
                        + " 0.5, 0.05)})");
        editor.waitUntil(
                "the material shows",
                () -> session.catalog()
                        .material(AssetRef.typed("assets/materials/dyed.ron"))
                        .isPresent());
        editor.settle();
        saveOutside("oops");
        assertThat(isBadged("dyed")).isTrue();
        assertThat(editor.shows(BADGE)).as("while the level does not use it").isFalse();

        Stream.of(CUBE, ARM_TIP, BLOCK_FRONT)
                .forEach(target ->
                        editor.grabMaterial("dyed").moveTo(target).drop().expect(target, RUST));
        editor.edit("dyed");
        assertThat(List.of(editor.text(BADGE), editor.text("material-shader-badge")))
                .containsOnly("The shader dye shows its last good generation");
        assertThat(isBadged("rust")).isFalse();
        Image dyed = editor.thumbnail("dyed");
        Image rust = editor.thumbnail("rust");

        saveOutside("p.lanes[1]");
        editor.expect(CUBE, BRASS).expect(ARM_TIP, BRASS).expect(BLOCK_FRONT, BRASS);
        assertThat(editor.thumbnail("dyed")).isNotNull().isNotSameAs(dyed);
        assertThat(editor.thumbnail("rust")).isSameAs(rust);
        assertThat(List.of(editor.shows(BADGE), editor.shows("material-shader-badge"), isBadged("dyed")))
                .containsOnly(false);

        Compilation tooMuch = new Compilation(new Evaluator("more than the driver takes", false, false), List.of());
        EditorRobot.run(() -> session.showEvaluatorDraft(EVALUATOR, tooMuch));
        editor.settle().expect(CUBE, BRASS);
        assertThat(editor.text(BADGE)).isEqualTo("The driver refused the shader dye");
        EditorRobot.run(() -> session.dropEvaluatorDraft(EVALUATOR));
        assertThat(editor.settle().shows(BADGE)).isFalse();

        editor.choose("material-shader", "Standard shader")
                .expect(CUBE, Color.WHITE)
                .choose("material-shader", "dye")
                .expect(CUBE, BRASS);
    }
}
