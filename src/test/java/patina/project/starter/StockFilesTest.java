package patina.project.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.asset.AssetKind;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.material.Compare;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ShaderSchema;
import patina.material.Stock;
import patina.material.StockShader;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.ProjectFixture;
import patina.project.TestProject;

class StockFilesTest extends ProjectFixture {
    private static final String WATER = "assets/shaders/water.ron";

    private List<Finding> findingsIn(String file) throws FindingException {
        Project project = files.open();
        return project.catalog().check().of(TestProject.entry(project, file)).stream()
                .filter(finding -> finding.code() != Code.TYPED_FORM)
                .toList();
    }

    private ResolvedMaterial resolved(String material) throws FindingException {
        Project project = files.open();
        return project.catalog().resolve(TestProject.look(project, material));
    }

    @Test
    void aNewProjectHasEveryStockShaderWithAnInstanceAndNoFinding() throws FindingException {
        Starter.createProject(temp.resolve("new"));
        Project project = Project.open(temp.resolve("new"));
        Catalog catalog = project.catalog();

        assertThat(project.findings(catalog)).isEmpty();
        assertThat(catalog.registry().entries())
                .filteredOn(entry -> entry.kind() == AssetKind.INSTANCE)
                .map(entry ->
                        catalog.resolve(TestProject.look(project, entry.path())).schema())
                .containsAll(Arrays.stream(StockPreset.values())
                        .map(StockPreset::schema)
                        .toList())
                .map(ShaderSchema::stock)
                .contains(StockShader.values());
        assertThat(StockLibrary.addTo(project)).isEmpty();
    }

    @Test
    void addingThemToAProjectReplacesNothingAndRepeatsNothing() throws Exception {
        files.write(WATER, files.read(TestProject.SCHEMA));
        Map<String, String> before = files.content();

        assertThat(StockLibrary.addTo(files.open())).containsExactly(StockPreset.values());
        assertThat(files.content()).containsAllEntriesOf(before);
        assertThat(resolved("assets/materials/stock/water_calm.ron").schema().stock())
                .isEqualTo(StockShader.WATER);

        files.replace("assets/shaders/unlit.ron", "(1.0, 1.0, 1.0, 1.0)", "(0.5, 1.0, 1.0, 1.0)");
        assertThat(StockLibrary.addTo(files.open())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "stock: \"watter\" | INVALID_VALUE | Did you mean `water`?",
                "stock: \"water\", evaluator: \"assets/shaders/stain.wgsl\" | INVALID_VALUE | Remove either",
                "stock: \"water\", params: [(name: \"sped\", kind: Float)] | UNKNOWN_PARAMETER | Did you mean `speed`?",
                "stock: \"Water\", params: [(name: \"speed\", kind: Vec2)] | INVALID_VALUE | Write Float",
                "stock: \"water\", textures: [(name: \"normal\", role: Color)] | INVALID_VALUE | Write Normal",
                "stock: \"standard\", textures: [(name: \"height\")] | UNKNOWN_PARAMETER | reads no `height`"
            })
    void whatAStockShaderCannotReadIsReported(String fields, Code code, String advice) throws Exception {
        files.write(WATER, "ShaderSchema(\n" + fields + ")");

        assertThat(findingsIn(WATER)).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo(code);
            assertThat(finding.toString()).startsWith(WATER + ":2:").contains(advice);
        });
    }

    @Test
    void switchesAndComparisonsAreWords() throws Exception {
        StockLibrary.addTo(files.open());
        String less = "assets/materials/stock/alpha_test_less.ron";

        assertThat(files.read("assets/materials/stock/vertex_color_unlit.ron")).contains("\"lit\": false");
        files.replace(less, "\"compare\": Less", "\"compare\": notequal, \"lit\": 0.5");
        assertThat(Stock.compareOf(resolved(less))).contains(Compare.NOT_EQUAL);
        assertThat(findingsIn(less)).singleElement().asString().contains("true or false");
    }

    @Test
    void blendIsTakenByBuiltInShadersAndRefusedToAnEvaluator() throws Exception {
        files.replace(TestProject.PAINT, "Opaque", "Blend");
        files.replace(TestProject.STAINED, "params:", "render_state: (alpha: Blend), params:");

        assertThat(findingsIn(TestProject.PAINT)).isEmpty();
        assertThat(resolved(TestProject.BLUE).renderState().alpha()).isEqualTo(RenderState.Alpha.BLEND);
        assertThat(resolved(TestProject.STAINED).renderState().alpha()).isEqualTo(RenderState.Alpha.CUTOUT);
        assertThat(findingsIn(TestProject.STAINED)).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo(Code.BLEND_AS_CUTOUT);
            assertThat(finding.toString()).startsWith(TestProject.STAINED + ":3:27:");
        });
    }
}
