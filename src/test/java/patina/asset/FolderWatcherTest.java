package patina.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import patina.finding.Finding;

class FolderWatcherTest {
    @TempDir
    Path root;

    private final BlockingQueue<Map<String, Long>> sightings = new LinkedBlockingQueue<>();

    private void look() {
        Map<String, Long> sizes = new HashMap<>();
        for (String path : List.of("assets/a/b/x.ron", "assets/c/b/x.ron")) {
            sizes.put(path, root.resolve(path).toFile().length());
        }
        sightings.add(sizes);
    }

    private void expect(String path, long size) throws InterruptedException {
        Map<String, Long> seen;
        do {
            seen = sightings.poll(30, TimeUnit.SECONDS);
            assertThat(seen)
                    .as("a report that shows " + size + " bytes in " + path)
                    .isNotNull();
        } while (seen.get(path) != size);
    }

    @Test
    void newAndMovedFoldersAreWatchedAndTheEndOfABurstIsReported() throws Exception {
        FolderWatcher watcher = FolderWatcher.start(root, this::look, failure -> {});
        try (watcher) {
            expect("assets/a/b/x.ron", 0);
            Files.write(Files.createDirectories(root.resolve("assets/a/b")).resolve("x.ron"), new byte[1]);
            expect("assets/a/b/x.ron", 1);
            Files.move(root.resolve("assets/a"), root.resolve("assets/c"));
            expect("assets/c/b/x.ron", 1);
            for (int size = 2; size <= 900; size++) {
                Files.write(root.resolve("assets/c/b/x.ron"), new byte[size]);
            }
            expect("assets/c/b/x.ron", 900);
        }
    }

    @Test
    void aFolderMadeInsideOneThatWasRenamedIsWatched() throws Exception {
        Files.createDirectories(root.resolve("assets/a"));
        FolderWatcher watcher = FolderWatcher.start(root, this::look, failure -> {});
        try (watcher) {
            expect("assets/c/b/x.ron", 0);
            Files.move(root.resolve("assets/a"), root.resolve("assets/c"));
            expect("assets/c/b/x.ron", 0);
            Path inner = Files.createDirectory(root.resolve("assets/c/b"));
            expect("assets/c/b/x.ron", 0);
            Files.write(inner.resolve("x.ron"), new byte[1]);
            expect("assets/c/b/x.ron", 1);
        }
    }

    @Test
    void aFolderThatCannotBeWatchedIsAFinding() throws Exception {
        CompletableFuture<Finding> failure = new CompletableFuture<>();
        FolderWatcher watcher = FolderWatcher.start(root.resolve("gone"), () -> {}, failure::complete);
        try (watcher) {
            assertThat(failure.get(30, TimeUnit.SECONDS).message()).contains("does not exist", "F5");
        }
    }
}
