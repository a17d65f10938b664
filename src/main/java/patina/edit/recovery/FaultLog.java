package patina.edit.recovery;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;

/** The file that unexpected exceptions are written to, each kind once. */
public final class FaultLog {
    /** Bytes. A longer log becomes the one older log that is kept. */
    private static final long MAX_SIZE = 1 << 20;

    private static final int MAX_KINDS = 100;

    private final Path file;
    private final Set<String> seen = ConcurrentHashMap.newKeySet();

    public FaultLog(Path folder) {
        file = folder.resolve("errors.log");
    }

    /** False for one that has been thrown from the same place before, as one in every frame is. Any thread; does not wait. */
    public boolean isNew(Throwable fault) {
        String kind = fault.getClass().getName()
                + Arrays.stream(fault.getStackTrace()).limit(3).toList();
        return seen.size() < MAX_KINDS && seen.add(kind);
    }

    /** Gives the file. Where the usual one cannot be written, that is a new one in the system's temporary folder. */
    public Path append(String thread, Throwable fault) throws FindingException {
        StringWriter entry = new StringWriter();
        entry.append(Instant.now() + " on thread " + thread + ", Java " + Runtime.version() + ", "
                + System.getProperty("os.name") + System.lineSeparator());
        fault.printStackTrace(new PrintWriter(entry));
        byte[] text = (entry + System.lineSeparator()).getBytes(StandardCharsets.UTF_8);
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            if (Files.exists(file) && Files.size(file) > MAX_SIZE) {
                Files.move(file, file.resolveSibling("errors.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            return Files.write(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException unwritable) {
            return elsewhere(text);
        }
    }

    private Path elsewhere(byte[] text) throws FindingException {
        try {
            return Files.write(Files.createTempFile("patina-errors-", ".log"), text);
        } catch (IOException failure) {
            throw new FindingException(
                    Code.UNWRITABLE_FILE,
                    Place.inFile(file.toString()),
                    "The details could not be logged: " + Disk.reason(failure) + ".");
        }
    }
}
