package patina.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the fuzz targets to their promises on their seeds, whole and damaged. Inputs that once failed are seeds too. */
class ReaderPropertyTest {
    private static final int ROUNDS = Integer.getInteger("patina.rounds", 60);

    @Test
    void ronIsReadWrittenAndSavedOrRefused() throws IOException {
        check("Ron", RonTarget::fuzzerTestOneInput);
    }

    @Test
    void wgslIsCompiledOrRefused() throws IOException {
        check("Wgsl", WgslTarget::fuzzerTestOneInput);
    }

    @Test
    void aMapBecomesASoundLevelOrIsRefused() throws IOException {
        check("Map", MapTarget::fuzzerTestOneInput);
    }

    private static void check(String folder, Consumer<byte[]> target) throws IOException {
        List<Path> seeds;
        try (Stream<Path> files = Files.list(Damage.SEEDS.resolve(folder))) {
            seeds = files.toList();
        }
        assertThat(seeds).isNotEmpty();
        for (Path seed : seeds) {
            byte[] whole = Files.readAllBytes(seed);
            Random random = new Random(1);
            for (int round = 0; round < ROUNDS; round++) {
                byte[] input = round == 0 ? whole : Damage.to(whole, random);
                assertThatCode(() -> target.accept(input))
                        .as("%s, round %d:%n%s", seed, round, new String(input, StandardCharsets.UTF_8))
                        .doesNotThrowAnyException();
            }
        }
    }
}
