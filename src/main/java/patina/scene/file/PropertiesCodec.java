package patina.scene.file;

import java.util.List;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.Span;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.scene.Properties;

/** Properties to and from RON. They are a list of tuples, since a map could not repeat a key. */
final class PropertiesCodec {
    private PropertiesCodec() {}

    static Properties decode(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "pairs");
        return fields.has("pairs")
                ? new Properties(fields.require("pairs", in.listOf(each -> pair(in, each))))
                : Properties.EMPTY;
    }

    private static Properties.Pair pair(Reading in, RonValue value) throws FindingException {
        if (value instanceof RonValue.Tuple tuple && tuple.items().size() == 2) {
            return new Properties.Pair(
                    in.text(tuple.items().get(0)), in.text(tuple.items().get(1)));
        }
        throw in.invalid(value, "Expected a key and its value here. Write (\"key\", \"value\").");
    }

    static RonValue encode(Properties properties) {
        return Ron.struct("Properties")
                .field(
                        "pairs",
                        Ron.list(properties.pairs().stream()
                                .map(pair -> new RonValue.Tuple(
                                        "", List.of(Ron.string(pair.key()), Ron.string(pair.value())), Span.NONE))
                                .toList()))
                .build();
    }
}
