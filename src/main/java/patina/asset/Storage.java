package patina.asset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Every operation by which this package reads a file or changes the disk, so that a test can make each of them fail or be the last. */
final class Storage {
    /** Bytes. The JDK passes what one call reads or writes through native memory, and keeps that for the thread. */
    private static final int CHUNK = 1 << 20;

    static final ThreadLocal<Probe> PROBE = ThreadLocal.withInitial(() -> (operation, file) -> {});

    /** Hears of each operation of its thread just before it happens. */
    interface Probe {
        void before(String operation, Path file) throws IOException;
    }

    private Storage() {}

    static byte[] read(Path file) throws IOException {
        PROBE.get().before("read", file);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = new byte[(int) Math.min(Files.size(file), Disk.MAX_FILE_SIZE)];
            int done = 0;
            for (int got = 1; got > 0 && done < bytes.length; done += got) {
                got = in.readNBytes(bytes, done, Math.min(CHUNK, bytes.length - done));
            }
            // Another program may be writing the file.
            return done == bytes.length && in.read() < 0 ? bytes : Files.readAllBytes(file);
        }
    }

    /** Whether the file holds just these bytes. Reads no further than the first piece that differs. */
    static boolean holds(Path file, Iterable<ByteBuffer> pieces) throws IOException {
        PROBE.get().before("read", file);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] found = {};
            for (ByteBuffer piece : pieces) {
                int length = piece.remaining();
                found = found.length < length ? new byte[length] : found;
                if (!ByteBuffer.wrap(found, 0, in.readNBytes(found, 0, length)).equals(piece)) {
                    return false;
                }
            }
            return in.read() < 0;
        }
    }

    static FileChannel open(Path file, OpenOption... options) throws IOException {
        PROBE.get().before("open", file);
        return FileChannel.open(file, options);
    }

    static void write(FileChannel channel, Path file, byte[] bytes) throws IOException {
        write(channel, file, ByteBuffer.wrap(bytes));
    }

    static void write(FileChannel channel, Path file, ByteBuffer bytes) throws IOException {
        for (int done = bytes.position(); done < bytes.limit(); ) {
            PROBE.get().before("write", file);
            done += channel.write(bytes.slice(done, Math.min(CHUNK, bytes.limit() - done)));
        }
    }

    /** False if another process has the lock. Closing the channel gives it up. */
    static boolean tryLock(FileChannel channel, Path file) throws IOException {
        PROBE.get().before("lock", file);
        return channel.tryLock() != null;
    }

    static void truncate(FileChannel channel, Path file, long size) throws IOException {
        PROBE.get().before("truncate", file);
        channel.truncate(size);
    }

    static void sync(FileChannel channel, Path file) throws IOException {
        PROBE.get().before("sync", file);
        channel.force(true);
    }

    /** Makes the names in a folder outlast a power cut. */
    static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            sync(channel, folder);
        } catch (IOException unsupported) {
            // Windows cannot, and has no need to.
        }
    }

    static void copyPermissions(Path from, Path to) throws IOException {
        PROBE.get().before("permit", to);
        Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
    }

    static void move(Path from, Path to, CopyOption... options) throws IOException {
        PROBE.get().before("move", to);
        Files.move(from, to, options);
    }

    static void delete(Path file) throws IOException {
        PROBE.get().before("delete", file);
        Files.deleteIfExists(file);
    }

    /** With any folders above it. */
    static void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            PROBE.get().before("make", folder);
            Files.createDirectories(folder);
        }
    }
}
