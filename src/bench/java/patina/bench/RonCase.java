package patina.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import patina.asset.AssetId;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.scene.file.LevelFile;

/** The bytes of a level to one tree of values, beside Jackson's tree of the same data as JSON with no spaces. */
final class RonCase implements Case {
    @Override
    public void run(Bench bench) throws Exception {
        int brushes = bench.count(6_000, 600);
        byte[] ron = LevelFile.create(Projects.LEVEL, AssetId.derived(Projects.LEVEL, 0), Scenes.varied(brushes))
                .source()
                .encode();
        ObjectMapper jackson = new ObjectMapper();
        byte[] json = jackson.writeValueAsBytes(toJson(parse(ron)));
        if (jackson.readTree(json).get("actors").size() < brushes) {
            throw new IllegalStateException("The JSON lacks actors");
        }
        int rounds = bench.count(15, 3);
        double theirs =
                Timings.of(rounds, rounds, round -> jackson.readTree(json)).median();
        double ours = Timings.of(rounds, rounds, round -> parse(ron)).median();
        bench.row(
                String.format(Locale.ROOT, "RON to values, %,d brushes", brushes),
                Timings.show(ours) + " for " + Machine.megabytes(ron.length) + "; Jackson " + Timings.show(theirs)
                        + " for " + Machine.megabytes(json.length) + ": " + Timings.times(theirs / ours) + " its speed",
                "0.33x or better",
                ours <= 3 * theirs);
    }

    private static RonValue parse(byte[] bytes) throws FindingException {
        return Ron.parse(SourceText.decode(Projects.LEVEL, bytes));
    }

    /** Leaves out the names of structs, which only helps Jackson. */
    private static JsonNode toJson(RonValue value) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (value instanceof RonValue.Num number) {
            return number.integer() ? nodes.numberNode((long) number.value()) : nodes.numberNode(number.value());
        } else if (value instanceof RonValue.Bool flag) {
            return nodes.booleanNode(flag.value());
        } else if (value instanceof RonValue.Seq list) {
            return array(list.items());
        } else if (value instanceof RonValue.Tuple tuple) {
            return array(tuple.items());
        } else if (value instanceof RonValue.Struct struct) {
            return object(struct.fields());
        } else if (value instanceof RonValue.Dict map) {
            return object(map.entries());
        }
        return nodes.textNode(value instanceof RonValue.Str text ? text.value() : Reading.nameOf(value));
    }

    private static JsonNode array(List<RonValue> items) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        items.forEach(item -> array.add(toJson(item)));
        return array;
    }

    private static JsonNode object(List<RonValue.Entry> entries) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        entries.forEach(entry -> object.set(toJson(entry.key()).asText(), toJson(entry.value())));
        return object;
    }
}
