package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.ui.Showroom.ARM_BASE;
import static patina.ui.Showroom.ARM_TIP;
import static patina.ui.Showroom.ARM_TIP_RAISED;
import static patina.ui.Showroom.BLOCK_FRONT;
import static patina.ui.Showroom.BLUE;
import static patina.ui.Showroom.BRASS;
import static patina.ui.Showroom.CUBE;
import static patina.ui.Showroom.GREEN;
import static patina.ui.Showroom.PANEL_LEFT;
import static patina.ui.Showroom.PANEL_RIGHT;
import static patina.ui.Showroom.RED;
import static patina.ui.Showroom.RUST;
import static patina.ui.Showroom.RUST_BLUE;
import static patina.ui.Showroom.SIGN_LEFT;
import static patina.ui.Showroom.SIGN_RIGHT;
import static patina.ui.Showroom.SKY;
import static patina.ui.Showroom.WHITE;

import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.kit.Backstage;
import patina.scene.ActorId;
import patina.scene.Light;
import patina.ui.session.PlaybackClock;
import patina.ui.session.Session;

class InspectorTest extends InShowroom {
    @Test
    void browseSelectLocateAndClearWorkOnOneSlot() {
        editor.click(PANEL_LEFT);
        String left = editor.slotRow("Left");
        String right = editor.slotRow("Right");

        editor.click(left + "-browse")
                .type("picker-search", "BLUE paint")
                .keys(KeyCode.ENTER)
                .expect(PANEL_LEFT, RUST_BLUE)
                .expect(PANEL_RIGHT, GREEN);
        editor.click(editor.label("library-grid", "brass"))
                .click(right + "-select")
                .expect(PANEL_RIGHT, BRASS);
        editor.click(left + "-locate");
        assertThat(editor.texts("browser-grid")).containsExactly("rust_blue", "Instance");
        assertThat(editor.session().dockSelection().lead().orElseThrow().name()).isEqualTo("rust_blue");

        editor.click(left + "-clear").expect(PANEL_LEFT, RED).expect(PANEL_RIGHT, BRASS);
        assertThat(editor.texts(left)).contains("Empty: shows the model's own material, Left");
        assertThat(editor.text("status-message")).contains("the model's own material");
        assertThat(editor.steps())
                .containsExactly(
                        "Assign rust_blue to Panel › slot Left",
                        "Assign brass to Panel › slot Right",
                        "Clear Panel › slot Left");
    }

    @Test
    void applyMaterialFillsEverySlotOfEverySelectedRendererInOneStep() {
        editor.click(PANEL_LEFT)
                .holding(KeyCode.SHORTCUT, () -> editor.click(ARM_BASE).click(CUBE));
        editor.click("tab-browser")
                .type("browser-search", "metal rust")
                .click(editor.label("browser-grid", "rust"))
                .click("apply-material");

        editor.expect(PANEL_LEFT, RUST)
                .expect(PANEL_RIGHT, RUST)
                .expect(ARM_BASE, RUST)
                .expect(ARM_TIP, RUST)
                .expect(SIGN_RIGHT, GREEN)
                .expect(CUBE, WHITE);
        assertThat(editor.steps()).containsExactly("Apply rust to 5 slots");
        editor.shortcut(KeyCode.Z).expect(PANEL_LEFT, RED).expect(ARM_TIP, BLUE);
    }

    @Test
    void aTransformFieldMovesTheActorAndUndoingThatKeepsItsMaterial() {
        editor.grabMaterial("rust").moveTo(CUBE).drop().click(CUBE);

        editor.type("position-y", "-0,5").keys(KeyCode.ENTER).expect(new Vec3(0, -0.5, 0.5), RUST);
        assertThat(editor.text("position-y")).isEqualTo("-0.5");
        editor.type("scale-x", "wide")
                .keys(KeyCode.ENTER)
                .type("scale-y", "0")
                .keys(KeyCode.ENTER)
                .type("scale-z", "3")
                .keys(KeyCode.ESCAPE);
        assertThat(editor.actor("Cube").transform().scale()).isEqualTo(Vec3.ONE);
        assertThat(editor.steps()).hasSize(2).endsWith("Move Cube");

        editor.shortcut(KeyCode.Z).expect(CUBE, RUST);
        assertThat(editor.text("position-y")).isEqualTo("1.5");
    }

    @Test
    void whatIsTypedIsKeptWhenAnotherActorIsClickedOrTheLevelIsSaved() throws Exception {
        Viewpoint view = editor.viewport().viewpoint().get();
        editor.click(CUBE).type("actor-name", "Crate").keys(KeyCode.F).click(SIGN_LEFT);
        assertThat(editor.texts("outliner-list")).contains("Cratef", "Sign");
        assertThat(editor.viewport().viewpoint().get())
                .as("F is a letter while typing")
                .isEqualTo(view);

        editor.type("position-x", "2.75").shortcut(KeyCode.S);
        assertThat(levelText()).contains("(2.75, -1.5, 0)");
    }

