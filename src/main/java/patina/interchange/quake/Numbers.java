package patina.interchange.quake;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import patina.geometry.Scalars;
import patina.geometry.Vec3;

/** Numbers as maps write them, whatever the locale. */
final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    /** A double holds every integer of this many digits, and each power of ten up to it, exactly. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(EXACT_DIGITS + 1).toArray();

    private Numbers() {}

    /** NaN for what is no plain decimal number. */
    static double parse(String word) {
        return parse(word, 0, word.length());
    }

    /** The same for a part of a text. A large map has millions of numbers, and nearly all are a few digits. */
    static double parse(String text, int start, int end) {
        boolean negative = start < end && text.charAt(start) == '-';
        long digits = 0;
        int count = 0;
        int point = -1;
        for (int i = negative ? start + 1 : start; i < end; i++) {
            char next = text.charAt(i);
            if (next == '.' && point < 0) {
                point = count;
            } else if (next >= '0' && next <= '9' && count++ < EXACT_DIGITS) {
                digits = 10 * digits + (next - '0');
            } else {
                String word = text.substring(start, end);
                return DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
            }
        }
        // One division of two exact doubles rounds correctly.
        double size = count == 0 ? Double.NaN : (double) digits / POWERS_OF_TEN[point < 0 ? 0 : count - point];
        return negative ? -size : size;
    }

    /** Empty unless the value is that many numbers, each of a size that a level can hold. */
    static Optional<double[]> several(String value, int count) {
        double[] numbers = Arrays.stream(value.strip().split("\\s+", count + 1))
                .mapToDouble(Numbers::parse)
                .toArray();
        return Optional.of(numbers)
                .filter(all -> all.length == count && Arrays.stream(all).allMatch(each -> Math.abs(each) < 1e9));
    }

    /** With no exponent, which some compilers cannot read. */
    static String format(double number, int decimals) {
        return number == (long) number
                ? Long.toString((long) number)
                : BigDecimal.valueOf(number)
                        .setScale(decimals, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    static String format(Vec3 vector, int decimals) {
        return format(vector.x(), decimals) + " " + format(vector.y(), decimals) + " " + format(vector.z(), decimals);
    }

    /** To at most 15 decimals. */
    static double rounded(double number, int decimals) {
        return Scalars.rounded(number, POWERS_OF_TEN[decimals]);
    }

    static Vec3 rounded(Vec3 vector, int decimals) {
        return vector.rounded(POWERS_OF_TEN[decimals]);
    }
}
