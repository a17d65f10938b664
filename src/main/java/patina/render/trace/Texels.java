package patina.render.trace;

import java.util.Arrays;
import patina.geometry.Vec3;
import patina.render.gl.Table;

/** A growing list of texels of four 32-bit words, each a whole number or the bits of a float. Any one thread. */
final class Texels {
    private int[] words = new int[64];
    private int size;

    int count() {
        return size / 4;
    }

    void addInts(int x, int y, int z, int w) {
        if (size == words.length) {
            words = Arrays.copyOf(words, 2 * size);
        }
        words[size++] = x;
        words[size++] = y;
        words[size++] = z;
        words[size++] = w;
    }

    void add(double x, double y, double z, double w) {
        addInts(bits(x), bits(y), bits(z), bits(w));
    }

    void add(Vec3 xyz, double w) {
        add(xyz.x(), xyz.y(), xyz.z(), w);
    }

    int word(int texel, int component) {
        return words[4 * texel + component];
    }

    float number(int texel, int component) {
        return Float.intBitsToFloat(word(texel, component));
    }

    static int bits(double value) {
        return Float.floatToRawIntBits((float) value);
    }

    /**
     * Makes those the content of a table. Its size is never a power of two, since llvmpipe compiles a program again, for
     * seconds, whenever that changes.
     */
    static void fill(Table table, int[] content) {
        table.buffer().set(Arrays.copyOf(content, (int) roomFor(content.length)));
    }

    static long roomFor(long words) {
        return (words / 12 + 1) * 12;
    }

    /** Never empty, since a driver need not take an empty buffer. */
    int[] toArray() {
        return Arrays.copyOf(words, Math.max(4, size));
    }
}
