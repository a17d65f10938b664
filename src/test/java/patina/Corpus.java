package patina;

import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Other people's sample files, which stay outside the project. A test that asks for them is skipped without. */
public final class Corpus {
    private Corpus() {}

    public static Path resolve(String relative) {
        String root = System.getenv("PATINA_CORPUS");
        Assumptions.assumeTrue(root != null && !root.isBlank(), "PATINA_CORPUS is not set");
        return Path.of(root).resolve(relative);
    }
}
