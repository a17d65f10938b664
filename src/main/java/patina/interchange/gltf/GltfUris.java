package patina.interchange.gltf;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import patina.asset.AssetPaths;
import patina.finding.FindingException;

/** The URIs of buffers and images, as exporters really write them. */
final class GltfUris {
    /** A scheme, a drive letter, or a path from the root of a disk or of the network. */
    private static final Pattern ABSOLUTE = Pattern.compile("\\s*([A-Za-z][A-Za-z0-9+.-]*:|[/\\\\])");

    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    private GltfUris() {}

    static boolean isData(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, "data:".length());
    }

    static byte[] data(GltfValue uri) throws FindingException {
        String text = uri.text();
        int comma = text.indexOf(',');
        if (!text.regionMatches(true, comma - ";base64".length(), ";base64", 0, ";base64".length())) {
            throw uri.invalid("is a data URI that is not base64");
        }
        try {
            String payload = text.substring(comma + 1);
            return Base64.getMimeDecoder().decode(payload.indexOf('%') < 0 ? payload : decode(payload));
        } catch (IllegalArgumentException broken) {
            throw uri.invalid("holds damaged base64");
        }
    }

    static boolean isAbsolute(String uri) {
        return Stream.of(uri, decode(uri))
                .flatMap(path -> Stream.of(path, AssetPaths.tidy(path)))
                .anyMatch(path -> ABSOLUTE.matcher(path).lookingAt());
    }

    /** Undoes percent-encoding. A plus, and a percent sign that starts no escape, stand for themselves. */
    static String decode(String uri) {
        return ESCAPES.matcher(uri)
                .replaceAll(run -> Matcher.quoteReplacement(
                        new String(HexFormat.of().withPrefix("%").parseHex(run.group()), StandardCharsets.UTF_8)));
    }

    static String encode(String fileName) {
        return URLEncoder.encode(fileName, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
