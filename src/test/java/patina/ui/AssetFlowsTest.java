package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.BLOCK_FRONT;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.MOSS;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.RED;
import static patina.ui.Showroom.WHITE;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.ui.session.Background;
import patina.ui.session.Session;

class AssetFlowsTest extends InShowroom {

    private EditorRobot folder(String name) {
        return editor.click("tab-browser").click(editor.label("browser-folders", name));
    }

    private EditorRobot select(String folder, String asset) {
        return folder(folder).click(editor.label("browser-grid", asset));
    }

    private void renameTo(String name) {
        editor.keys(KeyCode.F2).type("sheet-input", name).keys(KeyCode.ENTER);
    }

    @Test
    void renamesLeaveTheOpenLevelCleanAndItsHistoryAndNextSaveWorking() throws Exception {
        editor.grabMaterial("brass").moveTo(CUBE).drop().shortcut(KeyCode.S);
        select("materials", "white");
        renameTo("chalk");
        folder("models");
        renameTo("meshes");
        select("levels", "showroom");
        renameTo("hall");

        assertThat(editor.isMarkedDirty()).isFalse();
        assertThat(editor.state().name()).isEqualTo("hall");
        editor.expect(BLOCK_FRONT, WHITE).expect(PANEL_LEFT, RED).expect(CUBE, BRASS);
        editor.shortcut(KeyCode.Z).expect(CUBE, WHITE).shortcut(KeyCode.S);
        assertThat(editor.isMarkedDirty()).isFalse();
        assertThat(textOf("assets/levels/hall.scene.ron"))
                .startsWith("// Everything")
                .doesNotContain("white.ron", "/models/");
        restart();
        editor.expect(CUBE, WHITE).expect(PANEL_LEFT, RED);
    }

    @Test
    void assetsAreDuplicatedAndMovedByDraggingOrByThePicker() throws Exception {
        folder("assets")
                .menu("assets", "new-folder")
                .type("sheet-input", "attic")
                .keys(KeyCode.ENTER);
        select("materials", "brass").shortcut(KeyCode.D);
        editor.holding(KeyCode.SHORTCUT, () -> editor.click(editor.label("browser-grid", "rust")));

        editor.grab("browser-grid", "rust").moveTo(editor.centreOf(editor.label("browser-folders", "attic")));
        assertThat(editor.card().detail()).isEqualTo("Move 2 assets into this folder");
        editor.drop();
        assertThat(project.resolve("assets/attic").toFile().list())
                .containsExactlyInAnyOrder("brass copy.ron", "rust.ron");
        folder("attic").menu("assets", "move-asset").click(editor.label("sheet-list", "assets/levels"));
        editor.click("sheet-accept");

        assertThat(textOf("assets/materials/painted/rust_blue.ron")).contains("assets/levels/attic/rust.ron");
        assertThat(editor.texts("browser-grid")).contains("brass copy", "rust").doesNotContain("white");
    }

    @Test
    void deleteGoesToWhatHasTheFocusListsUsersAndCanBeRestored() throws Exception {
        editor.grabMaterial("brass").moveTo(CUBE).drop().click(PANEL_LEFT).keys(KeyCode.DELETE);
        assertThat(editor.shows("sheet-title")).isFalse();
        int actors = editor.click(CUBE).state().scene().size();
        Showroom.file(project, "assets/levels/closed.scene.ron", levelText().replace("white", "metal/brass"));

        editor.click(editor.label("library-grid", "brass")).keys(KeyCode.DELETE);
        assertThat(editor.texts("sheet-list"))
                .containsExactly("showroom (open, with unsaved changes)", "assets/levels/closed.scene.ron");
        editor.click("sheet-delete");
        assertThat(editor.state().scene().size()).isEqualTo(actors).isEqualTo(5);
        assertThat(project.resolve("assets/materials/metal/brass.ron")).doesNotExist();

        editor.menu("assets", "restore-asset");
        editor.click("sheet-accept").expect(CUBE, BRASS);
    }

    @Test
    void aCopyMadeOutsideIsFixedFromProblems() throws Exception {
        editor.grabMaterial("brass").moveTo(CUBE).drop().shortcut(KeyCode.S);
        String original = textOf("assets/materials/metal/brass.ron");
        Showroom.file(project, "assets/materials/metal/brass (1).ron", original);
        editor.keys(KeyCode.F5).click("tab-problems");

        editor.click("problem-fix").expect(CUBE, BRASS);

        assertThat(editor.texts("problems-list")).noneMatch(text -> text.contains("duplicate-id"));
        assertThat(textOf("assets/materials/metal/brass.ron")).isEqualTo(original);
    }

    @Test
    void aFolderOfImagesBecomesASelectedMaterial() throws Exception {
        Showroom.image(temp.resolve("Lawn/color.png"), MOSS);
        Showroom.image(temp.resolve("Lawn/roughness.png"), WHITE);

        editor.willChoose(temp.resolve("Lawn")).menu("assets", "import-folder");

        Session session = editor.session();
        assertThat(EditorRobot.get(session.dockSelection()::paths)).containsExactly("assets/materials/Lawn.ron");
        editor.grab("browser-grid", "Lawn").moveTo(CUBE).drop().expect(CUBE, MOSS);
    }

    @Test
    void anImportIsCancelledFromTheStatusBar() throws Exception {
        Showroom.image(temp.resolve("late.png"), MOSS);
        Session session = editor.session();
        Semaphore disk = new Semaphore(0);
        Background background = session.background();
        AtomicInteger jobs = new AtomicInteger();
        // Holds the disk from the moment that the import joins the queue, which is after the look at the files.
        EditorRobot.run(() -> background.jobs().subscribe(() -> {
            if (!background.jobs().isEmpty() && jobs.incrementAndGet() == 2) {
                background.run(
                        "",
                        () -> {
                            disk.acquireUninterruptibly();
                            return true;
                        },
                        done -> {},
                        failed -> {});
            }
        }));
        editor.willChoose(temp.resolve("late.png")).kit().withoutWaiting(() -> editor.shortcut(KeyCode.I));
        try {
            editor.waitUntil("the import shows", () -> jobs.get() == 2);
            assertThat(editor.text("status-activity")).isEqualTo("Importing");
            editor.kit().withoutWaiting(() -> editor.click("status-cancel"));
        } finally {
            disk.release();
        }

        assertThat(editor.settle().text("status-message")).contains("cancelled");
        assertThat(project.resolve("assets/textures/late.png")).doesNotExist();
        assertThat(editor.shows("status-cancel")).isFalse();
    }
}
