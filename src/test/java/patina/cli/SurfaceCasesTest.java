package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import patina.surface.Snippets;
import patina.surface.SurfaceCases;
import patina.surface.SurfaceCases.Case;

/** {@code check-surface} against Dawn, with the generated GLSL on a real driver. */
class SurfaceCasesTest extends CommandFixture {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Path INPUTS = SurfaceCases.FOLDER.resolve("inputs.json");
    private static final Map<String, String> CODE_BY_RULE = Map.of("signature", "evaluate", "f16", "forbidden-enable");

    private static JsonNode check(Path inputs, List<Path> files) throws IOException {
        return run(Stream.concat(Stream.of("check-surface", "--json", "--run", inputs), files.stream())
                        .toArray())
                .json()
                .get("files");
    }

    private static void assertMatches(JsonNode actual, JsonNode expected, String where) {
        if (expected.isNumber()) {
            assertThat(actual.isNumber()).as(where).isTrue();
            assertThat(actual.asDouble())
                    .as(where)
                    .isCloseTo(expected.asDouble(), within(1e-3 * Math.max(1, Math.abs(expected.asDouble()))));
        } else if (expected.isArray()) {
            assertThat(actual).as(where).hasSameSizeAs(expected);
            IntStream.range(0, expected.size()).forEach(i -> assertMatches(actual.get(i), expected.get(i), where));
        } else {
            expected.properties()
                    .forEach(field ->
                            assertMatches(actual.path(field.getKey()), field.getValue(), where + " " + field.getKey()));
        }
    }

    private static List<JsonNode> lines(String file) throws IOException {
        return JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(SurfaceCases.FOLDER.resolve(file).toFile())
                .readAll();
    }

    private Path write(int number, String snippet) throws IOException {
        return Files.writeString(temp.resolve(number + ".wgsl"), Snippets.wrap(snippet));
    }

    @Test
    void everyCaseHasItsVerdictLineAndOutputs() throws IOException {
        List<Case> cases = SurfaceCases.all();
        JsonNode results = check(INPUTS, cases.stream().map(Case::path).toList());

        assertThat(results).hasSize(149);
        for (int i = 0; i < cases.size(); i++) {
            Case each = cases.get(i);
            JsonNode result = results.get(i);
            assertThat(result.get("ok").asBoolean()).as(result.toString()).isEqualTo(each.isValid());
            if (each.isValid()) {
                assertMatches(result.get("outputs"), each.expected().get("outputs"), each.name());
                continue;
            }
            List<JsonNode> lines = new ArrayList<>(List.of(each.expected().get("line")));
            each.expected().path("otherLines").forEach(lines::add);
            assertThat(result.get("findings").findValues("line"))
                    .as(each.name())
                    .isNotEmpty()
                    .isSubsetOf(lines);
            String rule = each.expected().path("rule").asText();
            if (!rule.isEmpty()) {
                assertThat(result.at("/findings/0/code").asText())
                        .as(each.name())
                        .contains(CODE_BY_RULE.getOrDefault(rule, rule));
            }
        }
    }

    @Test
    void theCornersOfTheLanguageAgree() throws IOException {
        List<JsonNode> corners = lines("corners.jsonl");
        List<Path> files = new ArrayList<>();
        for (JsonNode corner : corners) {
            files.add(write(files.size(), corner.get("code").asText()));
        }
        JsonNode results = check(INPUTS, files);

        assertThat(results).hasSameSizeAs(corners).isNotEmpty();
        for (int i = 0; i < corners.size(); i++) {
            JsonNode corner = corners.get(i);
            assertThat(results.get(i).get("ok"))
                    .as(corner + " " + results.get(i))
                    .isEqualTo(corner.get("valid"));
            assertMatches(
                    results.get(i).at("/outputs/0"),
                    corner.path("changed"),
                    corner.get("code").asText());
        }
    }

    @Test
    void operatorsConversionsAndBuiltinsAgree() throws IOException {
        // One program holds many operations, and uv0.x chooses among them.
        int perProgram = 40;
        List<JsonNode> operations = lines("operations.jsonl");
        ObjectNode first = (ObjectNode) JSON.readTree(INPUTS.toFile()).at("/sets/0");
        Path inputs = temp.resolve("inputs.json");
        JSON.writeValue(
                inputs.toFile(),
                Map.of(
                        "sets",
                        IntStream.range(0, perProgram)
                                .mapToObj(i -> first.deepCopy().set("uv0", JSON.valueToTree(List.of(i, 0))))
                                .toList()));
        List<Path> files = new ArrayList<>();
        for (int start = 0; start < operations.size(); start += perProgram) {
            files.add(write(
                    start,
                    IntStream.range(start, Math.min(start + perProgram, operations.size()))
                            .mapToObj(i -> "case " + i % perProgram + " { "
                                    + operations.get(i).get("code").asText() + " }\n")
                            .collect(Collectors.joining("", "switch i32(input.uv0.x) {", "default {} }"))));
        }
        JsonNode results = check(inputs, files);

        assertThat(results.findValues("ok")).isNotEmpty().allMatch(JsonNode::asBoolean);
        for (int i = 0; i < operations.size(); i++) {
            assertMatches(
                    results.get(i / perProgram).at("/outputs/" + i % perProgram + "/base_color"),
                    operations.get(i).get("base_color"),
                    operations.get(i).get("code").asText());
        }
    }
}
