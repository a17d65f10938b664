package patina.asset;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;
import patina.finding.SourceText;

/** Reads and writes whole files, and turns every failure into a finding. {@code name} is what findings call the file. */
public final class Disk {
    /** Bytes. A level of 60,000 brushes is about a sixth of this. */
    public static final long MAX_FILE_SIZE = 512L << 20;

    private Disk() {}

    public static byte[] read(Path file, String name) throws FindingException {
        try {
            requireFile(file, name);
            long size = Files.size(file);
            if (size > MAX_FILE_SIZE) {
                throw new FindingException(
                        Code.LIMIT_EXCEEDED,
                        Place.inFile(name),
                        "The file has " + (size >> 20) + " MiB and the limit is " + (MAX_FILE_SIZE >> 20)
                                + " MiB. Split it up.");
            }
            Memory.require(size, Place.inFile(name));
            return Storage.read(file);
        } catch (OutOfMemoryError noRoomInOnePiece) {
            throw new FindingException(Memory.shortage(Place.inFile(name)));
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    private static void requireFile(Path file, String name) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(name, null, "it is a folder or a device, not a file");
        }
    }

    /** Whether the file has the very bytes of that text. Neither is held in memory as a whole. */
    public static boolean holds(Path file, SourceText text) throws FindingException {
        try {
            requireFile(file, text.file());
            return Storage.holds(file, text.pieces());
        } catch (IOException failure) {
            throw unreadable(text.file(), failure);
        }
    }

    public static FindingException unreadable(String name, IOException failure) {
        return new FindingException(
                Code.UNREADABLE_FILE,
                Place.inFile(name),
                "The file cannot be read: " + reason(failure) + ". Check its path and permissions.");
    }

    public static SourceText readText(Path file, String name) throws FindingException {
        return SourceText.decode(name, read(file, name));
    }

    /** Replaces the file in one step, making its folders first: after a crash it is wholly old or wholly new. */
    public static void write(Path file, String name, byte[] bytes) throws FindingException {
        write(file, name, List.of(ByteBuffer.wrap(bytes)));
    }

    /** The same for content that comes piece by piece. */
    public static void write(Path file, String name, Iterable<ByteBuffer> pieces) throws FindingException {
        try {
            replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), pieces);
        } catch (IOException failure) {
            throw new FindingException(
                    Code.UNWRITABLE_FILE,
                    Place.inFile(name),
                    "The file cannot be written: " + reason(failure)
                            + ". It is unchanged. Free some space or check its permissions, then try again.");
        }
    }

    /** Writes a text to the file that it names, inside the project at {@code root}. */
    public static void write(Path root, SourceText text) throws FindingException {
        write(root.resolve(text.file()), text.file(), text.pieces());
    }

    private static void replace(Path file, Iterable<ByteBuffer> pieces) throws IOException {
        boolean exists = Files.exists(file);
        // A rename would go through regardless, but read-only is how version control marks a file as locked.
        if (exists && !Files.isWritable(file)) {
            throw new FileSystemException(file.toString(), null, "it is read-only");
        }
        Storage.makeFolder(file.resolveSibling(""));
        Path staged = StagedNames.beside(file);
        try {
            try (FileChannel channel = Storage.open(staged, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                for (ByteBuffer piece : pieces) {
                    Storage.write(channel, staged, piece);
                }
                Storage.sync(channel, staged);
            }
            if (exists && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Storage.copyPermissions(file, staged);
            }
            Storage.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(staged);
        }
    }

    /** The cause of a failure as a clause, without the path that Java's messages repeat. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "it does not exist";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file stands where a folder is needed";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }
}
