package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.GL_VERSION;
import static org.lwjgl.opengl.GL33C.glGetString;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import patina.asset.Digest;

/**
 * The binaries of linked programs, where the driver gives them out: in a folder, or the latest in memory if there is
 * none. It is how a program gets from one context to another, and from one run to the next. A binary that is missing,
 * damaged or refused is compiled again. Any thread, with its own context current.
 */
public final class ProgramCache {
    private static final int IN_MEMORY = 64;
    private static final long MAX_FOLDER_BYTES = 128L << 20;
    private static final long MAX_FILE_BYTES = 32L << 20;
    private static final String EXTENSION = ".program";

    /** A file starts with the checksum of the rest, and the driver's number for the format. */
    private static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;

    /** The least recently used first. Guarded by itself. */
    private final Map<String, Program.Binary> recent = new LinkedHashMap<>(16, 0.75f, true);

    private final LongAdder compiled = new LongAdder();
    private volatile @Nullable Path folder;

    /** Waits on the disk. With null, or a folder that cannot be made, binaries are kept in memory alone. */
    public void keepIn(@Nullable Path newFolder) {
        folder = null;
        try {
            if (newFolder != null) {
                Files.createDirectories(newFolder);
                prune(newFolder);
                folder = newFolder;
            }
        } catch (IOException | UncheckedIOException unusable) {
            folder = null;
        }
    }

    private static void prune(Path folder) throws IOException {
        File[] files = Objects.requireNonNullElse(
                folder.toFile().listFiles((parent, name) -> name.contains(EXTENSION)), new File[0]);
        Map<File, Long> written = Arrays.stream(files).collect(Collectors.toMap(file -> file, File::lastModified));
        Arrays.sort(files, Comparator.comparing(written::get, Comparator.reverseOrder()));
        long bytes = 0;
        for (File file : files) {
            bytes += file.length();
            if (bytes > MAX_FOLDER_BYTES) {
                Files.deleteIfExists(file.toPath());
            }
        }
    }

    /** How many programs it has had to compile from their text. */
    public long compiled() {
        return compiled.sum();
    }

    /** Whether the program has been linked on this driver before, going by the name of a file. */
    public boolean has(Recipe recipe) {
        Path in = folder;
        return in != null && Files.isRegularFile(in.resolve(nameOf(recipe)));
    }

    /** A new program, which the caller closes. Throws {@link Program.Refused}. */
    public Program obtain(Recipe recipe) {
        if (!Program.hasBinaries()) {
            compiled.increment();
            return new Program(recipe);
        }
        String name = nameOf(recipe);
        Program loaded = find(name).flatMap(Program::load).orElse(null);
        if (loaded != null) {
            return loaded;
        }
        compiled.increment();
        Program program = new Program(recipe);
        program.binary().ifPresent(binary -> store(name, binary));
        return program;
    }

    private static String nameOf(Recipe recipe) {
        return Digest.of(String.join(
                        "\0",
                        glGetString(GL_RENDERER),
                        glGetString(GL_VERSION),
                        recipe.vertexFile().isEmpty()
                                ? ""
                                : Glsl.source(recipe.vertexFile(), recipe.macros(), recipe.evaluator()),
                        Glsl.source(recipe.fragmentFile(), recipe.macros(), recipe.evaluator())))
                + EXTENSION;
    }

    private Optional<Program.Binary> find(String name) {
        Path in = folder;
        Optional<Program.Binary> stored = in == null ? Optional.empty() : read(in.resolve(name), name);
        synchronized (recent) {
            return stored.or(() -> Optional.ofNullable(recent.get(name)));
        }
    }

    private static Optional<Program.Binary> read(Path file, String name) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > MAX_FILE_BYTES) {
                return Optional.empty();
            }
            byte[] bytes = Files.readAllBytes(file);
            ByteBuffer header = ByteBuffer.wrap(bytes);
            return bytes.length > HEADER_BYTES && header.getLong() == checksum(name, bytes)
                    ? Optional.of(new Program.Binary(
                            header.getInt(), ByteBuffer.wrap(Arrays.copyOfRange(bytes, HEADER_BYTES, bytes.length))))
                    : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** A driver may crash on a damaged binary. The name counts, so that one program's file cannot pass for another's. */
    private static long checksum(String name, byte[] file) {
        CRC32C sum = new CRC32C();
        sum.update(name.getBytes(StandardCharsets.UTF_8));
        sum.update(file, Long.BYTES, file.length - Long.BYTES);
        return sum.getValue();
    }

    private void store(String name, Program.Binary binary) {
        Path in = folder;
        if (in == null || !write(in, name, binary)) {
            synchronized (recent) {
                recent.put(name, binary);
                if (recent.size() > IN_MEMORY) {
                    recent.remove(recent.keySet().iterator().next());
                }
            }
        }
    }

    /** Not durably: the checksum finds out what a power cut leaves. */
    private static boolean write(Path folder, String name, Program.Binary binary) {
        ByteBuffer file = ByteBuffer.allocate(HEADER_BYTES + binary.bytes().remaining());
        file.putLong(0).putInt(binary.format()).put(binary.bytes().duplicate());
        file.putLong(0, checksum(name, file.array()));
        try {
            Path staged = Files.write(Files.createTempFile(folder, name, ".tmp"), file.array());
            Files.move(staged, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
