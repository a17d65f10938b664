package patina.edit.tool;

import java.math.BigDecimal;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import patina.geometry.Vec3;

/** Numbers as tools show them, the same in every locale. */
public final class Readout {
    private Readout() {}

    /** With no trailing zeros, and enough decimals for the finest grid. */
    public static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 1e5), 5)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String metres(double value) {
        return number(value) + " m";
    }

    /** Such as "2 × 0.5 × 4 m". */
    public static String size(Vec3 metres) {
        return number(metres.x()) + " × " + number(metres.y()) + " × " + metres(metres.z());
    }

    public static String axis(int axis) {
        return "XYZ".substring(axis, axis + 1);
    }

    /** The axes along which something has moved, such as "X 1.5 m  Z -2 m". */
    public static String offset(Vec3 metres) {
        String moved = IntStream.range(0, 3)
                .filter(axis -> metres.get(axis) != 0)
                .mapToObj(axis -> axis(axis) + " " + metres(metres.get(axis)))
                .collect(Collectors.joining("  "));
        return moved.isEmpty() ? metres(0) : moved;
    }
}
