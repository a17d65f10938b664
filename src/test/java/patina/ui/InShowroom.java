package patina.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import patina.render.SharedRenderer;
import patina.render.ViewMode;
import patina.ui.viewport.Viewport;

/** A test that starts with the {@link Showroom} open, in the base-colour view and with no grid. */
abstract class InShowroom {
    @TempDir
    Path temp;

    Path project;
    EditorRobot editor;

    @BeforeEach
    void openTheShowroom() throws Exception {
        project = temp.toRealPath().resolve("show room");
        Showroom.write(project);
        start(project);
    }

    @AfterEach
    void closeTheEditor() {
        editor.close();
    }

    private void start(Path folder) throws Exception {
        editor = EditorRobot.start(folder, temp.resolve("settings"), SharedRenderer.get());
        Viewport viewport = editor.viewport();
        EditorRobot.run(() -> {
            viewport.mode().set(ViewMode.BASE_COLOR);
            viewport.grid().set(false);
        });
        editor.settle();
    }

    /** Quits, and starts again with no project named. */
    void restart() throws Exception {
        editor.close();
        start(null);
    }

    String levelText() throws IOException {
        return textOf(Showroom.LEVEL);
    }

    String textOf(String path) throws IOException {
        return Files.readString(project.resolve(path));
    }
}
