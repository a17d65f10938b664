package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.EVALUATOR;
import static patina.project.TestProject.LEVEL;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckSurfaceTest extends CommandFixture {
    @Test
    void runsEachGoodFileOnEverySetAndReportsTheOthers() throws Exception {
        files.write("bad.wgsl", files.read(EVALUATOR).replace("params.lanes[1]", "params.lames[1]"));
        files.write(
                "inputs.json",
                "\uFEFF{\"sets\": [{\"lanes\": [[7, 0, 0, 0], [0.5, -2, 3, 1]], \"samples\": [[0.5, 1, 2, 0.25]]},"
                        + " {}]}");
        Outcome outcome = run(
                "check-surface",
                "--json",
                "--run",
                files.file("inputs.json"),
                files.file("bad.wgsl"),
                files.file(EVALUATOR));
        JsonNode rows = outcome.json().get("files");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(rows.findValuesAsText("ok")).containsExactly("false", "true");
        assertThat(rows.at("/0/findings/0/line").asInt()).isEqualTo(3);
        assertThat(rows.at("/0/outputs")).isEmpty();
        assertThat(rows.at("/1/outputs")).hasSize(2);
        assertThat(rows.at("/1/outputs/0").toString())
                .isEqualTo(
                        "{\"base_color\":[0.25,-2.0,6.0,0.25],\"normal_ts\":[0.0,0.0,1.0],\"emissive\":[0.0,0.0,0.0],"
                                + "\"metallic\":0.0,\"perceptual_roughness\":7.0,\"reflectance\":0.5,\"occlusion\":1.0,\"model\":0}");
    }

    @Test
    void withoutRunThereAreNoOutputs() throws Exception {
        assertThat(run("check-surface", files.file(EVALUATOR)).out())
                .endsWith("stain.wgsl: ok" + System.lineSeparator());
        assertThat(run("check-surface", "--json", files.file(EVALUATOR))
                        .json()
                        .at("/files/0")
                        .has("outputs"))
                .isFalse();
        assertThat(run("check-surface", "--json", files.file("absent.wgsl")).codes())
                .containsExactly("unreadable-file");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"sets\": [|not valid JSON",
                "[]|no list `sets`",
                "{\"sets\": [{\"uv\": [0, 0]}]}|Did you mean `uv0`",
                "{\"sets\": [{}, {\"lanes\": [[1, 2]]}]}|`sets[1].lanes[0]`"
            })
    void badInputsAreAUsageErrorThatNamesThePlace(String inputs, String words) throws Exception {
        files.write("inputs.json", inputs);
        Outcome outcome = run("check-surface", "--run", files.file("inputs.json"), files.file(EVALUATOR));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("inputs.json", words);
    }

    @Test
    void theTypedProjectShowsItsEvaluator() throws Exception {
        Path picture = temp.resolve("row.png");
        Outcome outcome = run(
                "render",
                "--json",
                "--project",
                files.root(),
                "--level",
                LEVEL,
                "--size",
                "800x200",
                "--view",
                "base-color",
                "--out",
                picture);

        assertThat(outcome.codes()).containsOnly("typed-form");
        assertThat(new Color(ImageIO.read(picture.toFile()).getRGB(500, 100))).isEqualTo(new Color(99, 165, 137));
    }
}
