package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.WHITE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.control.Control;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import patina.geometry.Viewpoint;
import patina.kit.Backstage;
import patina.kit.Editor;
import patina.kit.Target;
import patina.ui.action.Action;
import patina.ui.settings.Chord;

class WindowFlowTest extends InShowroom {
    private void run(String typed) {
        editor.keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P)
                .type("palette-search", typed)
                .keys(KeyCode.ENTER);
    }

    private void assign(String material) {
        editor.keys(KeyCode.M).type("picker-search", material).keys(KeyCode.ENTER);
    }

    @Test
    void theKeyboardAssignsHistoryJumpsAndKeysThemeAndLayoutOutliveTheWindow() throws Exception {
        run("edit dupl");
        assertThat(editor.text("palette-footer")).isEqualTo("Select an actor first.");
        editor.keys(KeyCode.ESCAPE).click(PANEL_LEFT);
        assign("brass");
        editor.keys(KeyCode.N);
        assign("metal/rust");
        editor.keys(KeyCode.ESCAPE)
                .expect(PANEL_LEFT, RUST)
                .expect(PANEL_RIGHT, BRASS)
                .shortcut(KeyCode.S);
        editor.moveTo(CUBE)
                .press(MouseButton.SECONDARY)
                .release(MouseButton.SECONDARY)
                .click("surface-menu-assign");
        editor.type("picker-search", "brass")
                .keys(KeyCode.ENTER)
                .expect(CUBE, BRASS)
                .click("tab-history");
        assertThat(editor.text("history-document")).isEqualTo("Level showroom");
        editor.click(editor.label("history-list", "saved")).expect(CUBE, WHITE);
        assertThat(editor.isMarkedDirty()).isFalse();

        editor.keys(KeyCode.F1)
                .type("controls-search", "view-top")
                .keys(KeyCode.ENTER)
                .keys(KeyCode.F);
        assertThat(editor.text("controls-prompt")).isEqualTo("F is the key of Frame Selection (View).");
        editor.click("controls-take").click("sheet-cancel");
        assertThat(((Control) editor.node("frame")).getTooltip().getText()).isEqualTo("Frame Selection");
        run("light theme");
        editor.keys(KeyCode.F);
        Viewpoint left = editor.viewpoint();
        assertThat(left.isOrthographic()).isTrue();

        restart();
        assertThat(editor.viewpoint().position().minus(left.position()).length())
                .isLessThan(1e-3);
        assertThat(editor.shows("history-list")).isTrue();
        assertThat(((Control) editor.node("view-kind")).getTooltip().getText()).endsWith("(1, F, 3, 4)");
        assertThat(editor.snapshot(editor.node("status-bar"))
                        .getPixelReader()
                        .getColor(2, 2)
                        .getBrightness())
                .isGreaterThan(0.8);
        assertThat(editor.menu("window", "reset-layout").shows("history-list")).isFalse();
        editor.menu("file", "close-project").click("welcome-recent-0");
        assertThat(editor.text("level-name")).isEqualTo("showroom");

        editor.menu("assets", "new-shader").type("sheet-input", "glaze").click("sheet-accept");
        Files.copy(project.resolve("assets/shaders/glaze.ron"), project.resolve("assets/shaders/twin.ron"));
        editor.keys(KeyCode.F5);
        run("twin");
        ProjectView view = Backstage.view(editor.kit());
        assertThat(EditorRobot.get(() ->
                        view.workspace().editors.shaders.schema().orElseThrow().name()))
                .as("a copy has its original's id")
                .isEqualTo("twin");
    }

    @Test
    void aSheetTakesKeysAtOnceWhereverThePointerHasBeenAndTheMenuKeyOpensAMenu(Editor kit) {
        kit.hover(Target.label("menus", "Help")).hover(Target.control("viewport"));
        EditorRobot.run(() -> {
            // With no frame between them, as when the window is busy.
            fire(KeyEvent.KEY_PRESSED, KeyEvent.CHAR_UNDEFINED, KeyCode.F1);
            fire(KeyEvent.KEY_RELEASED, KeyEvent.CHAR_UNDEFINED, KeyCode.F1);
            fire(KeyEvent.KEY_TYPED, "z", KeyCode.UNDEFINED);
        });
        assertThat(kit.waitUntilIdle().text("controls-search")).isEqualTo("z");
        assertThat(kit.keys(KeyCode.ESCAPE).prompt()).isEmpty();

        kit.click(Target.actor("Cube")).keys(KeyCode.SHIFT, KeyCode.F10).choose("Duplicate");
        kit.select("Sign").keys(KeyCode.CONTEXT_MENU).choose("Delete");
        assertThat(kit.history()).containsExactly("Duplicate Cube", "Delete Sign");
    }

    private void fire(EventType<KeyEvent> type, String character, KeyCode key) {
        Event.fireEvent(
                editor.stage().getScene().getFocusOwner(),
                new KeyEvent(type, character, "", key, false, false, false, false));
    }

    /** {@code -Dpatina.rewrite=true} writes the table again. */
    @Test
    void theManualListsExactlyTheKeysOfTheActionTableAndNoTwoCollide() throws Exception {
        ProjectView view = Backstage.view(editor.kit());
        List<Action> actions = EditorRobot.get(() -> view.actions().table.all());
        String table = actions.stream()
                .filter(action -> !action.usualChords().isEmpty())
                .map(action -> "| " + action.group() + " | " + action.name() + " | "
                        + action.usualChords().stream().map(Chord::toString).collect(Collectors.joining(" or "))
                        + " | `" + action.id() + "` |\n")
                .collect(Collectors.joining("", "| Group | Action | Keys | Id |\n| --- | --- | --- | --- |\n", ""));
        Path manual = Path.of("docs/keys.md");
        if (Boolean.getBoolean("patina.rewrite")) {
            Files.writeString(manual, Files.readString(manual).replaceAll("(?s)\\| Group \\|.*", "") + table);
        }
        assertThat(Files.readString(manual).replace("\r\n", "\n"))
                .as("-Dpatina.rewrite=true renews it")
                .endsWith(table);
        assertThat(actions.stream()
                        .flatMap(action -> action.usualChords().stream()
                                .map(chord -> List.of(chord, action.role(), action.panel()))))
                .doesNotHaveDuplicates();
    }
}
