package patina.project.starter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import patina.asset.Disk;
import patina.finding.FindingException;
import patina.project.Manifest;

/** The user's own copy of a sample project that is installed where it cannot be written. */
public final class SampleCopy {
    private SampleCopy() {}

    /** In the system's folder for a user's data. */
    public static Path usualPlace(Map<String, String> environment) {
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        Path usual = home.resolve(
                System.getProperty("os.name").startsWith("Mac") ? "Library/Application Support" : ".local/share");
        Optional<Path> chosen = Stream.of("XDG_DATA_HOME", "LOCALAPPDATA")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isBlank())
                .map(Path::of)
                .findFirst();
        return chosen.orElse(usual).resolve("patina/sample-project");
    }

    /**
     * Copies the files that are missing, unless the copy has its manifest. That comes last, so an interrupted copy is
     * finished next time, and a finished one is the user's to change.
     */
    public static void ensure(Path installed, Path copy) throws FindingException {
        if (Files.exists(copy.resolve(Manifest.fileIn(copy)))) {
            return;
        }
        Path manifest = installed.resolve(Manifest.fileIn(installed));
        try (Stream<Path> files = Files.walk(installed)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.equals(manifest) && !file.startsWith(installed.resolve(".patina"))) {
                    copyIfMissing(file, copy.resolve(installed.relativize(file)));
                }
            }
        } catch (IOException failure) {
            throw Disk.unreadable(installed.toString(), failure);
        }
        copyIfMissing(manifest, copy.resolve(manifest.getFileName()));
    }

    private static void copyIfMissing(Path from, Path to) throws FindingException {
        if (!Files.exists(to)) {
            Disk.write(to, to.toString(), Disk.read(from, from.toString()));
        }
    }
}
