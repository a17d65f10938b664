package patina.kit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Stream;
import patina.project.Manifest;

/** The temporary folder of one test, which holds its project and its preferences. */
record Sandbox(Path folder) {
    /** Another editor's caches, locks and unsaved work, and the history. */
    private static final Set<String> LEFT_BEHIND = Set.of(".patina", ".git");

    static Sandbox create() throws IOException {
        return new Sandbox(Files.createTempDirectory("patina-test").toRealPath());
    }

    Path settings() {
        return folder.resolve("settings");
    }

    /** Links are followed, so that no save in the copy can reach the original. */
    Path copy(Path project) throws IOException {
        Path original = project.toAbsolutePath().normalize();
        if (!Files.isRegularFile(original.resolve(Manifest.fileIn(original)))) {
            throw new IllegalArgumentException(original + " is no project: it has no project.ron.");
        }
        Path copy = Files.createDirectory(folder.resolve("projects"))
                .resolve(original.getFileName().toString());
        try (Stream<Path> files = Files.walk(original, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.toList()) {
                Path inside = original.relativize(file);
                if (LEFT_BEHIND.contains(inside.getName(0).toString())) {
                    continue;
                }
                if (Files.isDirectory(file)) {
                    Files.createDirectories(copy.resolve(inside));
                } else if (Files.isRegularFile(file)) {
                    // By content, so that the copy of a read-only file can be saved.
                    try (InputStream content = Files.newInputStream(file)) {
                        Files.copy(content, copy.resolve(inside));
                    }
                }
            }
        }
        return copy;
    }

    /** As far as it can be: a leftover in the system's temporary folder is no reason to fail a test. */
    void delete() {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException inUse) {
            System.getLogger("patina").log(System.Logger.Level.DEBUG, folder + " was not deleted", inUse);
        }
    }
}
