package patina.project.upkeep;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.FindingException;

/**
 * Keeps what it takes to undo changes of one kind, in a folder for each that is named by its time. A change can be undone
 * for as long as its folder has the index.
 *
 * @param prefix a folder's path but for the milliseconds
 * @param indexName of a file of lines
 */
record DatedFolders(String prefix, String indexName) {
    String folder(Instant when) {
        return prefix + when.toEpochMilli();
    }

    String index(Instant when) {
        return folder(when) + "/" + indexName;
    }

    /** Now, unless that would not be after every folder so far, since clocks are coarse and can be put back. */
    Instant next(Path root) {
        long latest = times(root).findFirst().map(Instant::toEpochMilli).orElse(0L);
        return Instant.ofEpochMilli(Math.max(latest + 1, System.currentTimeMillis()));
    }

    /** What each index says, the latest first. */
    <T> List<T> read(Path root, BiFunction<Instant, List<String>, T> meaning) throws FindingException {
        List<T> found = new ArrayList<>();
        for (Instant when : times(root).toList()) {
            Path file = root.resolve(index(when));
            if (Files.exists(file)) {
                found.add(meaning.apply(
                        when, Disk.readText(file, index(when)).text().lines().toList()));
            }
        }
        return found;
    }

    private Stream<Instant> times(Path root) {
        String parent = AssetPaths.folder(prefix);
        return Stream.of(
                        Objects.requireNonNullElse(root.resolve(parent).toFile().list(), new String[0]))
                .map(name -> parent + "/" + name)
                .filter(folder -> folder.matches(Pattern.quote(prefix) + "[1-9]\\d{0,15}"))
                .map(folder -> Instant.ofEpochMilli(Long.parseLong(folder.substring(prefix.length()))))
                .sorted(Comparator.reverseOrder());
    }
}
