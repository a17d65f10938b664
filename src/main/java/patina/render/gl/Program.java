package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_INVALID_INDEX;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformBlockIndex;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniformBlockBinding;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.Collection;

/** A linked program whose samplers and blocks are tied to their fixed places. It lives as long as the context. */
public final class Program {
    private final int name = glCreateProgram();

    public Program(String vertexFile, String fragmentFile, Collection<String> defines) {
        attach(GL_VERTEX_SHADER, vertexFile, defines);
        attach(GL_FRAGMENT_SHADER, fragmentFile, defines);
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw refused(fragmentFile, defines, glGetProgramInfoLog(name));
        }
        use();
        for (int sample = 0; sample < Unit.MATERIAL_TEXTURES; sample++) {
            glUniform1i(uniform("u_texture" + sample), sample);
        }
        for (Unit unit : Unit.values()) {
            glUniform1i(uniform(unit.uniform()), unit.index());
        }
        for (int binding = 0; binding < UniformBlock.NAMES.size(); binding++) {
            int block = glGetUniformBlockIndex(name, UniformBlock.NAMES.get(binding));
            if (block != GL_INVALID_INDEX) {
                glUniformBlockBinding(name, block, binding);
            }
        }
    }

    private void attach(int stage, String file, Collection<String> defines) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, Glsl.source(file, defines));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refused(file, defines, glGetShaderInfoLog(shader));
        }
        glAttachShader(name, shader);
        glDeleteShader(shader);
    }

    private static IllegalStateException refused(String file, Collection<String> defines, String log) {
        return new IllegalStateException("The driver refused " + file + " with " + defines + ": " + log);
    }

    public void use() {
        glUseProgram(name);
    }

    /** The program must be in use. */
    public void set(String uniform, double x, double y, double z, double w) {
        glUniform4f(uniform(uniform), (float) x, (float) y, (float) z, (float) w);
    }

    private int uniform(String uniform) {
        return glGetUniformLocation(name, uniform);
    }
}
