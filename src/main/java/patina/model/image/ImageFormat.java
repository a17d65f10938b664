package patina.model.image;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;

/** The formats that Patina reads, known by their first bytes and never by a file's name. */
enum ImageFormat {
    PNG,
    JPEG,
    TGA,
    HDR;

    static final String REMEDY = "Export it as PNG, JPEG, TGA or HDR.";

    private static final int HEAD_LENGTH = 256;

    /** Over the first bytes, one character each. */
    private static final Map<String, String> REFUSED = Map.ofEntries(
            Map.entry("WebP", "RIFF....WEBP"),
            Map.entry("GIF", "GIF8[79]a"),
            Map.entry("BMP", "BM"),
            Map.entry("TIFF", "II[*+]\\x00|MM\\x00[*+]"),
            Map.entry("PSD", "8BPS"),
            Map.entry("DDS", "DDS "),
            Map.entry("KTX", "\\xabKTX 11"),
            Map.entry("KTX2", "\\xabKTX 20"),
            Map.entry("EXR", "v/1\\x01"),
            Map.entry("AVIF", "....ftypavi[fs]"),
            Map.entry("HEIF", "....ftyp(hei[cx]|mif1)"),
            Map.entry("JPEG XL", "\\xff\\x0a|....JXL "),
            Map.entry("JPEG 2000", "\\xff\\x4f\\xff\\x51|....jP  "),
            Map.entry("ICO", "\\x00\\x00\\x01\\x00"),
            Map.entry("QOI", "qoif"),
            Map.entry("PNM", "P[1-7Ff]\\s"),
            Map.entry("PIC", "S\\x80\\xf64"),
            Map.entry("XCF", "gimp xcf"),
            Map.entry("SVG", "(\\xef\\xbb\\xbf)?\\s*(<[?!].*)?<svg"));

    static ImageFormat of(byte[] bytes, Place place) throws FindingException {
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD_LENGTH), StandardCharsets.ISO_8859_1);
        for (ImageFormat format : values()) {
            if (starts(head, format.magic())) {
                return format;
            }
        }
        for (Map.Entry<String, String> other : REFUSED.entrySet()) {
            if (starts(head, other.getValue())) {
                throw new FindingException(
                        Code.UNSUPPORTED_FORMAT,
                        place,
                        "The image is " + other.getKey() + ", which Patina does not read. " + REMEDY);
            }
        }
        if (head.startsWith("version https://git-lfs")) {
            throw new FindingException(
                    Code.INVALID_IMAGE, place, "The file is a Git LFS pointer, not the image. Run `git lfs pull`.");
        }
        throw undecodable(place, bytes.length == 0 ? "the file is empty" : "its format is unknown");
    }

    static FindingException undecodable(Place place, @Nullable String reason) {
        return new FindingException(
                Code.INVALID_IMAGE, place, "The image cannot be decoded (" + reason + "). " + REMEDY);
    }

    private static boolean starts(String head, String magic) {
        return Pattern.compile(magic, Pattern.DOTALL).matcher(head).lookingAt();
    }

    private String magic() {
        return switch (this) {
            case PNG -> "\\x89PNG";
            case JPEG -> "\\xff\\xd8\\xff";
            // It has no signature: this is whether there is a palette, and a kind of image that agrees.
            case TGA -> ".(\\x00[\\x02\\x03\\x0a\\x0b]|\\x01[\\x01\\x09])";
            case HDR -> "#\\?(RADIANCE|RGBE)";
        };
    }
}
