package patina.asset;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import patina.finding.FindingException;

/**
 * Disposable results under {@code .patina/cache}, each known by a key that says all that it was made from. An entry
 * that is damaged, or that another build of Patina wrote, is absent, and one that cannot be written is dropped. Any
 * thread may call; every method waits on the disk.
 */
public final class CacheFolder {
    private static final String BUILD = buildStamp();

    private final Path root;
    private final String folder;

    public CacheFolder(Path projectRoot, String name) {
        this.root = projectRoot;
        this.folder = PrivateFolder.PATH + "/cache/" + name;
    }

    /** Whether there is an entry. It may still turn out damaged. */
    public boolean has(String key) {
        return Files.isRegularFile(root.resolve(folder).resolve(nameOf(key)));
    }

    public Optional<byte[]> read(String key) {
        String name = nameOf(key);
        try {
            byte[] stored = Disk.read(ProjectBounds.resolve(root, folder + "/" + name), name);
            if (stored.length < Integer.BYTES) {
                return Optional.empty();
            }
            byte[] content = Arrays.copyOfRange(stored, Integer.BYTES, stored.length);
            return Optional.of(content).filter(any -> ByteBuffer.wrap(stored).getInt() == checksum(name, content));
        } catch (FindingException absent) {
            return Optional.empty();
        }
    }

    /** With no sync, since the checksum finds what a crash has cut short. */
    public void write(String key, byte[] content) {
        String name = nameOf(key);
        try {
            Path place = ProjectBounds.resolve(root, folder);
            if (!Files.isDirectory(place)) {
                create(place);
            }
            Path staged = place.resolve(UUID.randomUUID().toString());
            Files.write(
                    staged,
                    ByteBuffer.allocate(Integer.BYTES + content.length)
                            .putInt(checksum(name, content))
                            .put(content)
                            .array(),
                    StandardOpenOption.CREATE_NEW);
            Files.move(staged, place.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | FindingException unwritable) {
            // The result is made again next time.
        }
    }

    /** Deletes the oldest entries until the rest fit in so many bytes. */
    public void trim(long bytes) {
        record Entry(Path file, long modified, long size) {}
        try (Stream<Path> files = Files.list(ownFolder())) {
            List<Entry> newestFirst = files.map(file -> new Entry(
                            file, file.toFile().lastModified(), file.toFile().length()))
                    .sorted(Comparator.comparingLong(Entry::modified).reversed())
                    .toList();
            long kept = 0;
            for (Entry entry : newestFirst) {
                kept += entry.size();
                if (kept > bytes) {
                    Files.deleteIfExists(entry.file());
                }
            }
        } catch (IOException nothingToTrim) {
            // The folder is absent, or not ours to change.
        }
    }

    /** Through a link, trimming would delete files that are no cache. */
    private Path ownFolder() throws IOException {
        Path place = root.toRealPath().resolve(folder);
        if (!place.toRealPath().equals(place)) {
            throw new IOException(folder + " is a link");
        }
        return place;
    }

    /** A project that has been deleted is not brought back. */
    private void create(Path place) throws IOException {
        Path made = root;
        for (Path part : root.relativize(place)) {
            made = made.resolve(part);
            if (!Files.isDirectory(made)) {
                Files.createDirectory(made);
            }
        }
        PrivateFolder.hideFromGit(root);
    }

    private static String nameOf(String key) {
        return Digest.of(BUILD + "\n" + key);
    }

    /** The name counts, so that one entry cannot pass for another. */
    private static int checksum(String name, byte[] content) {
        CRC32C sum = new CRC32C();
        sum.update(name.getBytes(StandardCharsets.UTF_8));
        sum.update(content);
        return (int) sum.getValue();
    }

    /** Differs whenever the jar, or any loose class, has been written anew. */
    private static String buildStamp() {
        try (Stream<Path> files = Files.walk(Path.of(CacheFolder.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()))) {
            return Long.toString(files.mapToLong(
                            file -> file.toFile().lastModified() + file.toFile().length())
                    .sum());
        } catch (IOException | URISyntaxException | RuntimeException unknown) {
            return UUID.randomUUID().toString();
        }
    }
}
