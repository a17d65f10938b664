package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import patina.project.TestProject;

class RenderTerrainTest extends CommandFixture {
    /** From 40 m above a ridge that runs along Z, with the sun low in the west. */
    private BufferedImage picture(String shadows, String more) throws Exception {
        int black = 0xff000000;
        files.write(
                "assets/ridge.png",
                TestProject.png(black, black, black, black, 0xffffffff, black, black, black, black));
        files.write("assets/levels/land.scene.ron", """
            Scene(environment: (sky_intensity: 0), actors: [
                (transform: (translation: (0, 40, 0), rotation_degrees: (-90, 0, 0)), components: [Camera(fov_y_degrees: 22.6)]),
                (transform: (rotation_degrees: (-30, -90, 0)), components: [DirectionalLight(shadows: %s)]),
                (components: [Terrain(heightmap: "assets/ridge.png", width: 16, depth: 16, height: 4, resolution: 8)]),
                %s
            ])\
            """.formatted(shadows, more));
        Path out = temp.resolve("out.png");
        assertThat(run(
                                "render",
                                "--project",
                                files.root(),
                                "--level",
                                "assets/levels/land.scene.ron",
                                "--out",
                                out,
                                "--size",
                                "64x64")
                        .status())
                .isZero();
        return ImageIO.read(out.toFile());
    }

    private static int[] pixels(BufferedImage picture) {
        return picture.getRGB(0, 0, 64, 64, null, 0, 64);
    }

    @Test
    void aRidgeShadowsTheGroundBehindIt() throws Exception {
        BufferedImage shadowed = picture("true", "");

        assertThat(shadowed.getRGB(16, 32) & 0xff).isGreaterThan(80);
        assertThat(shadowed.getRGB(48, 32) & 0xff).isLessThan(10);
        assertThat(picture("false", "").getRGB(48, 32) & 0xff).isGreaterThan(80);
    }

    @Test
    void hiddenActorsAreNotDrawnAndGiveNeitherLightNorShadow() throws Exception {
        String group = """
            (name: "Extras", hidden: %s),
            (parent: "Extras", transform: (translation: (-5, 2, 0)), components: [Primitive()]),
            (parent: "Extras", transform: (translation: (5, 2, 0)), components: [PointLight()]),\
            """;
        int[] plain = pixels(picture("true", ""));

        assertThat(pixels(picture("true", group.formatted("true")))).isEqualTo(plain);
        assertThat(pixels(picture("true", group.formatted("false")))).isNotEqualTo(plain);
    }
}
