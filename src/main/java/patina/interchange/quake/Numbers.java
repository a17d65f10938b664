package patina.interchange.quake;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import patina.geometry.Vec3;

/** Numbers as maps write them, whatever the locale. */
final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private Numbers() {}

    /** NaN for what is no plain decimal number. */
    static double parse(String word) {
        return DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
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

    static double rounded(double number, int decimals) {
        double scale = Math.pow(10, decimals);
        return Math.rint(number * scale) / scale + 0.0;
    }

    static Vec3 rounded(Vec3 vector, int decimals) {
        return new Vec3(rounded(vector.x(), decimals), rounded(vector.y(), decimals), rounded(vector.z(), decimals));
    }
}
