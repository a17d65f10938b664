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
import com.fasterxml.jackson.databind.ObjectMapper;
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

    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(GltfLimits.JSON_DEPTH)
                    .maxTokenCount(GltfLimits.JSON_TOKENS)
                    // A data URI is as long as the memory limit allows.
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build());

    private GltfJson() {}

    static GltfValue parse(byte[] json, String name) throws FindingException {
        Place place = Place.inFile(name);
        if (prefix(json, EXCERPT_BYTES).startsWith("version https://git-lfs")) {
            throw new FindingException(
                    Code.INVALID_MODEL, place, "The file is a Git LFS pointer, not the model. Run `git lfs pull`.");
        }
        try {
            GltfValue root = GltfValue.root(MAPPER.readTree(json), place);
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
        try (JsonParser parser = MAPPER.createParser(json)) {
            do {
                if (parser.nextToken() == JsonToken.VALUE_STRING
                        && isSideUri(parser.getParsingContext())
                        && replacements.containsKey(parser.getText())) {
                    edited.write(
                            json, copied, (int) parser.currentTokenLocation().getByteOffset() - copied);
                    edited.write(MAPPER.writeValueAsBytes(replacements.get(parser.getText())));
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
