package patina.project.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import patina.finding.Code;
import patina.material.Standard;
import patina.model.image.ImageFiles;
import patina.project.TestProject;
import patina.render.ViewMode;

/** Standard materials in a {@code .glb}. */
class GlbMaterialTest extends ExportFixture {
    @BeforeEach
    void writeImages() throws IOException {
        writeImage("assets/a.png", 4, 1);
        writeImage("assets/b.png", 4, 2);
    }

    private void writeImage(String path, String settings) throws IOException {
        writeImage(path, 4, path.hashCode());
        files.write(path + ".meta", "TextureMeta(" + settings + ")");
    }

    @Test
    void mapsAreRepackedIntoTheChannelsAndColourSpacesOfGltf() throws Exception {
        writeImage("assets/down.png", "flip_green: true");
        writeImage("assets/linear.png", "color_space: Linear, filter: Nearest");
        Exported exported = export("channels", wall("""
            material: Material(params: {"metallic": 1, "perceptual_roughness": 0.9, "roughness_channel": Red, "metallic_channel": Alpha},
                textures: {"roughness": "assets/a.png", "metallic": "assets/b.png"})\
            """, """
            material: Material(params: {"metallic": 0.7}, textures: {"roughness": "assets/a.png"})\
            """, """
            material: Material(params: {"occlusion_channel": Blue, "occlusion_strength": 0.8, "normal_scale": 0.6},
                    textures: {"occlusion": "assets/b.png", "normal": "assets/down.png", "base_color": "assets/linear.png"})\
            """, """
                material: Material(params: {"base_color": (0, 0, 0, 1), "reflectance": 1, "perceptual_roughness": 0.6})\
            """));

        assertThat(exported.findings()).allMatch(finding -> finding.code() == Code.COLOR_SPACE_MISMATCH);
        exported.assertDrawsLikeTheLevel(ViewMode.LIT, ViewMode.ROUGHNESS, ViewMode.METALLIC);
    }

    @Test
    void instancesDropsTilingSamplersAndStatesCarryOverAndImagesAreWrittenOnceAsTheyAre() throws Exception {
        writeImage("assets/mirrored.png", "wrap: Mirror, filter: Nearest");
        files.write("assets/copy.png", Files.readAllBytes(files.file("assets/a.png")));
        files.write("assets/base.ron", """
            Material(render_state: (alpha: Cutout, cutoff: 0.4, double_sided: true), params: {"tiling": (2, -1.5), "offset": (0.3, 0.1)},
                textures: {"base_color": "assets/mirrored.png"})\
            """);
        files.write(
                "assets/red.ron",
                "MaterialInstance(base: \"assets/base.ron\", params: {\"base_color\": (1, 0.3, 0.3, 1)})");
        Exported exported = export(
                "materials",
                wall(
                        "material: \"assets/base.ron\"",
                        "material: \"assets/red.ron\"",
                        "material: \"assets/red.ron\", texture: \"assets/a.png\"",
                        "texture: \"assets/copy.png\"",
                        """
                        material: Material(params: {"base_color": (0, 0, 0, 1), "emissive": (0.5, 0.2, 0.1, 1), "emissive_strength": 3},
                            textures: {"emissive": "assets/a.png"})\
                        """,
                        "material: Material(params: {\"unlit\": 1, \"base_color\": (0.1, 0.2, 0.6, 1)})"));

        assertThat(exported.findings()).isEmpty();
        exported.assertDrawsLikeTheLevel(ViewMode.LIT);
        assertThat(exported.names("materials")).startsWith("base", "red", "red with a", "Default with copy");
        assertThat(exported.names("images")).containsExactly("mirrored", "a");
        assertThat(exported.model()
                        .draws()
                        .get(2)
                        .source()
                        .textures()
                        .get(Standard.BASE_COLOR)
                        .image()
                        .read())
                .isEqualTo(Files.readAllBytes(files.file("assets/a.png")));
        assertThat(exported.named("materials", "red").toString())
                .contains(
                        "\"alphaMode\":\"MASK\",\"alphaCutoff\":0.4,\"doubleSided\":true",
                        "\"offset\":[0.3,0.1],\"scale\":[2.0,-1.5]");
        assertThat(exported.json().at("/materials/4").toString())
                .contains("\"emissiveFactor\":[1.0,0.4,0.2]", "\"emissiveStrength\":1.5");
        assertThat(exported.json().at("/materials/5/extensions").has("KHR_materials_unlit"))
                .isTrue();
    }

    @Test
    void whatPassesOneGoesIntoTheImageOrTheStrengthAndACutIsReported() throws Exception {
        files.write("assets/bright.hdr", ImageFiles.hdr(8, false, 192, 64, 32, 2));
        Exported exported = export(
                "bright",
                wall(
                        "material: Material(params: {\"base_color\": (2, 1, 1, 1)}, textures: {\"base_color\": \""
                                + TestProject.GREY + "\"})",
                        """
                        material: Material(params: {"base_color": (0, 0, 0, 1), "emissive": (0.2, 0.2, 0.2, 1)}, textures: {"emissive": "assets/bright.hdr"})\
                        """));

        exported.assertDrawsLikeTheLevel(ViewMode.LIT);
        assertThat(exported.findings())
                .singleElement()
                .matches(finding -> finding.code() == Code.APPROXIMATED && !finding.isError());
    }
}
