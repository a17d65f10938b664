package patina.finding;

/** Refuses input that the heap has no room for, while there is still room to say so. Safe to call from any thread. */
public final class Memory {
    /** The share of the heap in use above which garbage is collected, to see how much of it is really taken. */
    private static final double CROWDED = 0.9;

    /** Lower, so that work which may go on gets some way before the next collection. */
    private static final double FULL = 0.8;

    /** Bytes. Less than this is never refused, so that small files can be read and saved beside a huge level. */
    private static final long SLIGHT = 1 << 20;

    /** Reading that bad input can stop. */
    public interface Work<T> {
        T run() throws FindingException;
    }

    private Memory() {}

    /** Call it before taking memory of a size that a file decides. */
    public static void require(long bytes, Place place) throws FindingException {
        if (bytes >= SLIGHT && !hasRoomFor(bytes)) {
            throw new FindingException(shortage(place));
        }
    }

    /** With 0, this is what a reader asks now and then when it cannot tell its needs beforehand. */
    public static boolean hasRoomFor(long bytes) {
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > FULL * heap) {
            return false;
        }
        if (used() + bytes <= CROWDED * heap) {
            return true;
        }
        System.gc();
        return used() + bytes <= FULL * heap;
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** A heap with room may still lack it in one piece, or lose it to another thread. The work must change nothing. */
    public static <T> T guarded(Place place, Work<T> work) throws FindingException {
        try {
            return work.run();
        } catch (OutOfMemoryError noRoom) {
            throw new FindingException(shortage(place));
        }
    }

    public static Finding shortage(Place place) {
        return Finding.error(
                Code.LIMIT_EXCEEDED,
                place,
                "This needs more memory than is left of Java's "
                        + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MiB. Split it up or make it smaller, or start Patina with more, such as"
                        + " PATINA_JAVA_OPTS=-Xmx"
                        + Math.max(4, 2 * (1 + (Runtime.getRuntime().maxMemory() >> 30)))
                        + "g.");
    }
}
