package patina.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import patina.kit.Backstage;
import patina.kit.Editor;
import patina.kit.EditorExtension;
import patina.render.SharedRenderer;

/** A test that starts with the {@link Showroom} open, in the base-colour view and with no grid. */
abstract class InShowroom {
    @TempDir
    static Path originals;

    @RegisterExtension
    final EditorExtension showroom = Backstage.copyOf(originals.resolve("show room"), EditorRobot::plainView);

    /** Holds the project and the settings, and is deleted after the test. */
    Path temp;

    Path project;
    EditorRobot editor;

    @BeforeAll
    static void writeTheShowroom() throws Exception {
        Showroom.write(originals.resolve("show room"));
    }

    @BeforeEach
    void takeTheEditor(Editor opened) {
        editor = new EditorRobot(opened);
        project = opened.project();
        temp = project.getParent().getParent();
    }

    /** The test may have started another. */
    @AfterEach
    void closeTheEditor() {
        editor.close();
    }

    /** Quits, and starts again with no project named. */
    void restart() throws Exception {
        editor.close();
        editor = new EditorRobot(
                Backstage.open(null, temp.resolve("settings"), SharedRenderer.get(), EditorRobot::plainView));
    }

    String levelText() throws IOException {
        return textOf(Showroom.LEVEL);
    }

    String textOf(String path) throws IOException {
        return Files.readString(project.resolve(path));
    }
}