    @Test
    void theControlsPassFromOneBrushToTheNextAndActOnThatOne() {
        Vec3 copyFront = BLOCK_FRONT.with(0, 1.5);
        editor.click(BLOCK_FRONT).shortcut(KeyCode.D).type("position-x", "1.5").keys(KeyCode.ENTER);
        editor.type("position-y", "1.5")
                .keys(KeyCode.ENTER)
                .type("position-z", "0")
                .keys(KeyCode.ENTER);
        editor.click(copyFront);
        Node field = editor.node("position-x");

        editor.click(BLOCK_FRONT);

        assertThat(editor.node("position-x")).isSameAs(field);
        assertThat(editor.text("position-x")).isEqualTo("3.5");
        editor.click("surface-0-5-clear").expect(copyFront, WHITE);
        assertThat(editor.pixel(BLOCK_FRONT)).isNotEqualTo(WHITE);
    }

    @Test
    void clipsArePickedPlayedPausedAndScrubbedAndOnlyTheChoiceIsAnEdit() {
        Session session = editor.session();
        ActorId arm = editor.actor("Arm").id();
        assertThat(session.playback().get().playing()).isEmpty();
        editor.expect(ARM_TIP, BLUE).click(ARM_BASE).click("animation-play");
        PlaybackClock clock = Backstage.view(editor.kit()).clock();
        EditorRobot.run(() -> clock.setFixed(false));
        editor.waitUntil(
                "the clip has advanced",
                () -> session.playback().get().playheads().of(arm) > 0.2);
        editor.click("animation-play");
        assertThat(session.playback().get().playing()).isEmpty();

        editor.click("animation-time").keys(KeyCode.END).expect(ARM_TIP_RAISED, BLUE);
        assertThat(editor.isMarkedDirty()).isFalse();
        editor.click("animation-clip").keys(KeyCode.DOWN).keys(KeyCode.ENTER).expect(new Vec3(-1, -2.7, 0), BLUE);
        assertThat(editor.steps()).containsExactly("Set clip of Arm");
    }

    @Test
    void theOutlinerAndTheViewportShareOneSelection() {
        int[] plain = editor.picture();
        editor.click(editor.label("outliner-list", "Block"));
        assertThat(editor.text("actor-name")).isEqualTo("Block");
        assertThat(Arrays.stream(editor.picture())
                        .filter(InspectorTest::isOrange)
                        .count())
                .isGreaterThan(200);
        assertThat(Arrays.stream(plain).filter(InspectorTest::isOrange).count()).isLessThan(20);

        editor.holding(KeyCode.SHORTCUT, () -> editor.click(CUBE));
        assertThat(editor.selected()).containsExactly("Block", "Cube");
        assertThat(((ListView<?>) editor.node("outliner-list"))
                        .getSelectionModel()
                        .getSelectedIndices())
                .containsExactly(3, 5);
        assertThat(editor.click(SKY).selected()).isEmpty();
        assertThat(editor.click(BLOCK_FRONT).keys(KeyCode.ESCAPE).selected()).isEmpty();
        assertThat(Arrays.equals(editor.picture(), plain)).isTrue();
    }

    @Test
    void theRowOfTheClickedFaceIsScrolledIntoView() {
        editor.kit().resize(1366, 560);
        Node row = editor.click(BLOCK_FRONT).node("surface-0-5");
        Node inspector = editor.node("inspector");

        assertThat(EditorRobot.get(() -> inspector
                        .localToScene(inspector.getLayoutBounds())
                        .contains(row.localToScene(row.getLayoutBounds()))))
                .isTrue();
    }

    private static boolean isOrange(int argb) {
        int green = argb >> 8 & 255;
        return (argb >> 16 & 255) > 235 && green > 110 && green < 190 && (argb & 255) < 80;
    }

    @Test
    void createdActorsCanBeEditedDeletedAndBroughtBackFromTheHistory() {
        editor.menu("create", "create-point")
                .type("light-intensity", "42")
                .keys(KeyCode.ENTER)
                .click("light-enabled");
        Light light = (Light) editor.actor("Point light").components().get(0);
        assertThat(light.intensity()).isEqualTo(42);
        assertThat(light.enabled()).isFalse();

        editor.click(CUBE).keys(KeyCode.DELETE);
        assertThat(editor.texts("outliner-list")).contains("Point light").doesNotContain("Cube");
        editor.click("tab-history")
                .click(editor.label("history-list", "Add Point light"))
                .expect(CUBE, WHITE);
        assertThat(editor.steps()).containsExactly("Add Point light");
    }
}
