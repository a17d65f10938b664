package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import patina.Corpus;
import patina.interchange.gltf.TestModels;

class MainTest extends CommandFixture {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "import | imported",
                "import --project nowhere a.glb | imported",
                "check-ron | files",
                "check-ron --fast a.ron | files",
                "render | written",
                "render --out a.png --size big | width",
                "new | project",
                "paint a b | findings"
            })
    void wrongUsageExitsWithTwoAndKeepsTheShape(String line, String field) throws Exception {
        Outcome forScripts = run((Object[]) (line + " --json").split(" "));
        Outcome forPeople = run((Object[]) line.split(" "));

        assertThat(List.of(forScripts.status(), forPeople.status())).containsOnly(2);
        assertThat(forScripts.codes()).containsExactly("usage");
        assertThat(forScripts.json().has(field)).isTrue();
        assertThat(forPeople.out()).isEmpty();
        assertThat(forPeople.err()).contains(": error: ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "validate | Did you mean `validate-levels`?",
                "rendr --out a.png | Did you mean `render`?",
                "help render | `patina --help` lists the commands",
                "validate-levels hall | `hall` belongs to no option",
                "validate-levels --format sarif --json | contradict each other",
                "hall validate-levels | `hall` stands before the command",
                "validate-levels --source-root . | Add --format sarif"
            })
    void aSlipOfTheHandIsToldWhatWasMeant(String line, String advice) {
        Outcome outcome = run((Object[]) line.split(" "));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out() + outcome.err()).contains(advice);
    }

    @Test
    void helpAndVersionExitWithZero() {
        assertThat(run("--help").out()).contains("new", "import", "render", "check-ron", "Exit status");
        assertThat(run("--version").out()).startsWith("Patina ");
        assertThat(run("render", "--help").status()).isZero();
    }

    @Test
    void bashCompletesCommandsAndTheirOptions() throws Exception {
        files.write("completion", run("--completion").out());
        String complete = ". \"$0\"; for line in 'patina val' 'patina render --si'; do COMP_WORDS=($line);"
                + " COMP_LINE=$line; COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_patina; echo $COMPREPLY; done";

        Process bash = new ProcessBuilder(
                        "bash", "-c", complete, files.file("completion").toString())
                .start();

        assertThat(bash.inputReader().lines()).containsExactly("validate-levels", "--size");
    }

    @Test
    void theEditorRefusesAFolderThatIsNoProject() {
        Outcome outcome = run(temp);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("no project.ron", "patina new");
    }

    @Test
    void anythingInTheAssetsNamesTheProjectUnlessItDoesNotExist() {
        String whole =
                run("validate-levels", "--json", "--project", files.root()).out();

        assertThat(run("validate-levels", "--json", "--project", files.file("assets"))
                        .out())
                .isEqualTo(whole);
        assertThat(run("validate-levels", "--json", "--project", files.file(LEVEL))
                        .out())
                .isEqualTo(whole);
        assertThat(run("validate-levels", "--project", files.file("assets/gone"))
                        .err())
                .contains("does not exist");
    }

    @Test
    void peopleGetTheSourceLineWithACaret() throws Exception {
        files.write("bad.ron", "(\r\n\tsize: 1 2,\r\n)");

        Outcome outcome = run("check-ron", files.file("bad.ron"), files.file(PAINT));

        List<String> lines = outcome.err().lines().toList();
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(lines.get(0)).startsWith(files.file("bad.ron") + ":2:10: error: ");
        assertThat(lines.subList(1, lines.size())).containsExactly("     size: 1 2,", "             ^");
        assertThat(outcome.out().strip()).isEqualTo(files.file(PAINT) + ": ok");
    }

    @Test
    void aTerminalSeesProgressThatIsErasedAndAPipeSeesNone() {
        Object[] export = {"export", "--json", "--project", files.root(), "--out", temp.resolve("a.map")};
        try {
            System.setProperty("picocli.ansi", "false");
            assertThat(run(export).err()).isEmpty();

            System.setProperty("picocli.ansi", "true");
            assertThat(run(export).err()).contains("Exporting 100%").endsWith("\r\u001b[K");
            assertThat(run("import", "--json", "--project", files.root(), temp.resolve("a.map"))
                            .err())
                    .containsPattern("Importing a map [1-9]\\d%")
                    .endsWith("\r\u001b[K");
        } finally {
            System.clearProperty("picocli.ansi");
        }
    }

    @Test
    void checkRonAnswersForEachFile() throws Exception {
        files.write("bad.ron", "[\n?");

        Outcome outcome =
                run("check-ron", "--json", files.file(PAINT), files.file("bad.ron"), files.file("absent.ron"));

        JsonNode rows = outcome.json().get("files");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.codes()).containsExactly("syntax", "unreadable-file");
        assertThat(rows.findValuesAsText("ok")).containsExactly("true", "false", "false");
        assertThat(rows.at("/0/file").asText()).isEqualTo(files.file(PAINT).toString());
        assertThat(rows.at("/1/findings/0").fieldNames())
                .toIterable()
                .containsExactly("severity", "code", "file", "line", "column", "message");
        assertThat(rows.findValuesAsText("line")).containsExactly("2", "null");
        assertThat(run("check-ron", files.file(LEVEL)).status()).isZero();
    }

    @Test
    void importReportsTheMaterialOfASetOfImages() throws Exception {
        Outcome outcome = run("import", "--json", "--project", files.root(), Corpus.resolve("textures/Rock058"));

        assertThat(outcome.json().get("imported")).hasSize(3);
        assertThat(outcome.json().at("/materials/0").asText()).isEqualTo("assets/materials/Rock058.ron");
    }

    @Test
    void importKeepsItsShapeWhenOneFileIsRefused() throws Exception {
        TestModels.twoSlotPanel(temp.resolve("panel.glb"));
        String given = temp + "/./panel.glb";

        Outcome outcome = run("import", "--json", "--project", files.root(), temp.resolve("a.fbx"), given);

        JsonNode row = outcome.json().at("/imported/0");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.codes()).containsExactly("unsupported-format");
        assertThat(Stream.of("source", "asset", "triangles", "brushes")
                        .map(field -> row.get(field).asText()))
                .containsExactly(given, "assets/models/panel.glb", "4", "0");
    }

    @Test
    void newLeavesAnExistingProjectAlone() throws Exception {
        Map<String, String> before = files.snapshot();

        assertThat(run("new", files.root()).status()).isEqualTo(2);
        assertThat(files.snapshot()).isEqualTo(before);
    }

    @TestFactory
    Stream<DynamicTest> everyCorpusModelImportsWithItsRecordedTriangles() throws IOException {
        JsonNode models = new ObjectMapper()
                .readTree(Corpus.resolve("gltf/expected.json").toFile())
                .get("models");
        assertThat(models).isNotEmpty();
        return models.propertyStream()
                .map(model -> DynamicTest.dynamicTest(model.getKey(), () -> {
                    Outcome outcome = run(
                            "import", "--json", "--project", files.root(), Corpus.resolve("gltf/" + model.getKey()));
                    if (model.getKey().startsWith("Box-Draco")) {
                        assertThat(outcome.status()).isEqualTo(1);
                        assertThat(outcome.json().at("/findings/0/message").asText())
                                .contains("KHR_draco_mesh_compression");
                        assertThat(outcome.json().get("imported")).isEmpty();
                    } else {
                        assertThat(outcome.status()).as(outcome.out()).isZero();
                        assertThat(outcome.json().at("/imported/0/triangles").asLong(-1))
                                .isEqualTo(
                                        model.getValue().get("sceneTriangles").asLong());
                    }
                }));
    }
}
