package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import patina.project.FaultyProject;

class ValidateCommandTest extends CommandFixture {
    private Outcome validate(Object... options) {
        return run(Stream.concat(Stream.of("validate-levels", "--project", files.root()), Stream.of(options))
                .toArray());
    }

    @Test
    void aFreshCloneIsFineAndStaysAsItIs() throws IOException {
        Map<String, String> before = files.snapshot();

        Outcome outcome = validate("--json");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.codes()).hasSize(6).containsOnly("typed-form");
        assertThat(validate("--strict").status()).isOne();
        assertThat(validate("--format", "json")).isEqualTo(outcome);
        assertThat(files.snapshot()).isEqualTo(before);
        assertThat(files.file(".patina")).doesNotExist();
    }

    @Test
    void aNewProjectPassesStrictly() {
        run("new", temp.resolve("hall"));

        assertThat(run("validate-levels", "--project", temp.resolve("hall"), "--strict"))
                .isEqualTo(new Outcome(0, "No problems." + System.lineSeparator(), ""));
    }

    @Test
    void everyKindOfFaultIsReportedAtItsLineAndFails() throws IOException {
        FaultyProject.write(files);
        Map<String, String> before = files.snapshot();

        Outcome outcome = validate("--json");

        List<String> found = new ArrayList<>();
        outcome.json()
                .get("findings")
                .forEach(each -> found.add(each.get("code").asText() + " "
                        + each.get("file").asText() + (each.get("line").isNull() ? "" : ":" + each.get("line"))));
        assertThat(found).filteredOn(line -> !line.startsWith("typed-form")).isEqualTo(FaultyProject.FINDINGS);
        assertThat(outcome.status()).isOne();
        assertThat(outcome.json().get("errors").asInt()
                        + outcome.json().get("warnings").asInt())
                .isEqualTo(found.size());
        assertThat(validate().err())
                .contains("assets/shaders/warp.wgsl:2:28: error: ", "if input.uv0.x > 0.5 { discard; }");
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.ron",
                "a.scene.ron",
                "a.prefab.ron",
                "a.wgsl",
                "a.PNG",
                "a.jpg",
                "a.hdr",
                "a.tga",
                "a.glb",
                "a.gltf"
            })
    void anEmptyAssetIsAnError(String name) throws IOException {
        files.write("assets/" + name, "");

        Outcome outcome = validate();

        assertThat(outcome.status()).isOne();
        assertThat(outcome.err()).containsPattern("assets/" + name + "[:\\d]* error");
    }

    @Test
    void sarifHasRulesEscapedRelativeUrisAndRegionsInCodePoints() throws IOException {
        files.write("assets/materials/é #1+%.ron", "Material(\n/*\uD83D\uDE00*/ params: 1)");

        Outcome outcome = validate("--format", "sarif", "--source-root", temp);

        JsonNode log = new ObjectMapper().readTree(outcome.out());
        JsonNode result = log.at("/runs/0/results").findParents("level").stream()
                .filter(each -> each.get("level").asText().equals("error"))
                .findFirst()
                .orElseThrow();
        assertThat(outcome.status()).isOne();
        assertThat(log.get("version").asText()).isEqualTo("2.1.0");
        assertThat(log.at("/runs/0/tool/driver/rules/" + result.get("ruleIndex") + "/id")
                        .asText())
                .isEqualTo(result.get("ruleId").asText())
                .isEqualTo("invalid-value");
        assertThat(result.at("/locations/0/physicalLocation/artifactLocation/uri")
                        .asText())
                .isEqualTo("my%20project/assets/materials/%C3%A9%20%231%2B%25.ron");
        assertThat(result.at("/locations/0/physicalLocation/region"))
                .hasToString("{\"startLine\":2,\"startColumn\":15,\"endColumn\":16}");
        assertThat(result.at("/message/text").asText()).contains("{{\"name\": value}}");
        assertThat(outcome.out()).doesNotContain(temp.getFileName().toString());
    }

    @Test
    void whatKeepsItFromRunningIsStatusTwoInEveryFormat() throws IOException {
        Outcome sarif = run("validate-levels", "--project", temp, "--format", "sarif");

        assertThat(sarif.status()).isEqualTo(2);
        JsonNode run = new ObjectMapper().readTree(sarif.out()).at("/runs/0");
        assertThat(run.at("/invocations/0/executionSuccessful").asBoolean(true)).isFalse();
        assertThat(run.get("results")).isEmpty();
        assertThat(validate("--format", "serif", "--json").codes()).containsExactly("usage");
        assertThat(validate("--format", "sarif", "--source-root", files.file("assets"))
                        .status())
                .isEqualTo(2);
    }
}
