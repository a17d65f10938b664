package patina.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.ron.Ron;
import patina.ron.RonValue;

/** What {@code project.ron} holds. */
public record Manifest(String name, @Nullable AssetRef startLevel) {
    public static final String FILE = "project.ron";

    private static final String ROOT = "Project";

    /** What the file is called in that folder, where it may have other letter case. Waits on the disk. */
    public static String fileIn(Path folder) {
        return Files.exists(folder.resolve(FILE))
                ? FILE
                : Arrays.stream(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                        .filter(FILE::equalsIgnoreCase)
                        .sorted()
                        .findFirst()
                        .orElse(FILE);
    }

    public static Manifest decode(Reading in, RonValue value, String fallbackName) throws FindingException {
        in.expectRoot(value, ROOT);
        Fields fields = in.fields(value, "name", "start_level", "version", "id");
        return new Manifest(
                fields.get("name", in::text, fallbackName),
                fields.find("start_level", in::reference).orElse(null));
    }

    public RonValue.Struct encode() {
        return Ron.struct(ROOT)
                .field("name", Ron.string(name))
                .optional("start_level", startLevel == null ? null : Encode.reference(startLevel))
                .build();
    }
}
