package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import patina.interchange.gltf.TestModels;

class RenderPrefabTest extends CommandFixture {
    @Test
    void aPlacedPrefabIsDrawnWithItsModelAndItsOverride() throws Exception {
        TestModels.twoSlotPanel(files.file("assets/panel.glb"));
        files.write("assets/blue.ron", "Material(params: {\"base_color\": (0, 0, 1, 1)})");
        files.write("assets/prefabs/kit.prefab.ron", """
            Prefab(actors: [
                (transform: (translation: (0, 0.5, 0)), components: [StaticRenderer(model: "assets/panel.glb")]),
                (id: "00000000000000aa", transform: (translation: (0, -0.5, -0.5)), components: [Primitive()]),
            ])\
            """);
        files.write("assets/levels/kit.scene.ron", """
            Scene(actors: [
                (transform: (translation: (5, 0, 1)), components: [Camera(fov_y_degrees: 90)]),
                (transform: (translation: (5, 0, 0), rotation_degrees: (0, 0, 180)), components: [PlacedPrefab(
                    prefab: "assets/prefabs/kit.prefab.ron",
                    overrides: {"00000000000000aa/0/": (material: "assets/blue.ron")},
                )]),
            ])\
            """);
        Path out = temp.resolve("out.png");

        run(
                "render",
                "--project",
                files.root(),
                "--level",
                "assets/levels/kit.scene.ron",
                "--out",
                out,
                "--view",
                "base-color",
                "--size",
                "64x64");

        BufferedImage picture = ImageIO.read(out.toFile());
        assertThat(List.of(picture.getRGB(16, 48), picture.getRGB(48, 48), picture.getRGB(32, 16)))
                .containsExactly(0xff00ff00, 0xffff0000, 0xff0000ff);
    }
}
