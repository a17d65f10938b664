package patina.asset;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;

/**
 * Says when something in a project's folder, or anywhere under its assets, may have changed. Events are only hints, so
 * it does not say what. Its thread sleeps while nothing happens.
 */
public final class FolderWatcher implements AutoCloseable {
    /** Long enough for the steps of a save by renaming, between which the file is absent. */
    private static final long QUIET_MILLIS = 120;
    /** Enough for a few text files that are all there, since each is written in one go. */
    private static final long BRIEF_MILLIS = 25;

    private static final int FEW_FILES = 4;

    /** A stream of writes that never pauses is still reported this often. */
    private static final long LONGEST_WAIT_MILLIS = 1500;

    private static final WatchEvent.Kind<?>[] KINDS = {
        StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_DELETE, StandardWatchEventKinds.ENTRY_MODIFY
    };

    private final Path root;
    private final Runnable onChange;
    private final Consumer<Finding> onFailure;
    private final Thread thread = new Thread(this::run, "patina-watcher");

    /** Where each watched folder is now, since a key keeps the path from before a rename. The watcher's thread. */
    private final Map<WatchKey, Path> folders = new HashMap<>();

    private volatile boolean quiet;

    private FolderWatcher(Path root, Runnable onChange, Consumer<Finding> onFailure) {
        this.root = root;
        this.onChange = onChange;
        this.onFailure = onFailure;
    }

    /** Returns at once. Both listeners run on the watcher's thread; the first also runs once watching has begun. */
    public static FolderWatcher start(Path root, Runnable onChange, Consumer<Finding> onFailure) {
        FolderWatcher watcher = new FolderWatcher(root, onChange, onFailure);
        watcher.thread.setDaemon(true);
        watcher.thread.start();
        return watcher;
    }

    /** False until watching has begun, and from the first event of a burst until it has been reported. */
    public boolean isQuiet() {
        return quiet || !thread.isAlive();
    }

    private void run() {
        try (WatchService service = root.getFileSystem().newWatchService()) {
            boolean foldersMayDiffer = true;
            while (true) {
                if (foldersMayDiffer) {
                    // Watching new folders before the report leaves no gap in which a change could be lost.
                    register(service);
                }
                onChange.run();
                quiet = true;
                foldersMayDiffer = !isFinishedSave(awaitBurst(service));
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } catch (IOException failure) {
            onFailure.accept(Finding.warning(
                    Code.NOT_WATCHING,
                    Place.NOWHERE,
                    "The project cannot be watched for changes: " + Disk.reason(failure)
                            + ". Changes arrive when you come back to the window, or press F5."));
        }
    }

    private void register(WatchService service) throws IOException {
        folders.clear();
        root.register(service, KINDS);
        Files.walkFileTree(root.resolve("assets"), new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                try {
                    return isHidden(folder) || registerTree(service, folder)
                            ? FileVisitResult.SKIP_SUBTREE
                            : FileVisitResult.CONTINUE;
                } catch (NoSuchFileException | NotDirectoryException | AccessDeniedException leftToTheScan) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException leftToTheScan) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    /** Watches a folder, and says whether that covers those below it, as on Windows, where a watch on each would lock its parent's name. */
    private boolean registerTree(WatchService service, Path folder) throws IOException {
        try {
            Class<?> modifiers = Class.forName("com.sun.nio.file.ExtendedWatchEventModifier");
            folder.register(service, KINDS, (WatchEvent.Modifier)
                    modifiers.getField("FILE_TREE").get(null));
            return true;
        } catch (ReflectiveOperationException | UnsupportedOperationException notOnThisSystem) {
            folders.put(folder.register(service, KINDS), folder);
            return false;
        }
    }

    /** Gives what {@link #drain} has noted. */
    private Map<Path, Boolean> awaitBurst(WatchService service) throws InterruptedException {
        Map<Path, Boolean> wasThere = new HashMap<>();
        while (wasThere.isEmpty()) {
            drain(service.take(), wasThere);
        }
        quiet = false;
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(LONGEST_WAIT_MILLIS);
        while (deadline - System.nanoTime() > 0) {
            WatchKey key = service.poll(BRIEF_MILLIS, TimeUnit.MILLISECONDS);
            if (key == null && !isFinishedSave(wasThere)) {
                key = service.poll(QUIET_MILLIS - BRIEF_MILLIS, TimeUnit.MILLISECONDS);
            }
            if (key == null) {
                break;
            }
            drain(key, wasThere);
        }
        return wasThere;
    }

    /** Notes the files that matter, and whether each was there before the burst. An overflow stands for its folder. */
    private void drain(WatchKey key, Map<Path, Boolean> wasThere) {
        Path folder = folders.getOrDefault(key, (Path) key.watchable());
        for (WatchEvent<?> event : key.pollEvents()) {
            if (!(event.context() instanceof Path name)) {
                wasThere.put(folder, true);
            } else if (!isHidden(name)) {
                wasThere.putIfAbsent(folder.resolve(name), !event.kind().equals(StandardWatchEventKinds.ENTRY_CREATE));
            }
        }
        key.reset();
    }

    /** Whether a few text files have been saved, and nothing else has happened but that temporary files came and went. */
    private static boolean isFinishedSave(Map<Path, Boolean> wasThere) {
        return wasThere.size() <= FEW_FILES
                && wasThere.entrySet().stream()
                        .allMatch(file ->
                                isWholeText(file.getKey()) || (!file.getValue() && Files.notExists(file.getKey())));
    }

    private static boolean isWholeText(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return (name.endsWith(".ron") || name.endsWith(".wgsl"))
                && Files.isRegularFile(file)
                && file.toFile().length() > 0;
    }

    private static boolean isHidden(Path file) {
        return String.valueOf(file.getFileName()).startsWith(".");
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
