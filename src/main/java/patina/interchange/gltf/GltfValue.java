package patina.interchange.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.Digest;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;

/** One value of a glTF's JSON, perhaps absent. Every getter checks the type, and names the value when it is wrong. */
final class GltfValue {
    private static final int LABEL_LENGTH = 120;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}]");

    private final JsonNode json;
    private final @Nullable GltfValue parent;
    private final String key;
    private final int index;
    private final Place place;

    private GltfValue(JsonNode json, @Nullable GltfValue parent, String key, int index, Place place) {
        this.json = json;
        this.parent = parent;
        this.key = key;
        this.index = index;
        this.place = place;
    }

    static GltfValue root(JsonNode json, Place place) {
        return new GltfValue(json, null, "", -1, place);
    }

    /** Some exporters write null for what they leave out. */
    boolean isPresent() {
        return !json.isMissingNode() && !json.isNull();
    }

    /** This value's position in its list. */
    int index() {
        return index;
    }

    GltfValue get(String field) throws FindingException {
        expect(!isPresent() || json.isObject(), "an object");
        return new GltfValue(json.path(field), this, field, -1, place);
    }

    GltfValue extension(String name) throws FindingException {
        return get("extensions").get(name);
    }

    /** Empty when absent. */
    List<GltfValue> items() throws FindingException {
        return IntStream.range(0, size()).mapToObj(this::item).toList();
    }

    int size() throws FindingException {
        expect(!isPresent() || json.isArray(), "a list");
        return json.size();
    }

    GltfValue item(int position) {
        return new GltfValue(json.path(position), this, "", position, place);
    }

    /** The item of a top-level list, such as {@code accessors}, whose index this value is. */
    GltfValue follow(String listName) throws FindingException {
        GltfValue root = this;
        while (root.parent != null) {
            root = root.parent;
        }
        GltfValue list = root.get(listName);
        int position = count();
        if (position >= list.size()) {
            throw invalid("points at " + listName + "[" + position + "], which the file does not have");
        }
        return list.item(position);
    }

    int count() throws FindingException {
        expect(
                json.canConvertToExactIntegral() && json.canConvertToInt() && json.intValue() >= 0,
                "a whole number from 0 to " + Integer.MAX_VALUE);
        return json.intValue();
    }

    int count(int fallback) throws FindingException {
        return isPresent() ? count() : fallback;
    }

    double number(double fallback) throws FindingException {
        return isPresent() ? number() : fallback;
    }

    private double number() throws FindingException {
        expect(json.isNumber() && Float.isFinite(json.floatValue()), "a finite number");
        return json.doubleValue();
    }

    /** As many numbers as the fallback has. */
    double[] numbers(double... fallback) throws FindingException {
        if (!isPresent()) {
            return fallback;
        }
        expect(size() == fallback.length, "a list of " + fallback.length + " numbers");
        double[] numbers = new double[fallback.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = item(i).number();
        }
        return numbers;
    }

    boolean flag() throws FindingException {
        expect(!isPresent() || json.isBoolean(), "true or false");
        return json.booleanValue();
    }

    String text() throws FindingException {
        expect(json.isTextual(), "text");
        return json.textValue();
    }

    String text(String fallback) throws FindingException {
        return isPresent() ? text() : fallback;
    }

    /** This object's name, fit for a list; empty when it has none. */
    String name() {
        JsonNode name = json.path("name");
        return name.isTextual() ? label(name.textValue()) : "";
    }

    /** The id in this object's {@code extras}, which may hold anything; empty when there is none. */
    String sourceId() {
        return Stream.of("patina_id", "id", "uuid", "guid")
                .map(json.path("extras")::path)
                .filter(id -> id.isTextual() || id.isIntegralNumber())
                .map(JsonNode::asText)
                .map(id -> id.equals(label(id)) ? id : Digest.of(id))
                .findFirst()
                .orElse("");
    }

    /** Text from the file as one short line. */
    static String label(String text) {
        String head = text.substring(0, Math.min(text.length(), LABEL_LENGTH));
        return Normalizer.normalize(CONTROL.matcher(head).replaceAll(" "), Normalizer.Form.NFC)
                .strip();
    }

    /** Such as {@code meshes[2].primitives[0].indices}. */
    String path() {
        if (parent == null) {
            return "";
        }
        String above = parent.path();
        return index >= 0 ? above + "[" + index + "]" : above.isEmpty() ? key : above + "." + key;
    }

    /** The name in quotes, or else the path. */
    String describe() {
        return name().isEmpty() ? "`" + path() + "`" : "\"" + name() + "\"";
    }

    /** {@code fault} continues a sentence that starts with this value's path. */
    FindingException invalid(String fault) {
        return new FindingException(
                Code.INVALID_MODEL,
                place,
                (parent == null ? "The file" : "`" + path() + "`") + " " + fault + ". Export the model again.");
    }

    private void expect(boolean holds, String expected) throws FindingException {
        if (!holds) {
            throw invalid(isPresent() ? "must be " + expected : "is missing");
        }
    }
}
