package patina.project.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.project.starter.StockLibrary;
import patina.render.ViewMode;

class GlbStockTest extends ExportFixture {
    private Exported exportOf(String... materials) throws IOException, FindingException {
        StockLibrary.addTo(files.open());
        // One large hole, since the edges of many small ones depend on filtering.
        files.replace(StockLibrary.MATERIALS + "/alpha_test.ron", "params: {", "params: {\"tiling\": (0.125, 0.125),");
        return export(
                "stock " + materials[0],
                wall(Arrays.stream(materials)
                        .map(name -> "material: \"" + StockLibrary.MATERIALS + "/" + name + ".ron\"")
                        .toArray(String[]::new)));
    }

    @Test
    void whatGltfCanShowComesBackAlike() throws Exception {
        files.write(StockLibrary.MATERIALS + "/dual.ron", """
            Material(shader: "assets/shaders/dual_texture.ron",
                params: {"base_color": (0.5, 0.5, 0.5), "tiling": (2, 2), "offset": (0.25, 0), "second_tiling": (1, 2), "second_uv_set": false},
                textures: {"base_color": "assets/textures/stock/glow.png", "second": "assets/textures/stock/glow.png"})\
            """);

        Exported exported = exportOf("unlit", "flat_lambert", "alpha_test", "alpha_test_less", "dual", "glass_amber");

        assertThat(exported.findings()).isEmpty();
        assertThat(exported.named("materials", "glass_amber").get("alphaMode").asText())
                .isEqualTo("BLEND");
        exported.assertDrawsLikeTheLevel(ViewMode.LIT);
    }

    @Test
    void whatItLacksIsNamed() throws Exception {
        assertThat(exportOf("blinn_phong", "environment_map", "flat_lambert_faceted")
                        .findings())
                .map(Finding::message)
                .satisfiesExactlyInAnyOrder(
                        message -> assertThat(message).contains("Blinn-Phong"),
                        message -> assertThat(message).contains("environment map"),
                        message -> assertThat(message).contains("faceted"));
    }
}
