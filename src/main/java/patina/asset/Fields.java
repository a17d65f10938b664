package patina.asset;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.ron.Ron;
import patina.ron.RonValue;

/** The fields of one struct in a file. {@code Some(x)} reads as {@code x}, and {@code None} as left out. */
public final class Fields {
    private final Reading reading;
    private final RonValue struct;
    private final Map<String, RonValue> values;

    Fields(Reading reading, RonValue struct, Map<String, RonValue> values) {
        this.reading = reading;
        this.struct = struct;
        this.values = values;
    }

    private @Nullable RonValue raw(String name) {
        return Ron.given(values.get(name));
    }

    public boolean has(String name) {
        return raw(name) != null;
    }

    /** Empty when the field is left out, or bad, which is reported. */
    public <T> Optional<T> find(String name, Decoder<T> decoder) {
        RonValue value = raw(name);
        return value == null ? Optional.empty() : reading.attempt(value, decoder);
    }

    public <T> T get(String name, Decoder<T> decoder, T fallback) {
        return find(name, decoder).orElse(fallback);
    }

    public <T> T require(String name, Decoder<T> decoder) throws FindingException {
        RonValue value = raw(name);
        if (value == null) {
            throw new FindingException(
                    Code.MISSING_FIELD, reading.placeOf(struct), "The field `" + name + "` is missing here. Add it.");
        }
        return decoder.decode(value);
    }
}
