package patina.surface;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The evaluators in {@code src/test/resources/surface}, with what Dawn made of each. */
public final class SurfaceCases {
    public static final Path FOLDER = Path.of("src/test/resources/surface");

    public record Case(String name, JsonNode expected) {
        public Path path() {
            return FOLDER.resolve(name);
        }

        public String text() {
            try {
                return Files.readString(path());
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }

        public boolean isValid() {
            return expected.get("verdict").asText().equals("valid");
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private SurfaceCases() {}

    public static List<Case> all() throws IOException {
        return new ObjectMapper()
                .readTree(FOLDER.resolve("expected.json").toFile()).properties().stream()
                        .map(entry -> new Case(entry.getKey(), entry.getValue()))
                        .toList();
    }
}
