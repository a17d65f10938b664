package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.concurrent.Semaphore;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.edit.LevelDocument;
import patina.ui.session.Session;

class OpeningFlowTest extends InShowroom {
    @Test
    void aLevelAPrefabAndAMapAreCancelledFromTheStatusBarAndCanBeTriedAgain() throws Exception {
        Session session = editor.session();
        LevelDocument present = EditorRobot.get(session::document);
        AssetEntry level = session.project().startLevel().orElseThrow();
        Files.writeString(project.resolve("assets/lamp.prefab.ron"), "Prefab(actors: [(name: \"Post\")])");
        AssetEntry prefab = session.project()
                .refresh()
                .registry()
                .atPath("assets/lamp.prefab.ron")
                .orElseThrow();
        editor.willChoose(Files.writeString(temp.resolve("yard.map"), "{ \"classname\" \"worldspawn\" }"));

        cancel(
                "Opening showroom",
                () -> EditorRobot.run(() -> session.openRequests().send(level)));
        cancel(
                "Opening lamp",
                () -> EditorRobot.run(() -> session.openRequests().send(prefab)));
        cancel("Reading yard.map", () -> editor.shortcut(KeyCode.I));
        assertThat(EditorRobot.get(session::document)).isSameAs(present);
        assertThat(editor.shows("map-import")).isFalse();

        EditorRobot.run(() -> session.openRequests().send(prefab));
        editor.settle();
        assertThat(EditorRobot.get(session::document).file().isPrefab()).isTrue();
    }

    /** Keeps the disk busy, so that the work is still there to be cancelled. */
    private void cancel(String activity, Runnable start) {
        Semaphore disk = new Semaphore(0);
        Session session = editor.settle().session();
        EditorRobot.run(() -> session.background().run("", () -> hold(disk), done -> {}, failed -> {}));
        try {
            editor.kit().withoutWaiting(start);
            editor.waitUntil(
                    "the work shows",
                    () -> editor.stage().getScene().lookup("#status-cancel").isVisible());
            assertThat(editor.text("status-activity")).isEqualTo(activity);
            editor.kit().withoutWaiting(() -> editor.click("status-cancel"));
        } finally {
            disk.release();
        }
        assertThat(editor.settle().text("status-message")).isEqualTo(activity + " was cancelled.");
        assertThat(editor.shows("status-cancel")).isFalse();
    }

    private static boolean hold(Semaphore disk) {
        disk.acquireUninterruptibly();
        return true;
    }
}
