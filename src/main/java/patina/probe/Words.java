package patina.probe;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import patina.geometry.Vec3;
import patina.material.LinearColor;

/** Writes values the same way in any locale. */
final class Words {
    private Words() {}

    /** Such as {@code schema-default}. */
    static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** To four significant digits. */
    static String number(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .round(new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }

    static String numbers(List<Double> values) {
        return values.size() == 1
                ? number(values.get(0))
                : values.stream().map(Words::number).collect(Collectors.joining(", ", "(", ")"));
    }

    static List<Double> listOf(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }

    static List<Double> listOf(LinearColor color) {
        return List.of(color.red(), color.green(), color.blue());
    }
}
