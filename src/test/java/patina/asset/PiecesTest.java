package patina.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.finding.SourceText;

/** A text that is too long for one buffer is written, compared and hashed piece by piece. */
class PiecesTest {
    /** The odd start puts the halves of a character on either side of every even boundary. */
    private static final String TEXT = "a" + "😀".repeat(70_000) + "é\nb\n";

    @Test
    void everyEncodingAndLineEndComesBackByteForByte(@TempDir Path folder) throws Exception {
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            for (String text : List.of("\uFEFF" + TEXT, "( " + TEXT.replace('\n', '\r'))) {
                byte[] bytes = text.getBytes(charset);
                SourceText source = SourceText.decode("a.ron", bytes);

                Disk.write(folder, source);

                assertThat(Files.readAllBytes(folder.resolve("a.ron"))).isEqualTo(bytes);
                assertThat(Disk.holds(folder.resolve("a.ron"), source)).isTrue();
            }
        }
    }

    @Test
    void aFileThatIsLongerShorterOrDiffersAtItsEndDoesNotHoldTheText(@TempDir Path folder) throws Exception {
        for (String other : List.of(TEXT + " ", TEXT.stripTrailing(), TEXT.replace('b', 'c'), "")) {
            assertThat(Disk.holds(Files.writeString(folder.resolve("a.ron"), other), SourceText.of("a.ron", TEXT)))
                    .isFalse();
        }
    }

    @Test
    void theDigestOfALongTextIsThatOfItsBytes() {
        String text = TEXT.repeat(8);

        assertThat(Digest.of(text)).isEqualTo(Digest.of(text.getBytes(StandardCharsets.UTF_8)));
    }
}
