package patina.edit.recovery;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * An editor's seat in a project: a lock on one byte of a file that all editors share. The system gives it up when the
 * process ends, however that happens, so no lock is ever stale. Confined to one thread.
 */
final class EditorLock implements Closeable {
    static final int SEATS = 64;

    private final FileChannel channel;
    private final int seat;

    /** Work on the files of a seat. */
    interface Visit {
        void run() throws IOException;
    }

    private EditorLock(FileChannel channel, int seat) {
        this.channel = channel;
        this.seat = seat;
    }

    /** Takes the first free seat. */
    static EditorLock take(Path file) throws IOException {
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        for (int seat = 0; seat < SEATS; seat++) {
            if (tryLock(channel, seat).isPresent()) {
                return new EditorLock(channel, seat);
            }
        }
        channel.close();
        throw new IOException(SEATS + " editors have the project open");
    }

    /** Gives the way to release the seat. Where the file system has no locks, every seat seems free. */
    private static Optional<Closeable> tryLock(FileChannel channel, int seat) {
        try {
            return Optional.ofNullable(channel.tryLock(seat, 1, false)).map(lock -> lock::release);
        } catch (OverlappingFileLockException heldByThisProcess) {
            return Optional.empty();
        } catch (IOException noLocksHere) {
            return Optional.of(() -> {});
        }
    }

    int seat() {
        return seat;
    }

    /** Holds another seat during the visit. False, with no visit, if an editor sits there. */
    boolean ifVacant(int other, Visit visit) throws IOException {
        Optional<Closeable> held = tryLock(channel, other);
        if (held.isPresent()) {
            try {
                visit.run();
            } finally {
                held.get().close();
            }
        }
        return held.isPresent();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
