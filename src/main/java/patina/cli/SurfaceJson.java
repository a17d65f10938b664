package patina.cli;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.finding.Spelling;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.render.EvaluatorInput;
import patina.render.EvaluatorOutput;
import patina.surface.Evaluator;

/** The inputs that {@code check-surface --run} reads, and the outputs that it writes. */
final class SurfaceJson {
    /** Bytes. */
    private static final long MAX_SIZE = 64L << 20;

    private static final List<String> SET_FIELDS = List.of("uv0", "world_position", "world_normal", "lanes", "samples");

    private final String file;

    private SurfaceJson(String file) {
        this.file = file;
    }

    static List<EvaluatorInput> readInputs(String file) throws FindingException {
        SurfaceJson reader = new SurfaceJson(file);
        JsonNode sets = reader.parse().path("sets");
        if (!sets.isArray()) {
            throw reader.invalid("The file has no list `sets`. Write {\"sets\": [{\"uv0\": [0.5, 0.5]}]}.");
        }
        List<EvaluatorInput> inputs = new ArrayList<>();
        for (JsonNode set : sets) {
            inputs.add(reader.input(set, "sets[" + inputs.size() + "]"));
        }
        return inputs;
    }

    private JsonNode parse() throws FindingException {
        if (Path.of(file).toFile().length() > MAX_SIZE) {
            throw invalid("The inputs are larger than 64 MiB. Run fewer sets at a time.");
        }
        SourceText source;
        try {
            source = Disk.readText(Path.of(file), file);
        } catch (FindingException unreadable) {
            throw new FindingException(
                    Code.USAGE,
                    unreadable.finding().place(),
                    unreadable.finding().message());
        }
        try {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(source.text());
        } catch (JsonProcessingException broken) {
            JsonLocation location = broken.getLocation();
            int at = location == null
                    ? -1
                    : (int) Math.min(location.getCharOffset(), source.text().length());
            throw new FindingException(
                    Code.USAGE,
                    source.placeOf(new Span(at, at)),
                    "The inputs are not valid JSON here. Check the commas, brackets and quotes.");
        }
    }

    private EvaluatorInput input(JsonNode set, String where) throws FindingException {
        if (!set.isObject()) {
            throw invalid("`" + where + "` must be an object with " + String.join(", ", SET_FIELDS) + ".");
        }
        for (Map.Entry<String, JsonNode> field : set.properties()) {
            if (!SET_FIELDS.contains(field.getKey())
                    && Spelling.nearest(field.getKey(), SET_FIELDS).isPresent()) {
                throw invalid("`" + where + "` has no field `" + field.getKey() + "`. "
                        + Spelling.hint(field.getKey(), SET_FIELDS));
            }
        }
        return new EvaluatorInput(
                set.has("uv0") ? vector(set.get("uv0"), 2, where + ".uv0") : ParamValue.of(0, 0),
                point(set, "world_position", where, Vec3.ZERO),
                point(set, "world_normal", where, Vec3.Y),
                vectors(set.path("lanes"), Evaluator.LANES, where + ".lanes"),
                vectors(set.path("samples"), Evaluator.SAMPLES, where + ".samples"));
    }

    private Vec3 point(JsonNode set, String field, String where, Vec3 fallback) throws FindingException {
        if (!set.has(field)) {
            return fallback;
        }
        ParamValue xyz = vector(set.get(field), 3, where + "." + field);
        return new Vec3(xyz.get(0), xyz.get(1), xyz.get(2));
    }

    private List<ParamValue> vectors(JsonNode list, int most, String where) throws FindingException {
        if (!list.isMissingNode() && (!list.isArray() || list.size() > most)) {
            throw invalid("`" + where + "` must be a list of up to " + most + " lists of 4 numbers.");
        }
        List<ParamValue> vectors = new ArrayList<>();
        for (JsonNode each : list) {
            vectors.add(vector(each, 4, where + "[" + vectors.size() + "]"));
        }
        return vectors;
    }

    private ParamValue vector(JsonNode list, int size, String where) throws FindingException {
        if (!list.isArray()
                || list.size() != size
                || !IntStream.range(0, size)
                        .mapToObj(list::get)
                        .allMatch(number -> number.isNumber() && Float.isFinite(number.floatValue()))) {
            throw invalid("`" + where + "` must be a list of " + size + " numbers that fit an f32.");
        }
        return ParamValue.of(IntStream.range(0, size)
                .mapToDouble(index -> list.get(index).doubleValue())
                .toArray());
    }

    private FindingException invalid(String message) {
        return new FindingException(Code.USAGE, Place.inFile(file), message);
    }

    /** A number that is not finite is written as text, since JSON has none. */
    static ObjectNode toJson(EvaluatorOutput surface) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        surface.baseColor().forEach(json.putArray("base_color")::add);
        surface.normalTs().forEach(json.putArray("normal_ts")::add);
        surface.emissive().forEach(json.putArray("emissive")::add);
        return json.put("metallic", surface.metallic())
                .put("perceptual_roughness", surface.perceptualRoughness())
                .put("reflectance", surface.reflectance())
                .put("occlusion", surface.occlusion())
                .put("model", surface.model());
    }
}
