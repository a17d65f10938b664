package patina.ron;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.ron.RonValue.Num;
import patina.ron.RonValue.Other;

/** Reads the numbers that the lexer has recognised, and spells numbers for the writer. */
final class NumberLiteral {
    /** Room for any double written out without an exponent. */
    private static final int MAX_LENGTH = 1000;
    /** A double holds every integer of this many digits exactly. */
    private static final int EXACT_DIGITS = 15;

    private static final double SMALLEST_PLAIN = 1e-9;
    private static final double LARGEST_PLAIN = 1e16;
    private static final Pattern INTEGER =
            Pattern.compile("([+-]?)(?:0b([01]+)|0o([0-7]+)|0x([0-9a-fA-F]+)|([0-9]+))(?:([iu])([0-9]+))?");
    private static final List<Integer> RADIXES = List.of(2, 8, 16, 10);
    private static final Pattern RANGE_BOUND = Pattern.compile("[^.=]+(?:\\.[^.=]+)?");

    private NumberLiteral() {}

    static Num read(String text, Span span) {
        checkLength(span);
        Num plain = readPlain(text, span);
        return plain != null ? plain : readAnyForm(text.substring(span.start(), span.end()), span);
    }

    static Other readRange(String text, Span span) {
        checkLength(span);
        String range = text.substring(span.start(), span.end());
        Matcher bound = RANGE_BOUND.matcher(range);
        while (bound.find()) {
            readInteger(bound.group().replace("_", ""), span);
        }
        return new Other("range", range, span);
    }

    private static void checkLength(Span span) {
        if (span.end() - span.start() > MAX_LENGTH) {
            throw new Refusal(
                    Code.LIMIT_EXCEEDED,
                    span,
                    "This number has more than " + MAX_LENGTH + " characters. Round it, or use an exponent.");
        }
    }

    /** Most numbers are short decimals: one division of two exact doubles rounds them correctly. */
    private static @Nullable Num readPlain(String text, Span span) {
        boolean negative = text.charAt(span.start()) == '-';
        boolean integer = true;
        int count = 0;
        double digits = 0;
        double divisor = 1;
        for (int i = span.start() + (negative ? 1 : 0); i < span.end(); i++) {
            char c = text.charAt(i);
            if (c == '.') {
                integer = false;
            } else if (c >= '0' && c <= '9' && count++ < EXACT_DIGITS) {
                digits = digits * 10 + (c - '0');
                divisor *= integer ? 1 : 10;
            } else {
                return null;
            }
        }
        return new Num((negative ? -digits : digits) / divisor, integer, span);
    }

    private static Num readAnyForm(String written, Span span) {
        String number = written.replace("_", "");
        Num integer = readInteger(number, span);
        if (integer != null) {
            return integer;
        }
        String javaForm = number.replace("f32", "").replace("f64", "").replace("inf", "Infinity");
        return new Num(Double.parseDouble(javaForm), false, span);
    }

    private static @Nullable Num readInteger(String number, Span span) {
        Matcher parts = INTEGER.matcher(number);
        if (!parts.matches()) {
            return null;
        }
        int form = 0;
        while (parts.group(form + 2) == null) {
            form++;
        }
        BigInteger value = new BigInteger(parts.group(1) + parts.group(form + 2), RADIXES.get(form));
        if (parts.group(6) != null) {
            boolean signed = parts.group(6).equals("i");
            BigInteger limit = BigInteger.ONE.shiftLeft(Integer.parseInt(parts.group(7)) - (signed ? 1 : 0));
            BigInteger least = signed ? limit.negate() : BigInteger.ZERO;
            if (value.compareTo(least) < 0 || value.compareTo(limit) >= 0) {
                throw new Refusal(
                        span,
                        "This number does not fit `" + parts.group(6) + parts.group(7) + "`, which runs from " + least
                                + " to " + limit.subtract(BigInteger.ONE) + ". Change the number or its suffix.");
            }
        }
        return new Num(value.doubleValue(), true, span);
    }

    /** Appends the shortest decimal that reads back as the same number. */
    static void spell(Num number, StringBuilder out) {
        double value = number.value();
        if (value == Math.rint(value) && Math.abs(value) < LARGEST_PLAIN) {
            out.append((long) value).append(number.integer() ? "" : ".0");
        } else {
            out.append(spellAny(number));
        }
    }

    private static String spellAny(Num number) {
        double value = number.value();
        double size = Math.abs(value);
        if (Double.isNaN(value)) {
            return "NaN";
        } else if (Double.isInfinite(value)) {
            return value > 0 ? "inf" : "-inf";
        } else if (value == Math.rint(value) && number.integer()) {
            return new BigDecimal(value).toPlainString();
        }
        // Double.toString gives other digits before Java 19 than after; Jackson's Schubfach is the same everywhere.
        String shortest = NumberOutput.toString(value, true);
        if (shortest.indexOf('E') < 0) {
            return shortest;
        }
        return size >= SMALLEST_PLAIN && size < LARGEST_PLAIN
                ? new BigDecimal(shortest).stripTrailingZeros().toPlainString()
                : shortest.replace('E', 'e');
    }
}
