package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ManyTexturesTest {
    private static final int COLUMNS = 100;
    private static final int ROWS = 50;
    private static final int PIXELS_PER_TILE = 4;
    private static final int BROKEN = 1234;

    @TempDir
    Path project;

    private static int colorOf(int tile) {
        return (40 + 2 * (tile % COLUMNS)) << 16 | (40 + 4 * (tile / COLUMNS)) << 8 | 128;
    }

    /** Upright unit squares, each with its own image, that exactly fill a 90 degree view. */
    private void writeAWallOfTiles() throws IOException {
        Files.createDirectories(project.resolve("assets"));
        Files.writeString(project.resolve("project.ron"), "Project()");
        StringBuilder level = new StringBuilder("Scene(actors: [(transform: (translation: (0, 0, " + ROWS / 2
                + ")), components: [Camera(fov_y_degrees: 90)]),\n");
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        for (int tile = 0; tile < COLUMNS * ROWS; tile++) {
            image.setRGB(0, 0, colorOf(tile));
            ImageIO.write(
                    image, "png", project.resolve("assets/" + tile + ".png").toFile());
            level.append("(transform: (translation: (" + (tile % COLUMNS - COLUMNS / 2 + 0.5) + ", "
                    + (ROWS / 2 - tile / COLUMNS - 0.5)
                    + ", 0), rotation_degrees: (90, 0, 0)), components: [Primitive(shape: Plane, texture: \"assets/"
                    + tile + ".png\")]),\n");
        }
        Files.writeString(project.resolve("assets/wall.scene.ron"), level + "])");
        Files.writeString(project.resolve("assets/" + BROKEN + ".png"), "no image");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void fiveThousandTexturesLoadUnderALowLimitOfOpenFilesAndTheBrokenOneIsReported() throws Exception {
        writeAWallOfTiles();
        Path picture = project.resolve("wall.png");
        Path report = project.resolve("report.json");
        Process render = new ProcessBuilder(
                        "bash",
                        "-c",
                        "ulimit -n 200 && exec \"$@\"",
                        "bash",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "render",
                        "--json",
                        "--project",
                        project.toString(),
                        "--view",
                        "base-color",
                        "--size",
                        COLUMNS * PIXELS_PER_TILE + "x" + ROWS * PIXELS_PER_TILE,
                        "--out",
                        picture.toString())
                .redirectOutput(report.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();

        assertThat(render.waitFor()).isEqualTo(1);
        assertThat(new ObjectMapper().readTree(report.toFile()).get("findings"))
                .filteredOn(finding -> finding.get("severity").asText().equals("error"))
                .extracting(finding -> finding.get("file").asText())
                .containsExactly("assets/" + BROKEN + ".png");
        BufferedImage wall = ImageIO.read(picture.toFile());
        assertThat(IntStream.range(0, COLUMNS * ROWS)
                        .filter(tile ->
                                (wall.getRGB(tile % COLUMNS * PIXELS_PER_TILE + 2, tile / COLUMNS * PIXELS_PER_TILE + 2)
                                                & 0xFFFFFF)
                                        != colorOf(tile)))
                .containsExactly(BROKEN);
    }
}
