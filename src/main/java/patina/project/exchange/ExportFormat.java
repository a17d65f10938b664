package patina.project.exchange;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import patina.asset.AssetPaths;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;

/** The kinds of file that a level can be written as. {@link LevelExport} has the way to each. */
public enum ExportFormat {
    GLB("glb", "Binary glTF"),
    MAP("map", "Quake map, Valve 220");

    private final String extension;
    private final String label;

    ExportFormat(String extension, String label) {
        this.extension = extension;
        this.label = label;
    }

    /** By the end of a file's name, in any letter case. */
    public static Optional<ExportFormat> of(String file) {
        return Arrays.stream(values())
                .filter(format -> format.extension.equals(AssetPaths.extension(file)))
                .findFirst();
    }

    /** Refuses a name that tells no format. */
    public static ExportFormat required(String file) throws FindingException {
        return of(file).orElseThrow(() -> new FindingException(
                Code.USAGE,
                Place.NOWHERE,
                "The name `" + file + "` tells no format that Patina exports. Give one that ends in "
                        + Arrays.stream(values())
                                .map(format -> "." + format.extension)
                                .collect(Collectors.joining(" or "))
                        + "."));
    }

    /** In lower case, with no dot. */
    public String extension() {
        return extension;
    }

    public String label() {
        return label;
    }
}
