package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_INT;
import static org.lwjgl.opengl.GL33C.GL_SHORT;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glVertexAttribIPointer;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import patina.geometry.Mesh;

/** The locations of the inputs of {@code surface.vert}. */
final class Attributes {
    static final int POSITION = 0;
    static final int NORMAL = 1;
    static final int UV0 = 2;
    static final int UV1 = 3;
    static final int TANGENT = 4;
    static final int COLOR = 5;
    static final int JOINTS = 6;
    static final int WEIGHTS = 7;
    static final int MATERIAL = 8;

    /** The first of three rows. */
    static final int TO_WORLD = 9;

    private Attributes() {}

    static int of(Mesh.Attribute attribute) {
        return switch (attribute) {
            case UV0 -> UV0;
            case UV1 -> UV1;
            case TANGENT -> TANGENT;
            case COLOR -> COLOR;
        };
    }

    /** Points an input at floats in the bound array buffer. Stride and offset are bytes. */
    static void floats(int location, int size, int stride, long offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, size, GL_FLOAT, false, stride, offset);
    }

    /** Four shorts that stand for -1 to 1. */
    static void unitShorts(int location, int stride, long offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, 4, GL_SHORT, true, stride, offset);
    }

    static void integers(int location, int size, int stride, long offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribIPointer(location, size, GL_INT, stride, offset);
    }
}
