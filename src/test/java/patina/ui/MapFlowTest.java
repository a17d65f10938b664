package patina.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.interchange.quake.Maps.box;
import static patina.interchange.quake.Maps.entity;
import static patina.interchange.quake.Maps.world;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import patina.geometry.Vec3;

class MapFlowTest extends InShowroom {
    @Test
    void aMapIsImportedItsDoorIsEditedAndItIsExported() throws Exception {
        Path map = Files.writeString(
                temp.resolve("gate.map"),
                world(box("clip"))
                        + entity("func_door", "'speed' '100'\n'wait' '3'", box("wood"))
                        + entity("info_player_start", "'origin' '32 -128 -14'\n'angle' '90'"));
        BufferedImage red = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        red.setRGB(0, 0, 0xFF0000);
        ImageIO.write(
                red,
                "png",
                Files.createDirectory(temp.resolve("textures"))
                        .resolve("WOOD.png")
                        .toFile());
        Vec3 door = new Vec3(0.5, 0.125, 0);

        editor.willChoose(map).menu("file", "import");
        assertThat(editor.text("map-found")).startsWith("Images found: 1 of 2.");
        editor.type("map-scale", "64").click("sheet-accept").expect(door, Color.RED);
        editor.click("status-copied");
        assertThat(((ListView<?>) editor.node("copied-files")).getItems())
                .map(String::valueOf)
                .contains("assets/levels/gate.scene.ron")
                .anyMatch(path -> path.toLowerCase(Locale.ROOT).endsWith("/wood.png"));
        editor.click("sheet-cancel");

        editor.click(door).click(editor.reveal("property-entity"));
        assertThat(editor.selected()).containsExactly("func_door");
        editor.type("property-1-value", "250").keys(KeyCode.ENTER).click("property-2-remove");
        editor.type("property-new-key", "target")
                .type("property-new-value", "t1")
                .keys(KeyCode.ENTER);
        editor.keys(KeyCode.E);
        assertThat(editor.text("status-hint"))
                .as("the next key is typed, and chooses no tool")
                .doesNotContain("ring");
        editor.keys(KeyCode.ESCAPE).click("property-0-remove").shortcut(KeyCode.Z);
        assertThat(editor.steps())
                .containsExactly("Set speed of func_door", "Remove wait from func_door", "Add target to func_door");

        assertThat(editor.shows("status-copied")).isFalse();

        Path out = temp.resolve("out.map");
        editor.willChoose(out).menu("file", "export");
        assertThat(out)
                .content()
                .contains(
                        "\"classname\" \"func_door\"\n\"speed\" \"250\"\n\"target\" \"t1\"\n// brush 0",
                        ") wood [",
                        ") clip [");

        editor.willChoose(map).menu("file", "import");
        assertThat(editor.texts("map-import")).anyMatch(text -> text.contains("holds work that is not in the map"));
    }
}
