package patina.project;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.GREY;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;
import static patina.project.TestProject.STAINED;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import patina.finding.Code;
import patina.finding.Finding;
import patina.material.Standard;
import patina.project.exchange.LevelExport;
import patina.scene.Light;
import patina.scene.file.LevelFile;

/** What a person may type that can be read, but can hardly be meant, is used and has a warning at its line. */
class UnlikelyValuesTest extends ProjectFixture {
    private static final String ROUGHNESS = "\"perceptual_roughness\": 0.7";
    private static final String CAMERA = "Camera(fov_y_degrees: 28.07)";

    private void expectWarning(String place, String words) throws Exception {
        assertThat(only(Code.INVALID_VALUE)).asString().startsWith(place).contains("warning", words);
    }

    @Test
    void aNumberOutsideItsRangeStillReachesTheShader() throws Exception {
        files.replace(PAINT, ROUGHNESS, "\"metallic\": 7");

        expectWarning(PAINT + ":7:", "from 0.0 to 1.0");
        assertThat(shownOn("Base").param(Standard.METALLIC).get(0)).isEqualTo(7);
    }

    @Test
    void theRangeIsThatOfTheSchema() throws Exception {
        files.replace(TestProject.SCHEMA, "max: 1.0", "max: 8.0");
        files.replace(STAINED, "params: {", "params: {\"roughness\": 8,");
        assertThat(findings(Code.INVALID_VALUE)).isEmpty();

        files.replace(STAINED, ": 8,", ": -0.1,");
        expectWarning(STAINED + ":3:", "from 0.0 to 8.0");
    }

    @Test
    void aDecimalCommaThatMakesAColoursFourthNumberIsNamed() throws Exception {
        files.replace(PAINT, "(0.5, 0.2, 0.1, 1.0)", "(1, 0,5, 0)");

        expectWarning(PAINT + ":6:27:", "Write `0.5`");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"emissive\": (1,0,5,1)",
                "\"emissive\": (1, 0, 5, 1)",
                "\"emissive\": (0,1, 0, 1)",
                "\"emissive\": (0,5, 0,1)",
                "\"emissive\": (0,0.5, 0, 1)",
                "\"emissive_strength\": 1000, \"normal_scale\": -1"
            })
    void whatIsFairHasNoWarning(String params) throws Exception {
        files.replace(PAINT, ROUGHNESS, params);

        assertThat(findings(Code.INVALID_VALUE)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "project.ron, Project(, 0",
        PAINT + ", Material(, -1",
        TestProject.SCHEMA + ", ShaderSchema(, 0",
        LEVEL + ", Scene(, -3"
    })
    void aVersionBelowTheFirstIsReadAsTheFirst(String file, String root, int version) throws Exception {
        files.replace(file, root, root + "version: " + version + ",");

        expectWarning(file + ":", "`version: 1`");
        assertThat(shownOn("Base").param(Standard.ROUGHNESS).get(0)).isEqualTo(0.7);
    }

    @ParameterizedTest
    @CsvSource({"project.ron, Project", GREY + ".meta, TextureMeta"})
    void theWordBeforeTheBracketMayBeLeftOutButNotBeAnother(String file, String word) throws Exception {
        files.write(file, "(version: 1)");
        assertThat(findings(Code.INVALID_VALUE)).isEmpty();

        files.write(file, "Material(version: 1)");
        expectWarning(file + ":1:1:", "`" + word + "`");
    }

    @Test
    void aSpotLightsInnerAngleCountsEvenWhenItIsLeftOut() throws Exception {
        files.replace(LEVEL, CAMERA, "SpotLight(outer_degrees: 25)");
        assertThat(findings(Code.INVALID_VALUE)).isEmpty();

        files.replace(LEVEL, "outer_degrees: 25", "outer_degrees: 20");
        expectWarning(LEVEL + ":7:", "(25.0) is wider than the outer (20.0)");
    }

    @Test
    void editingOneAngleOfASpotLightPushesTheOther() {
        Light spot = Light.of(Light.Kind.SPOT).withCone(20, 30);

        assertThat(spot.withInner(40)).isEqualTo(spot.withCone(40, 40));
        assertThat(spot.withOuter(10)).isEqualTo(spot.withCone(10, 10));
        assertThat(spot.withInner(5).withOuter(50)).isEqualTo(spot.withCone(5, 50));
    }

    @Test
    void aTilingThatAMapCannotHoldIsNamedByTheExport() throws Exception {
        files.replace(PAINT, ROUGHNESS, "\"tiling\": (2, 0)");
        Project project = files.open();
        LevelFile level = project.openLevel(LEVEL);
        List<Finding> findings = new ArrayList<>();

        new LevelExport(level, level.scene(), project.catalog(), null)
                .write(temp.resolve("out.map"), findings::add, done -> true);

        assertThat(findings)
                .map(Finding::message)
                .filteredOn(message -> message.contains("tiling of 0"))
                .singleElement()
                .asString()
                .contains("`paint`, `paint_blue` went");
    }
}
