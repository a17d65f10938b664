package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_INVALID_INDEX;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_TRUE;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformBlockIndex;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform1iv;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniform4i;
import static org.lwjgl.opengl.GL33C.glUniformBlockBinding;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.lwjgl.opengl.ARBGetProgramBinary;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.system.MemoryUtil;

/** A linked program whose samplers and blocks are tied to their fixed places. */
public final class Program implements AutoCloseable {
    /** The driver would not compile or link a program. */
    public static final class Refused extends IllegalStateException {
        private static final long serialVersionUID = 1L;
        private static final int LONGEST_REASON = 200;

        private final String log;

        Refused(String file, Collection<String> defines, String log) {
            super("The driver refused " + file + " with " + defines + ": " + log);
            this.log = log;
        }

        /** The first line that the driver wrote about it, errors before warnings. */
        public String reason() {
            String first = log.lines()
                    .filter(line -> line.toLowerCase(Locale.ROOT).contains("error"))
                    .findFirst()
                    .or(() -> log.lines().findFirst())
                    .orElse("it gave no reason")
                    .strip();
            return first.substring(0, Math.min(first.length(), LONGEST_REASON));
        }
    }

    /** A linked program as one driver stores it. Nobody writes to the bytes or moves their position. */
    record Binary(int format, ByteBuffer bytes) {}

    private final int name = glCreateProgram();

    private Program() {}

    /** Throws {@link Refused}. */
    public Program(Recipe recipe) {
        this(recipe.vertexFile(), recipe.fragmentFile(), recipe.macros(), recipe.evaluator());
    }

    /** {@code evaluator} is the GLSL that {@code #include "evaluator"} stands for. Throws {@link Refused}. */
    public Program(String vertexFile, String fragmentFile, Collection<String> defines, String evaluator) {
        if (Glsl.isCompute(fragmentFile)) {
            attach(GL43C.GL_COMPUTE_SHADER, fragmentFile, defines, evaluator);
        } else {
            attach(GL_VERTEX_SHADER, vertexFile, defines, evaluator);
            attach(GL_FRAGMENT_SHADER, fragmentFile, defines, evaluator);
        }
        if (hasBinaries()) {
            ARBGetProgramBinary.glProgramParameteri(
                    name, ARBGetProgramBinary.GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_TRUE);
        }
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw refused(fragmentFile, defines, glGetProgramInfoLog(name));
        }
        tieInputs();
    }

    /** Whether the current context gives out the binaries of its programs. */
    public static boolean hasBinaries() {
        return GL.getCapabilities().GL_ARB_get_program_binary
                && glGetInteger(ARBGetProgramBinary.GL_NUM_PROGRAM_BINARY_FORMATS) > 0;
    }

    /** Empty when the driver does not take it, as after an update. */
    static Optional<Program> load(Binary binary) {
        int[] formats = new int[glGetInteger(ARBGetProgramBinary.GL_NUM_PROGRAM_BINARY_FORMATS)];
        glGetIntegerv(ARBGetProgramBinary.GL_PROGRAM_BINARY_FORMATS, formats);
        if (Arrays.stream(formats).noneMatch(format -> format == binary.format())) {
            return Optional.empty();
        }
        Program program = new Program();
        ByteBuffer bytes = MemoryUtil.memAlloc(binary.bytes().remaining());
        try {
            ARBGetProgramBinary.glProgramBinary(
                    program.name,
                    binary.format(),
                    bytes.put(binary.bytes().duplicate()).flip());
        } finally {
            MemoryUtil.memFree(bytes);
        }
        if (glGetProgrami(program.name, GL_LINK_STATUS) == GL_FALSE) {
            program.close();
            return Optional.empty();
        }
        program.tieInputs();
        return Optional.of(program);
    }

    Optional<Binary> binary() {
        int size = glGetProgrami(name, ARBGetProgramBinary.GL_PROGRAM_BINARY_LENGTH);
        if (size <= 0) {
            return Optional.empty();
        }
        ByteBuffer bytes = MemoryUtil.memAlloc(size);
        try {
            int[] length = new int[1];
            int[] format = new int[1];
            ARBGetProgramBinary.glGetProgramBinary(name, length, format, bytes);
            return Optional.of(new Binary(
                    format[0],
                    ByteBuffer.allocate(length[0])
                            .put(bytes.slice(0, length[0]))
                            .flip()));
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    private void tieInputs() {
        use();
        for (int sample = 0; sample < Unit.MATERIAL_TEXTURES; sample++) {
            glUniform1i(uniform("u_texture" + sample), sample);
        }
        for (Unit unit : Unit.values()) {
            int[] each = new int[unit == Unit.BLANK ? Unit.PER_STAGE : 1];
            Arrays.fill(each, unit.index());
            glUniform1iv(uniform(unit.uniform()), each);
        }
        for (int binding = 0; binding < UniformBlock.NAMES.size(); binding++) {
            int block = glGetUniformBlockIndex(name, UniformBlock.NAMES.get(binding));
            if (block != GL_INVALID_INDEX) {
                glUniformBlockBinding(name, block, binding);
            }
        }
    }

    private void attach(int stage, String file, Collection<String> defines, String evaluator) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, Glsl.source(file, defines, evaluator));
        glCompileShader(shader);
        glAttachShader(name, shader);
        // It goes when the program does.
        glDeleteShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refused(file, defines, glGetShaderInfoLog(shader));
        }
    }

    private Refused refused(String file, Collection<String> defines, String log) {
        close();
        return new Refused(file, defines, log);
    }

    public void use() {
        glUseProgram(name);
    }

    /** The program must be in use. */
    public void set(String uniform, double x, double y, double z, double w) {
        glUniform4f(uniform(uniform), (float) x, (float) y, (float) z, (float) w);
    }

    public void setInts(String uniform, int x, int y, int z, int w) {
        glUniform4i(uniform(uniform), x, y, z, w);
    }

    private int uniform(String uniform) {
        return glGetUniformLocation(name, uniform);
    }

    @Override
    public void close() {
        glDeleteProgram(name);
    }
}
