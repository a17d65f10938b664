package patina.material;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The type of a parameter. */
public enum ParamKind {
    FLOAT(1, "one number, such as 0.5"),
    VEC2(2, "two numbers, such as (1.0, 1.0)"),
    VEC3(3, "three numbers, such as (0.0, 1.0, 0.0)"),
    VEC4(4, "four numbers, such as (0.0, 0.0, 0.0, 1.0)"),
    COLOR(4, "a linear colour, such as (0.5, 0.2, 0.1, 1.0)"),
    /** A {@link Channel}, held as its index. */
    CHANNEL(1, "Red, Green, Blue or Alpha"),
    /** Held as 0 or 1. */
    SWITCH(1, "true or false"),
    /** A {@link Compare}, held as its bits. */
    COMPARE(1, "Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual or Always");

    private final int size;
    private final String example;

    ParamKind(int size, String example) {
        this.size = size;
        this.example = example;
    }

    String example() {
        return example;
    }

    ParamValue neutral() {
        return new ParamValue(Collections.nCopies(size, this == COLOR ? 1.0 : 0.0));
    }

    /** The value as this kind takes it, if it does. A colour typed without alpha is opaque. */
    public Optional<ParamValue> accept(ParamValue value) {
        if (this == CHANNEL) {
            return Channel.of(value).map(Channel::value);
        }
        if (this == COMPARE) {
            return Compare.of(value).map(Compare::value);
        }
        if (this == SWITCH) {
            return Optional.of(value).filter(List.of(ParamValue.of(0), ParamValue.of(1))::contains);
        }
        if (this == COLOR && value.numbers().size() == 3) {
            return Optional.of(ParamValue.of(value.get(0), value.get(1), value.get(2), 1));
        }
        return value.numbers().size() == size ? Optional.of(value) : Optional.empty();
    }
}
