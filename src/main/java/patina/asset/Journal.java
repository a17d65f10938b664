package patina.asset;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What it takes to undo the changes of a transaction, each on the disk before its change is made. An entry is a line of
 * JSON, and after it the bytes that a replaced file had. The file exists from the first change to the commit, and only
 * the holder of the {@link JournalLock} may open it.
 */
final class Journal implements AutoCloseable {
    static final String FILE = PrivateFolder.PATH + "/journal";

    /** Bytes. Room for two of the longest paths that any system has. */
    private static final int LONGEST_LINE = 1 << 18;

    private final Path file;
    private final FileChannel channel;
    private final List<Entry> entries = new ArrayList<>();

    /** The kinds of change. Their names are in the file. */
    enum Kind {
        CREATE,
        REPLACE,
        MOVE,
        FOLDER
    }

    /**
     * One change.
     *
     * @param before the digest of what a replaced file held, or the path that a moved one had
     * @param after the digest of what is written
     */
    record Change(Kind kind, String path, String before, String after) {}

    /** A change with its place in the file. The last {@code oldSize} bytes are the replaced content. */
    private record Entry(Change change, long start, long end, int oldSize) {}

    /** The file holds something that this version did not write. */
    static final class Damaged extends IOException {
        private static final long serialVersionUID = 1L;

        Damaged() {
            super("the journal is damaged, or comes from a newer Patina");
        }
    }

    private Journal(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static boolean exists(Path root) {
        return Files.exists(root.resolve(FILE), LinkOption.NOFOLLOW_LINKS);
    }

    /** Makes the file if there is none. */
    static Journal open(Path root) throws IOException {
        Path file = root.resolve(FILE);
        FileChannel channel = Storage.open(
                file,
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                LinkOption.NOFOLLOW_LINKS);
        Storage.syncFolder(root.resolve(PrivateFolder.PATH));
        return new Journal(file, channel);
    }

    /** Takes in what another process has written. An entry that is cut short is one whose change never began. */
    void load() throws IOException {
        for (Optional<byte[]> line = lineAt(0); line.isPresent(); line = lineAt(end())) {
            Entry entry = decode(line.get(), end());
            if (entry.end() > channel.size()) {
                return;
            }
            entries.add(entry);
        }
    }

    private Optional<byte[]> lineAt(long start) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        ByteBuffer block = ByteBuffer.allocate(512);
        while (channel.read(block.clear(), start + line.size()) > 0) {
            for (int i = 0; i < block.position(); i++) {
                line.write(block.get(i));
                if (block.get(i) == '\n') {
                    return Optional.of(line.toByteArray());
                }
            }
            if (line.size() > LONGEST_LINE) {
                throw new Damaged();
            }
        }
        return Optional.empty();
    }

    private static Entry decode(byte[] line, long start) throws Damaged {
        JsonNode json;
        try {
            json = Json.MAPPER.readTree(new String(line, StandardCharsets.UTF_8));
        } catch (JsonProcessingException malformed) {
            throw new Damaged();
        }
        Kind kind = Arrays.stream(Kind.values())
                .filter(each -> each.name().equals(json.path("kind").asText()))
                .findFirst()
                .orElseThrow(Damaged::new);
        int oldSize = json.path("bytes").asInt(-1);
        if (oldSize < 0 || oldSize > Disk.MAX_FILE_SIZE) {
            throw new Damaged();
        }
        Change change = new Change(
                kind,
                json.path("path").asText(),
                json.path("before").asText(),
                json.path("after").asText());
        return new Entry(change, start, start + line.length + oldSize, oldSize);
    }

    /** Oldest first. */
    List<Change> changes() {
        return entries.stream().map(Entry::change).toList();
    }

    int size() {
        return entries.size();
    }

    private long end() {
        return entries.isEmpty() ? 0 : lastEntry().end();
    }

    private Entry lastEntry() {
        return entries.get(entries.size() - 1);
    }

    Change last() {
        return lastEntry().change();
    }

    /** What the file held before the last change replaced it. */
    byte[] lastReplaced() throws IOException {
        Entry entry = lastEntry();
        InputStream content = Channels.newInputStream(channel.position(entry.end() - entry.oldSize()));
        byte[] old = content.readNBytes(entry.oldSize());
        if (!Digest.of(old).equals(entry.change().before())) {
            throw new Damaged();
        }
        return old;
    }

    void add(Change change, byte[] old) throws IOException {
        String json = Json.MAPPER
                .createObjectNode()
                .put("kind", change.kind().name())
                .put("path", change.path())
                .put("before", change.before())
                .put("after", change.after())
                .put("bytes", old.length)
                .toString();
        long start = end();
        if (channel.size() > start) {
            Storage.truncate(channel, file, start);
        }
        Storage.write(channel.position(start), file, (json + "\n").getBytes(StandardCharsets.UTF_8));
        Storage.write(channel, file, old);
        Storage.sync(channel, file);
        entries.add(new Entry(change, start, channel.position(), old.length));
    }

    /** Forgets a change that has been undone, so that a rollback which is cut short goes on where it stopped. */
    void dropLast() throws IOException {
        Storage.truncate(channel, file, lastEntry().start());
        entries.remove(entries.size() - 1);
        Storage.sync(channel, file);
    }

    /** Frees the room that an entry took before it failed, which a rollback on a full disk needs. */
    void trim() throws IOException {
        Storage.truncate(channel, file, end());
    }

    /** The commit: what has been changed stays. */
    void delete() throws IOException {
        Storage.delete(file);
        Storage.syncFolder(file.resolveSibling(""));
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    /** Apart, since every scan asks whether there is a journal, and a mapper takes long to make. */
    private static final class Json {
        static final ObjectMapper MAPPER = new ObjectMapper();

        private Json() {}
    }
}
