package patina.interchange.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.ConflictMarkers;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;

/** Parses a glTF's JSON within the limits, and replaces URIs in it. */
final class GltfJson {
    private static final int EXCERPT_BYTES = 400;
    /** Where Jackson's messages turn from the text to Jackson's own settings. */
    private static final Pattern PARSER_ADVICE = Pattern.compile(
            "(: enable `| \\(for \\w+ starting at| \\(start marker| \\(not recognized as).*", Pattern.DOTALL);

    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(GltfLimits.JSON_DEPTH)
                    .maxTokenCount(GltfLimits.JSON_TOKENS)
                    // A data URI is as long as the memory limit allows.
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private GltfJson() {}

    static GltfValue parse(byte[] json, String name) throws FindingException {
        Place place = Place.inFile(name);
        if (prefix(json, EXCERPT_BYTES).startsWith("version https://git-lfs")) {
            throw new FindingException(
                    Code.INVALID_MODEL, place, "The file is a Git LFS pointer, not the model. Run `git lfs pull`.");
        }
        try (JsonParser parser = JSON.createParser(json)) {
            GltfValue root =
                    GltfValue.root(parser.nextToken() == null ? MissingNode.getInstance() : tree(parser), place);
            if (!root.isPresent()) {
                throw root.invalid("is empty");
            }
            return root;
        } catch (StreamConstraintsException tooMuch) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    place,
                    String.format(
                            Locale.ROOT,
                            "The model's JSON is past a limit: %,d tokens, %d levels of nesting, or the length of a"
                                    + " number or key. Export it without custom data, or split it into several files.",
                            GltfLimits.JSON_TOKENS,
                            GltfLimits.JSON_DEPTH));
        } catch (JsonProcessingException broken) {
            Optional<Finding> conflict = ConflictMarkers.in(SourceText.of(name, prefix(json, json.length)));
            if (conflict.isPresent()) {
                throw new FindingException(conflict.get());
            }
            String cause = broken instanceof JsonEOFException
                    ? "the text ends too early"
                    : PARSER_ADVICE.matcher(broken.getOriginalMessage()).replaceFirst("");
            throw new FindingException(
                    Code.INVALID_MODEL,
                    placeOf(broken.getLocation(), json, name),
                    "The file is not valid glTF JSON: " + GltfValue.label(cause)
                            + ". Correct the text here, or export the model again.");
        } catch (IOException impossible) {
            throw new UncheckedIOException("An array cannot fail to be read", impossible);
        }
    }

    /** The value at the present token. An ObjectMapper would do, but making one is a tenth of opening a large project. */
    private static JsonNode tree(JsonParser parser) throws IOException {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = nodes.objectNode();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    object.set(key, tree(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = nodes.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(tree(parser));
                }
                yield array;
            }
            case VALUE_STRING -> nodes.textNode(parser.getText());
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.INT
                        ? nodes.numberNode(parser.getIntValue())
                        : nodes.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> nodes.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
            default -> nodes.nullNode();
        };
    }

    private static Place placeOf(@Nullable JsonLocation location, byte[] json, String name) {
        if (location == null || location.getByteOffset() < 0) {
            return Place.inFile(name);
        }
        String text = prefix(json, location.getByteOffset() + EXCERPT_BYTES);
        int offset = prefix(json, location.getByteOffset()).length();
        // A binary file has no lines to show.
        return text.indexOf(0) >= 0
                ? Place.inFile(name)
                : SourceText.of(name, text).placeOf(new Span(offset, offset));
    }

    private static String prefix(byte[] json, long length) {
        return new String(json, 0, (int) Math.min(json.length, length), StandardCharsets.UTF_8);
    }

    /** JSON that {@link #parse} accepted, with some URIs of buffers and images replaced and every other byte kept. */
    static byte[] withUris(byte[] json, Map<String, String> replacements) {
        ByteArrayOutputStream edited = new ByteArrayOutputStream(json.length);
        int copied = 0;
        try (JsonParser parser = JSON.createParser(json)) {
            do {
                if (parser.nextToken() == JsonToken.VALUE_STRING
                        && isSideUri(parser.getParsingContext())
                        && replacements.containsKey(parser.getText())) {
                    edited.write(
                            json, copied, (int) parser.currentTokenLocation().getByteOffset() - copied);
                    edited.write('"');
                    edited.write(JsonStringEncoder.getInstance().quoteAsUTF8(replacements.get(parser.getText())));
                    edited.write('"');
                    copied = (int) parser.currentLocation().getByteOffset();
                }
            } while (!parser.getParsingContext().inRoot());
        } catch (IOException impossible) {
            throw new UncheckedIOException("The same text was parsed before", impossible);
        }
        edited.write(json, copied, json.length - copied);
        return edited.toByteArray();
    }

    private static boolean isSideUri(JsonStreamContext context) {
        return context.getNestingDepth() == 3
                && "uri".equals(context.getCurrentName())
                && GltfFile.LISTS_WITH_URIS.contains(
                        context.getParent().getParent().getCurrentName());
    }
}
