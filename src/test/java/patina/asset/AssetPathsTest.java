package patina.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssetPathsTest {
    @ParameterizedTest
    @CsvSource({"a:b, a_b", ".hidden, _hidden", "Aux, Aux_", "con.v2, con_.v2", "COM1, COM1_", "lpt0, lpt0_"})
    void aNameThatSomeSystemForbidsIsRefusedAndHasASafeForm(String name, String safe) {
        assertThat(AssetPaths.nameProblem(name)).isPresent();
        assertThat(AssetPaths.safeName(name)).isEqualTo(safe);
        assertThat(AssetPaths.nameProblem(safe)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"concrete", "my aux", "com10", "Stein grün", "木"})
    void anyOtherNameStaysAsItIs(String name) {
        assertThat(AssetPaths.nameProblem(name)).isEmpty();
        assertThat(AssetPaths.safeName(name)).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.png", "assets/../../a.png", "/a.png", "/../assets/a.png", "C:\\..\\assets\\a.png"})
    void aPathFromAboveTheProjectOrFromARootLeadsOutside(String path) {
        assertThat(ProjectBounds.leadsOutside(path)).isTrue();
    }

    @Test
    void aFileAtTheTopOfAProjectChangesItsLetterCaseWithoutLeavingTheProject(@TempDir Path root) throws Exception {
        Files.writeString(root.resolve("Notes.txt"), "kept");

        Path real = root.toRealPath();
        Storage.PROBE.set((operation, file) -> assertThat(file).startsWithRaw(real));
        try {
            FileTransaction.run(real, files -> files.move("Notes.txt", "notes.txt"));
        } finally {
            Storage.PROBE.remove();
        }

        assertThat(root.toFile().list()).containsExactlyInAnyOrder(".patina", "notes.txt");
        assertThat(root.resolve("notes.txt")).hasContent("kept");
    }
}
