package patina.ron;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import patina.Corpus;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.SourceText;

/** The verdicts are those of the {@code ron} crate, except that a byte order mark is accepted. */
class RonCorpusTest {
    static List<Path> accepted() throws IOException {
        return filesIn("accept");
    }

    static List<Path> rejected() throws IOException {
        return filesIn("reject");
    }

    private static List<Path> filesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/ron", folder))) {
            return files.sorted().toList();
        }
    }

    private static RonValue read(Path file) throws IOException, FindingException {
        return Ron.parse(SourceText.decode(file.getFileName().toString(), Files.readAllBytes(file)));
    }

    private static void assertSurvivesRewriting(Path file) throws IOException, FindingException {
        RonValue value = read(file);
        assertThat(Ron.same(Ron.parse(SourceText.of("again.ron", RonWriter.write(value))), value))
                .as("%s", file)
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("accepted")
    void validFileIsReadAndWrittenBack(Path file) throws IOException, FindingException {
        assertSurvivesRewriting(file);
    }

    @ParameterizedTest
    @MethodSource("rejected")
    void invalidFileGetsAFindingWithAPosition(Path file) {
        if (file.endsWith("byte-order-mark.ron")) {
            assertThatCode(() -> read(file)).doesNotThrowAnyException();
            return;
        }
        Finding finding =
                catchThrowableOfType(FindingException.class, () -> read(file)).finding();
        assertThat(finding.code()).isEqualTo(file.endsWith("invalid-utf8.ron") ? Code.ENCODING : Code.SYNTAX);
        assertThat(finding.place().label()).startsWith(file.getFileName() + ":1:");
    }

    @Test
    void agreesWithTheCrateOnTheWholeCorpus() throws IOException, FindingException {
        Path root = Corpus.resolve("ron");
        JsonNode verdicts = new ObjectMapper()
                .readTree(root.resolve("expected.json").toFile())
                .get("files");
        assertThat(verdicts).isNotEmpty();
        for (Map.Entry<String, JsonNode> verdict : verdicts.properties()) {
            Path file = root.resolve(verdict.getKey());
            if (verdict.getValue().get("parses").asBoolean()
                    || verdict.getValue().get("error").asText().contains("feff")) {
                assertSurvivesRewriting(file);
            } else {
                assertThatThrownBy(() -> read(file), "%s", file).isInstanceOf(FindingException.class);
            }
        }
    }
}
