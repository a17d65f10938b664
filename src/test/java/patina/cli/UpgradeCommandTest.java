package patina.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static patina.project.TestProject.LEVEL;
import static patina.project.TestProject.PAINT;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import patina.project.TypedYard;

class UpgradeCommandTest extends CommandFixture {
    @Test
    void thePreviewIsADiffThatWritesNothing() throws Exception {
        files.write(PAINT, "Material(\r\n\tparams: {},\r\n)");
        Map<String, String> before = files.snapshot();

        Outcome preview = run("upgrade-project", "--project", files.root());

        assertThat(preview.status()).isZero();
        assertThat(preview.out().replace(System.lineSeparator(), "\n"))
                .contains("--- a/" + PAINT + "\n+++ b/" + PAINT + "\n@@ -1,3 +1,5 @@\n Material(\r\n+\tversion: 1,\r\n")
                .contains(" )\n\\ No newline at end of file\n")
                .contains("--- /dev/null\n+++ b/assets/textures/grey.png.meta\n@@ -0,0 +1,")
                .contains("6 files changed, 2 new");
        assertThat(files.snapshot()).isEqualTo(before);
        assertThat(files.file(".patina")).doesNotExist();
    }

    @Test
    void applyWritesWhatWasPreviewedKeepsTheOriginalsAndHasNothingLeftForASecondRun() throws Exception {
        Map<String, String> before = files.content();
        JsonNode preview =
                run("upgrade-project", "--project", files.root(), "--json").json();

        JsonNode applied = run("upgrade-project", "--project", files.root(), "--json", "--apply")
                .json();

        assertThat(preview.get("applied").asBoolean()).isFalse();
        assertThat(applied.get("applied").asBoolean()).isTrue();
        assertThat(applied.get("changes")).isEqualTo(preview.get("changes"));
        String backup = applied.get("backup").asText();
        assertThat(backup).matches("\\.patina/backups/material-component-v1-\\d{8}T\\d{9}Z");
        Map<String, String> after = files.snapshot();
        before.forEach((path, digest) -> assertThat(after.get(path.endsWith(".ron") ? backup + "/" + path : path))
                .isEqualTo(digest));

        Outcome again = run("upgrade-project", "--project", files.root(), "--apply");
        assertThat(again.out()).contains("up to date");
        assertThat(files.snapshot()).isEqualTo(after);
    }

    @Test
    void thePictureIsTheSameBeforeAndAfter() throws Exception {
        TypedYard.addTo(files);
        List<int[]> before = List.of(picture(LEVEL), picture(TypedYard.YARD));

        assertThat(run("upgrade-project", "--project", files.root(), "--apply").status())
                .isZero();

        assertThat(picture(LEVEL)).isEqualTo(before.get(0));
        assertThat(picture(TypedYard.YARD)).isEqualTo(before.get(1));
    }

    private int[] picture(String level) throws IOException {
        Path out = temp.resolve("out.png");
        Outcome outcome = run(
                "render",
                "--project",
                files.root(),
                "--level",
                level,
                "--out",
                out,
                "--size",
                "96x96",
                "--view",
                "base-color");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        int[] pixels = ImageIO.read(out.toFile()).getRGB(0, 0, 96, 96, null, 0, 96);
        assertThat(Arrays.stream(pixels).distinct()).hasSizeGreaterThan(2);
        return pixels;
    }
}
