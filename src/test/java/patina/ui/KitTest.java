package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static patina.kit.Target.actor;
import static patina.kit.Target.control;
import static patina.kit.Target.face;
import static patina.kit.Target.slot;

import java.awt.image.BufferedImage;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.ExtensionContext;
import patina.kit.Card;
import patina.kit.Drag;
import patina.kit.Editor;
import patina.kit.Finding;
import patina.kit.Panel;
import patina.kit.Target;

/** What the kit promises beyond the gestures that every other window test makes. */
class KitTest extends InShowroom {
    @Test
    void surfacesAreFoundByNameInTheirPoseAndTheClockMovesOnlyWhenTold(Editor kit) {
        assertThat(kit.pixel(slot("Panel", "Left"))).isEqualTo(Showroom.RED);
        assertThat(kit.pixel(slot("Panel", "Right"))).isEqualTo(Showroom.GREEN);
        Drag drag = kit.library().drag("rust").over(face("Block", "left"));
        assertThat(kit.card()).contains(new Card("valid", "Block › face 2 (left)", "Assign rust"));
        assertThat(kit.locate(face("Block", "2"))).isEqualTo(kit.locate(face("Block", "left")));
        assertThat(drag.cancel().card()).isEmpty();
        assertThat(kit.history()).isEmpty();

        assertThatThrownBy(() -> kit.click(slot("Panel", "Middle"))).hasMessageContaining("slot Left, slot Right");
        assertThatThrownBy(() -> kit.click(face("Block", "back"))).hasMessageContaining("is in sight");
        assertThatThrownBy(() -> kit.click(actor("Nobody"))).hasMessageContaining("Panel, Sign");
        assertThatThrownBy(() -> kit.click(control("nothing"))).hasMessageContaining("library-search");
        assertThatThrownBy(() -> kit.library().drag("rsut")).hasMessageContaining("rust_blue");
        assertThatThrownBy(() -> kit.answer("Save")).hasMessageContaining("No prompt is open");

        double resting = kit.locate(slot("Arm", "Tip")).getY();
        Panel inspector = kit.click(slot("Arm", "Tip")).inspector().click("animation-play");
        assertThat(kit.hover(actor("Cube")).selection()).containsExactly("Arm");
        assertThat(inspector.value("animation-time")).isEqualTo("0.0");
        kit.advanceClock(Duration.ofMillis(750));
        assertThat(inspector.value("animation-time")).isEqualTo("0.75");
        assertThat(kit.locate(slot("Arm", "Tip")).getY()).isLessThan(resting - 30);
        assertThat(kit.pixel(slot("Arm", "Tip"))).isEqualTo(Showroom.BLUE);
    }

    @Test
    void clicksCountAsTheyWereMeantOnAnyMachineAndAFaultOfTheEditorFailsTheTestWithAScreenshot(
            Editor kit, TestInfo test) throws Exception {
        List<Integer> counts = new CopyOnWriteArrayList<>();
        Target sky = Target.point(1, 0, 0);
        EditorRobot.run(() -> editor.stage().addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            counts.add(press.getClickCount());
            if (counts.size() == 3) {
                // Longer than any platform allows between the halves of a double click.
                LockSupport.parkNanos(Duration.ofMillis(700).toNanos());
                Platform.requestNextPulse();
            }
        }));
        kit.click(sky).click(sky).doubleClick(sky);
        assertThat(counts).containsExactly(1, 1, 1, 2);

        Platform.runLater(() -> {
            throw new IllegalStateException("out of order");
        });
        Throwable failure = catchThrowable(kit::waitUntilIdle);
        assertThat(failure).hasRootCauseMessage("out of order");

        Path png = Path.of("target/screenshots/KitTest."
                + test.getTestMethod().orElseThrow().getName() + "-2.png");
        showroom.afterTestExecution(secondRunOf(test, failure));
        assertThat(failure.getSuppressed()).singleElement().asString().endsWith(png.toString());
        assertThat(ImageIO.read(png.toFile()).getWidth()).isEqualTo(1366);
        Files.delete(png);
    }

    /** What JUnit tells an extension about a repeated test that has failed. */
    private static ExtensionContext secondRunOf(TestInfo test, Throwable failure) {
        Map<String, Object> answers = Map.of(
                "getExecutionException",
                Optional.of(failure),
                "getUniqueId",
                "[engine:junit-jupiter]/[test-template-invocation:#2]",
                "getRequiredTestClass",
                KitTest.class,
                "getRequiredTestMethod",
                test.getTestMethod().orElseThrow());
        return (ExtensionContext) Proxy.newProxyInstance(
                KitTest.class.getClassLoader(),
                new Class<?>[] {ExtensionContext.class},
                (context, method, arguments) -> answers.get(method.getName()));
    }

    @Test
    void panelsMenusPromptsAndFindingsAreDrivenAndReadByTheirWords(Editor kit) throws Exception {
        assertThat(kit.library().search("rust").names()).containsExactly("rust", "rust_blue");
        Panel material = kit.library().open("white").materialEditor();
        material.set("base_color", "#BC7C59").set("state-double-sided", "true").set("state-alpha", "Cutout");
        assertThat(Stream.of("state-double-sided", "state-alpha").map(material::value))
                .containsExactly("true", "Cutout");
        assertThat(kit.pixel(actor("Cube"))).isEqualTo(Showroom.RUST);
        assertThatThrownBy(() -> material.set("shine", "1")).hasMessageContaining("param-metallic-value");
        assertThat(kit.keys(KeyCode.SHORTCUT, KeyCode.Q).prompt().orElseThrow().answers())
                .contains("Save", "Cancel");
        assertThat(kit.answer("Cancel").isDirty()).isTrue();

        kit.rightClick(Target.label("outliner-list", "Sign"));
        Path png = temp.resolve("pictures/menu.png");
        kit.screenshot(png).choose("Delete");
        assertThat(kit.history()).containsExactly("Delete Sign");
        assertThat(kit.command("Select All").selection()).contains("Panel", "Cube");
        kit.keys(KeyCode.ESCAPE);
        BufferedImage picture = ImageIO.read(png.toFile());
        Point2D cube = kit.locate(actor("Cube"));
        assertThat(picture.getRGB((int) cube.getX(), (int) cube.getY())).isEqualTo(0xFFBC7C59);

        Showroom.file(project, "assets/materials/torn.ron", "Material(\n  params: {");
        kit.waitUntil("it is found", () -> kit.findings().get(0).severity().equals("error"));
        assertThat(kit.findings().get(0))
                .extracting(Finding::file, Finding::line, Finding::column)
                .containsExactly("assets/materials/torn.ron", 2, 11);
        assertThat(originals.resolve("show room/assets/materials/torn.ron")).doesNotExist();
        assertThat(originals.resolve("show room/.patina")).doesNotExist();
    }
}
