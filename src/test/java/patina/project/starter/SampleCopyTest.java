package patina.project.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleCopyTest {
    @TempDir
    Path installed;

    @TempDir
    Path copy;

    @BeforeEach
    void install() throws Exception {
        for (String name : new String[] {"project.ron", "assets/a.ron", "assets/b.ron", ".patina/cache/c"}) {
            Files.createDirectories(installed.resolve(name).getParent());
            Files.writeString(installed.resolve(name), name);
        }
    }

    @Test
    void anInterruptedCopyIsFinishedAndOverwritesNothing() throws Exception {
        Files.createDirectory(copy.resolve("assets"));
        Files.writeString(copy.resolve("assets/a.ron"), "mine");

        SampleCopy.ensure(installed, copy);

        assertThat(copy.resolve("assets/a.ron")).hasContent("mine");
        assertThat(copy.resolve("assets/b.ron")).hasContent("assets/b.ron");
        assertThat(copy.resolve("project.ron")).hasContent("project.ron");
        assertThat(copy.resolve(".patina")).doesNotExist();
    }

    @Test
    void whatTheUserDeletesStaysDeleted() throws Exception {
        SampleCopy.ensure(installed, copy);
        Files.delete(copy.resolve("assets/a.ron"));

        SampleCopy.ensure(installed, copy);

        assertThat(copy.resolve("assets/a.ron")).doesNotExist();
    }

    @Test
    void itGoesToTheUsersDataFolder() {
        assertThat(SampleCopy.usualPlace(Map.of("XDG_DATA_HOME", "/data", "HOME", "/home/a")))
                .isEqualTo(Path.of("/data/patina/sample-project"));
        assertThat(SampleCopy.usualPlace(Map.of("XDG_DATA_HOME", "", "HOME", "/home/a")))
                .startsWithRaw(Path.of("/home/a"));
    }
}
