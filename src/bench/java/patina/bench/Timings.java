package patina.bench;

import java.util.Arrays;
import java.util.Locale;

/** How long the rounds of some work took, in milliseconds of wall time. */
public final class Timings {
    /** The rounds are numbered from 0, those that warm up included. */
    public interface Work {
        void run(int round) throws Exception;
    }

    private final double[] sorted;

    public Timings(double... millis) {
        sorted = millis.clone();
        Arrays.sort(sorted);
    }

    /** Runs the work {@code warmUps} times for the compilers' sake, and then times {@code rounds} more. */
    public static Timings of(int warmUps, int rounds, Work work) throws Exception {
        double[] millis = new double[rounds];
        for (int round = 0; round < warmUps + rounds; round++) {
            long start = System.nanoTime();
            work.run(round);
            if (round >= warmUps) {
                millis[round - warmUps] = since(start);
            }
        }
        return new Timings(millis);
    }

    /** Milliseconds since a reading of {@link System#nanoTime}. */
    public static double since(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    public double median() {
        return percentile(50);
    }

    /** By nearest rank: the least time that this share of the rounds kept to. */
    public double percentile(double percent) {
        return sorted[Math.max(0, (int) Math.ceil(percent / 100 * sorted.length) - 1)];
    }

    /** Such as "0.042 ms", "16.3 ms" or "2.41 s". */
    public static String show(double millis) {
        if (millis >= 1000) {
            return String.format(Locale.ROOT, "%.2f s", millis / 1000);
        }
        return String.format(Locale.ROOT, millis < 1 ? "%.3f ms" : millis < 100 ? "%.1f ms" : "%.0f ms", millis);
    }

    /** Such as "2.4x". */
    public static String times(double ratio) {
        return String.format(Locale.ROOT, ratio < 2 ? "%.2fx" : "%.1fx", ratio);
    }
}
