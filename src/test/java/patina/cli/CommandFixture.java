package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import patina.project.TestProject;

/** Runs command lines in this process, beside a copy of the typed project. */
abstract class CommandFixture {
    @TempDir
    Path temp;

    TestProject files;

    record Outcome(int status, String out, String err) {
        /** Fails unless standard output is one object with findings, and nothing else. */
        JsonNode json() throws IOException {
            JsonNode json = new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
            assertThat(json.path("findings").isArray()).as(out).isTrue();
            return json;
        }

        List<String> codes() throws IOException {
            return json().get("findings").findValuesAsText("code");
        }
    }

    @BeforeEach
    void copyProject() throws IOException {
        files = new TestProject(temp.resolve("my project"));
    }

    static Outcome run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        assertThat(out + "" + err).doesNotContain("\tat ", "Exception", "internal-error");
        return new Outcome(status, out.toString(), err.toString());
    }
}
