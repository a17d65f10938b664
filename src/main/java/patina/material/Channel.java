package patina.material;

import java.util.Arrays;
import java.util.Optional;

/** One channel of a packed map. */
public enum Channel {
    RED(0),
    GREEN(1),
    BLUE(2),
    ALPHA(3);

    private final int index;

    Channel(int index) {
        this.index = index;
    }

    public static Optional<Channel> of(ParamValue value) {
        return Arrays.stream(values())
                .filter(channel -> channel.value().equals(value))
                .findFirst();
    }

    public ParamValue value() {
        return ParamValue.of(index);
    }
}
