package patina.asset;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** The right to use a project's journal. The system takes it from a process that dies, however it dies. */
final class JournalLock implements AutoCloseable {
    private static final String FILE = "journal.lock";
    private static final Duration PAUSE = Duration.ofMillis(20);

    /** Closing any channel to a file frees the whole process's lock on it, so only one thread at a time may have one. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private JournalLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Empty if someone else has it for all of that time. */
    static Optional<JournalLock> take(Path root, Duration patience) throws IOException {
        Path file = fileIn(root);
        long deadline = System.nanoTime() + patience.toNanos();
        Optional<JournalLock> lock = tryToTake(file);
        while (lock.isEmpty() && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(PAUSE.toNanos());
            lock = tryToTake(file);
        }
        return lock;
    }

    private static Optional<JournalLock> tryToTake(Path file) throws IOException {
        if (!IN_USE.add(file)) {
            return Optional.empty();
        }
        FileChannel channel = null;
        boolean taken = false;
        try {
            channel = Storage.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            taken = lock(channel, file);
            return taken ? Optional.of(new JournalLock(file, channel)) : Optional.empty();
        } finally {
            if (channel == null) {
                IN_USE.remove(file);
            } else if (!taken) {
                new JournalLock(file, channel).close();
            }
        }
    }

    /** Some network drives have no locks. Saving there matters more than keeping a second process out. */
    private static boolean lock(FileChannel channel, Path file) {
        try {
            return Storage.tryLock(channel, file);
        } catch (IOException unsupported) {
            return true;
        }
    }

    /** Whether there is a journal that no living process is at work on. Writes nothing. */
    static boolean isAbandoned(Path root) throws IOException {
        Path file = fileIn(root);
        if (!IN_USE.add(file)) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) != null && Journal.exists(root);
        } catch (NoSuchFileException copiedWithoutTheLock) {
            return Files.exists(root.resolve(Journal.FILE));
        } finally {
            IN_USE.remove(file);
        }
    }

    private static Path fileIn(Path root) throws IOException {
        return root.resolve(PrivateFolder.PATH).toRealPath().resolve(FILE);
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            IN_USE.remove(file);
        }
    }
}
