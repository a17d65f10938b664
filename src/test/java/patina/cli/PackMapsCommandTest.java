package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.material.ParamValue;
import patina.material.ResolvedMaterial;
import patina.material.StockShader;
import patina.project.Project;
import patina.project.TestProject;

class PackMapsCommandTest extends CommandFixture {
    private static final String NORMAL = "assets/textures/bumps.png";
    private static final String ROUGH = "assets/textures/rough.png";
    private static final String METAL = "assets/textures/metal.png";
    private static final String PLATE = "assets/materials/plate.ron";

    @BeforeEach
    void writeMaps() throws IOException {
        // The second normal is too long: (0.6, 0, 1) stands for (0.51, 0, 0.86).
        files.write(NORMAL, TestProject.png(0xffa050f1, 0xffcc80ff));
        files.write(ROUGH, TestProject.png(0xff114022, 0xff33c044));
        files.write(METAL, TestProject.png(0xff905566));
    }

    private static int[] texels(Path image) throws IOException {
        return ImageIO.read(image.toFile()).getRGB(0, 0, 2, 1, null, 0, 2);
    }

    @Test
    void aMaterialGetsAPackedTwinAndKeepsItsOwnFiles() throws Exception {
        files.write(NORMAL + ".meta", "TextureMeta(flip_green: true)");
        files.write(PLATE, """
            Material(render_state: (double_sided: true),
                params: {"metallic": 0.8, "metallic_channel": Red, "tiling": (2, 3)},
                textures: {"base_color": "%s", "normal": "%s", "roughness": "%s", "metallic": "%s"})\
            """.formatted(TestProject.GREY, NORMAL, ROUGH, METAL));
        Map<String, String> before = files.content();

        JsonNode json = run("pack-maps", "--project", files.root(), "--material", PLATE, "--json")
                .json();

        assertThat(files.content()).containsAllEntriesOf(before);
        assertThat(texels(files.file(json.get("image").asText()))).containsExactly(0x90a0af40, 0x90c17fc0);
        Project project = files.open();
        ResolvedMaterial twin = project.catalog()
                .resolve(TestProject.look(project, json.get("material").asText()));
        assertThat(twin.schema().stock()).isEqualTo(StockShader.PACKED);
        assertThat(twin.renderState().doubleSided()).isTrue();
        assertThat(twin.params())
                .isEqualTo(Map.of(
                        "metallic",
                        ParamValue.of(0.8),
                        "perceptual_roughness",
                        ParamValue.of(0.5),
                        "tiling",
                        ParamValue.of(2, 3)));
        assertThat(twin.textures()).containsOnlyKeys("base_color", "packed");
    }

    @Test
    void looseMapsArePackedIntoANewFileOnly() throws IOException {
        Path out = temp.resolve("packed map.png");

        assertThat(run("pack-maps", "--roughness", files.file(ROUGH), "--out", out)
                        .status())
                .isZero();
        assertThat(texels(out)).containsExactly(0xff808040, 0xff8080c0);
        assertThat(run("pack-maps", "--metallic", files.file(METAL), "--out", out)
                        .err())
                .contains("exists already");
        assertThat(run("pack-maps", "--out", out).status()).isEqualTo(2);
        assertThat(texels(out)).containsExactly(0xff808040, 0xff8080c0);
    }

    @Test
    void whatCannotBePackedIsRefusedAndNothingIsWritten() throws IOException {
        files.write(
                PLATE,
                "Material(textures: {\"normal\": \"%s\", \"roughness\": \"assets/gone.png\"})".formatted(NORMAL));
        files.write("assets/materials/torn.ron", "Material(textures: {\"normal\": \"" + METAL + "\"})");
        files.write(METAL, "no image");
        Map<String, String> before = files.content();

        Map.of(
                        TestProject.PAINT,
                        "no normal, roughness or metallic map",
                        TestProject.STAINED,
                        "standard material",
                        PLATE,
                        "gone.png",
                        "assets/materials/torn.ron",
                        METAL)
                .forEach((material, reason) -> {
                    Outcome outcome = run("pack-maps", "--project", files.root(), "--material", material, "--json");
                    assertThat(outcome.status()).isEqualTo(1);
                    assertThat(outcome.out()).contains(reason);
                });
        assertThat(files.content()).isEqualTo(before);
    }
}
