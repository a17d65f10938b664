package patina.surface.parse;

/** What keeps a file from exhausting the compiler's stack or the driver's patience. The manual states each. */
public final class Limits {
    public static final int CHARACTERS = 256 * 1024;

    /** Open brackets of any kind. */
    public static final int NESTING = 128;

    /** Operators above a value, counted through the declarations that it names. */
    public static final int EXPRESSION_DEPTH = 256;

    public static final int CALL_DEPTH = 64;
    public static final int TYPE_DEPTH = 32;

    /** The scalars in one value. */
    public static final int TYPE_SIZE = 4096;

    /** Drivers inline every call, so a few short functions can multiply into a program that never finishes compiling. */
    public static final int INLINED_OPERATIONS = 10_000;

    /** Passes of all loops together, for one pixel. */
    public static final int LOOP_BUDGET = 16_384;

    /** A pass counts once for each so many operations in it, so that the budget bounds time whatever the body. */
    public static final int OPERATIONS_PER_PASS = 16;

    private Limits() {}
}
