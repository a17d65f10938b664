package outsider;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static patina.kit.Target.face;
import static patina.kit.Target.slot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import patina.kit.Drag;
import patina.kit.Editor;
import patina.kit.EditorExtension;

class GarageTest {
    @RegisterExtension
    final EditorExtension patina = EditorExtension.copyOf(Path.of("src/test/projects/garage"));

    @BeforeEach
    void showColoursWithoutLight(Editor editor) {
        editor.panel("top-bar").set("view-mode", "Base Colour");
    }

    @Test
    void rustLandsOnTheWheelsAlone(Editor editor) {
        editor.library().drag("Rust").over(slot("Truck", "Wheels")).drop();

        assertEquals(List.of("Assign Rust to Truck › slot Wheels"), editor.history());
        assertEquals(Color.rgb(188, 124, 89), editor.pixel(slot("Truck", "Wheels")));
        assertEquals(Color.WHITE, editor.pixel(slot("Truck", "Body")));
    }

    @Test
    void aDayInTheGarage(Editor editor, @TempDir Path folder) throws IOException {
        // A drag can be read while it lasts.
        Drag drag = editor.library().drag("Rust").over(face("Wall", "front"));
        assertEquals("valid", editor.card().orElseThrow().state());
        drag.cancel();
        assertFalse(editor.isDirty());

        // The material editor and the inspector.
        editor.library().open("Plaster");
        editor.materialEditor().set("base_color", "#0000FF").click("Save");
        assertEquals(Color.BLUE, editor.pixel(face("Wall", "front")));
        editor.select("Truck").inspector().set("position-x", "1.5");

        // Menus, prompts and file choosers.
        editor.willChoose(folder.resolve("garage.glb")).menu("File", "Export");
        assertTrue(Files.exists(folder.resolve("garage.glb")));
        editor.keys(KeyCode.SHORTCUT, KeyCode.N);
        assertEquals("Save changes to garage?", editor.prompt().orElseThrow().title());
        editor.answer("Save").restart();
        assertEquals("1.5", editor.select("Truck").inspector().value("position-x"));

        // What another program does to the files.
        Files.delete(editor.project().resolve("assets/materials/Plaster.ron"));
        editor.waitUntil(
                "the wall misses its material",
                () -> editor.findings().stream()
                        .anyMatch(finding -> finding.code().equals("unresolved-reference")));
    }
}
