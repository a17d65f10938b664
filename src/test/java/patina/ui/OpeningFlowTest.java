package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Semaphore;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import patina.asset.AssetEntry;
import patina.edit.LevelDocument;
import patina.ui.session.Session;

class OpeningFlowTest extends InShowroom {
    @Test
    void aCancelledOpeningLeavesThePresentLevelAndCanBeTriedAgain() {
        Session session = editor.session();
        LevelDocument present = EditorRobot.get(session::document);
        AssetEntry level = session.project().startLevel().orElseThrow();
        Semaphore disk = new Semaphore(0);
        EditorRobot.run(() -> {
            session.background().run("", () -> hold(disk), done -> {}, failed -> {});
            session.openRequests().send(level);
            editor.stage().getScene().getRoot().applyCss();
            editor.stage().getScene().getRoot().layout();
        });
        try {
            assertThat(editor.text("status-activity")).startsWith("Opening");
            editor.robot().robotContext().getBaseRobot().moveMouse(editor.centreOf(editor.node("status-cancel")));
            editor.robot().clickOn(MouseButton.PRIMARY);
        } finally {
            disk.release();
        }

        assertThat(editor.settle().text("status-message")).endsWith("was cancelled.");
        assertThat(EditorRobot.get(session::document)).isSameAs(present);
        assertThat(editor.shows("status-cancel")).isFalse();

        EditorRobot.run(() -> session.openRequests().send(level));
        editor.settle();
        assertThat(EditorRobot.get(session::document)).isNotSameAs(present);
    }

    private static boolean hold(Semaphore disk) {
        disk.acquireUninterruptibly();
        return true;
    }
}
