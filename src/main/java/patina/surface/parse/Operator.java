package patina.surface.parse;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The binary operators. */
public enum Operator {
    MULTIPLY("*", Family.PRODUCT),
    DIVIDE("/", Family.PRODUCT),
    REMAINDER("%", Family.PRODUCT),
    ADD("+", Family.SUM),
    SUBTRACT("-", Family.SUM),
    SHIFT_LEFT("<<", Family.SHIFT),
    SHIFT_RIGHT(">>", Family.SHIFT),
    LESS("<", Family.COMPARISON),
    GREATER(">", Family.COMPARISON),
    LESS_EQUAL("<=", Family.COMPARISON),
    GREATER_EQUAL(">=", Family.COMPARISON),
    EQUAL("==", Family.COMPARISON),
    NOT_EQUAL("!=", Family.COMPARISON),
    AND("&", Family.BITS),
    OR("|", Family.BITS),
    XOR("^", Family.BITS),
    AND_THEN("&&", Family.LOGIC),
    OR_ELSE("||", Family.LOGIC);

    /** From the tightest binding to the loosest. */
    public enum Family {
        PRODUCT,
        SUM,
        SHIFT,
        COMPARISON,
        BITS,
        LOGIC
    }

    private static final Map<String, Operator> BY_SYMBOL =
            Arrays.stream(values()).collect(Collectors.toMap(Operator::symbol, operator -> operator));

    private final String symbol;
    private final Family family;

    Operator(String symbol, Family family) {
        this.symbol = symbol;
        this.family = family;
    }

    static Operator of(String symbol) {
        return Objects.requireNonNull(BY_SYMBOL.get(symbol));
    }

    public String symbol() {
        return symbol;
    }

    public Family family() {
        return family;
    }

    boolean bindsTighterThan(Operator other) {
        return family.compareTo(other.family) < 0;
    }

    /** Whether an operand may be the result of {@code inner} with no parentheses. WGSL orders only some operators. */
    boolean takesBare(Operator inner) {
        return switch (family) {
            case PRODUCT, SUM -> true;
            case SHIFT -> false;
            case COMPARISON -> inner.family != Family.COMPARISON;
            case BITS -> inner == this;
            case LOGIC -> inner == this || (inner.family != Family.LOGIC && inner.family != Family.BITS);
        };
    }
}
