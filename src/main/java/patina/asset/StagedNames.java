package patina.asset;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names under which files are written before they take their place. Each says which process it belongs to. */
final class StagedNames {
    private static final Pattern FORM = Pattern.compile("\\.patina-(\\d{1,18})-[-\\p{XDigit}]{36}\\.tmp");

    /** Some file systems keep times no finer than this. */
    private static final Duration CLOCK_GRAIN = Duration.ofSeconds(2);

    private StagedNames() {}

    /** Scans pass over names that start with a dot. */
    static Path beside(Path file) {
        return file.resolveSibling(".patina-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp");
    }

    /** Deletes what killed processes have left in a project. */
    static void sweep(Path root) {
        sweep(root, 1);
        sweep(root.resolve("assets"), Integer.MAX_VALUE);
        sweep(root.resolve(PrivateFolder.PATH), Integer.MAX_VALUE);
    }

    private static void sweep(Path folder, int depth) {
        try {
            Files.walkFileTree(folder, Set.of(), depth, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                    Matcher name = FORM.matcher(String.valueOf(file.getFileName()));
                    if (name.matches()
                            && !wasRunningAt(
                                    Long.parseLong(name.group(1)),
                                    attributes.lastModifiedTime().toInstant())) {
                        Storage.delete(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException readOnly) {
            // What stays does no harm.
        }
    }

    /** A process that started after the file was written has only inherited the number. */
    private static boolean wasRunningAt(long pid, Instant written) {
        return ProcessHandle.of(pid)
                .filter(process ->
                        process.info().startInstant().orElse(Instant.MIN).isBefore(written.plus(CLOCK_GRAIN)))
                .isPresent();
    }
}
