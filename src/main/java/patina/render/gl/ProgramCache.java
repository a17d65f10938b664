package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.GL_VERSION;
import static org.lwjgl.opengl.GL33C.glGetString;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import patina.asset.CacheFolder;
import patina.asset.Digest;

/**
 * The binaries of linked programs, where the driver gives them out: in a project's cache, or the latest in memory if
 * there is none. It is how a program gets from one context to another, and from one run to the next. A binary that is
 * missing, damaged or refused is compiled again. Any thread, with its own context current.
 */
public final class ProgramCache {
    private static final int IN_MEMORY = 64;
    private static final long MAX_FOLDER_BYTES = 128L << 20;

    /** The least recently used first. Guarded by itself. */
    private final Map<String, Program.Binary> recent = new LinkedHashMap<>(16, 0.75f, true);

    private final LongAdder compiled = new LongAdder();
    private final AtomicBoolean trimmed = new AtomicBoolean();
    private volatile @Nullable CacheFolder folder;

    /** With null, or a project that cannot be written to, binaries are kept in memory alone. */
    public void keepIn(@Nullable Path projectRoot) {
        folder = projectRoot == null ? null : new CacheFolder(projectRoot, "programs");
        trimmed.set(false);
    }

    /** How many programs it has had to compile from their text. */
    public long compiled() {
        return compiled.sum();
    }

    /** Whether the project's cache says that this driver has linked the program before. */
    public boolean has(Recipe recipe) {
        CacheFolder in = folder;
        return in != null && in.has(keyOf(recipe));
    }

    /** A new program, which the caller closes. Throws {@link Program.Refused}. */
    public Program obtain(Recipe recipe) {
        if (!Program.hasBinaries()) {
            compiled.increment();
            return new Program(recipe);
        }
        String key = keyOf(recipe);
        Program loaded = find(key).flatMap(Program::load).orElse(null);
        if (loaded != null) {
            return loaded;
        }
        compiled.increment();
        Program program = new Program(recipe);
        program.binary().ifPresent(binary -> store(key, binary));
        return program;
    }

    private static String keyOf(Recipe recipe) {
        return Digest.of(String.join(
                "\0",
                glGetString(GL_RENDERER),
                glGetString(GL_VERSION),
                recipe.vertexFile().isEmpty()
                        ? ""
                        : Glsl.source(recipe.vertexFile(), recipe.macros(), recipe.evaluator()),
                Glsl.source(recipe.fragmentFile(), recipe.macros(), recipe.evaluator())));
    }

    /** An entry is the driver's number for the format, and then its bytes. */
    private Optional<Program.Binary> find(String key) {
        Optional<Program.Binary> stored = Optional.ofNullable(folder)
                .flatMap(in -> in.read(key))
                .map(ByteBuffer::wrap)
                .map(entry -> new Program.Binary(entry.getInt(), entry.slice()));
        synchronized (recent) {
            return stored.or(() -> Optional.ofNullable(recent.get(key)));
        }
    }

    private void store(String key, Program.Binary binary) {
        CacheFolder in = folder;
        if (in != null) {
            if (!trimmed.getAndSet(true)) {
                in.trim(MAX_FOLDER_BYTES);
            }
            in.write(
                    key,
                    ByteBuffer.allocate(Integer.BYTES + binary.bytes().remaining())
                            .putInt(binary.format())
                            .put(binary.bytes().duplicate())
                            .array());
        }
        if (in == null || !in.has(key)) {
            synchronized (recent) {
                recent.put(key, binary);
                if (recent.size() > IN_MEMORY) {
                    recent.remove(recent.keySet().iterator().next());
                }
            }
        }
    }
}
