package patina.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFolderTest {
    private static final byte[] CONTENT = {1, 2, 3, 4, 5, 6};

    @TempDir
    Path root;

    private CacheFolder cache;

    @BeforeEach
    void open() {
        cache = new CacheFolder(root, "things");
    }

    private List<Path> entries() throws Exception {
        try (Stream<Path> files = Files.list(root.resolve(".patina/cache/things"))) {
            return files.toList();
        }
    }

    @Test
    void anEntryIsFoundByItsKeyAloneAndIgnoredByGit() {
        cache.write("a", CONTENT);

        assertThat(new CacheFolder(root, "things").read("a")).contains(CONTENT);
        assertThat(cache.read("b")).isEmpty();
        assertThat(root.resolve(".patina/.gitignore")).hasContent("*");
    }

    @Test
    void anyChangedByteOrLostEndMakesItAbsent() throws Exception {
        cache.write("a", CONTENT);
        Path entry = entries().get(0);
        byte[] stored = Files.readAllBytes(entry);

        for (int i = 0; i < stored.length; i++) {
            byte[] changed = stored.clone();
            changed[i] ^= 1;
            Files.write(entry, changed);
            assertThat(cache.read("a")).isEmpty();
            Files.write(entry, Arrays.copyOf(stored, i));
            assertThat(cache.read("a")).isEmpty();
        }
    }

    @Test
    void oneEntryCannotPassForAnother() throws Exception {
        cache.write("a", CONTENT);
        cache.write("b", new byte[] {9});

        Files.copy(entries().get(0), entries().get(1), StandardCopyOption.REPLACE_EXISTING);

        assertThat(Stream.of("a", "b").flatMap(key -> cache.read(key).stream())).hasSize(1);
    }

    @Test
    void whatCannotBeWrittenIsDropped() throws Exception {
        Files.writeString(root.resolve(".patina"), "a file");

        cache.write("a", CONTENT);
        cache.trim(0);

        assertThat(cache.read("a")).isEmpty();
    }

    @Test
    void trimmingKeepsTheNewest() throws Exception {
        cache.write("old", CONTENT);
        Files.setLastModifiedTime(entries().get(0), FileTime.fromMillis(1000));
        cache.write("new", CONTENT);

        cache.trim(15);

        assertThat(cache.read("old")).isEmpty();
        assertThat(cache.read("new")).contains(CONTENT);
    }

    @Test
    void trimmingFollowsNoLink() throws Exception {
        Path asset =
                Files.writeString(Files.createDirectory(root.resolve("assets")).resolve("a.ron"), "()");
        Files.createSymbolicLink(
                Files.createDirectories(root.resolve(".patina/cache")).resolve("things"), asset.getParent());

        cache.trim(0);

        assertThat(asset).exists();
    }
}
