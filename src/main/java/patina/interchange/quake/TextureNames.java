package patina.interchange.quake;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import patina.asset.AssetPaths;
import patina.finding.Spelling;

/** What a texture's name says, and how it is spelt as a file. A name is untrusted text. */
public final class TextureNames {
    private static final Pattern TOOL = Pattern.compile(
            "(player|monster|weapon|full)?_?clip|trigger|aaatrigger|hint|hintskip|\\*?(water|slime|lava)?skip|origin|null|nodraw|caulk|areaportal");
    private static final Pattern UNDRAWN = Pattern.compile("hintskip|\\*?(water|slime|lava)?skip|null|nodraw|caulk");

    private static final Pattern LAMP = Pattern.compile("light|(^|[^a-z])lit");
    private static final Pattern ONE_WORD = Pattern.compile("(?!//|[;\"]|[\\[(]$)[^\\x00-\\x20\\u00a0\\ufeff]+");

    private static final int LONGEST_STEM = 48;

    private TextureNames() {}

    /** What names share when Quake takes them for one. */
    public static String folded(String name) {
        return Spelling.folded(name);
    }

    /** A file name without an extension, which is safe on every system and cannot leave its folder. */
    public static String stem(String name) {
        String safe = Normalizer.normalize(spelt(name), Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}_{}!~#+-]", "_")
                .codePoints()
                .limit(LONGEST_STEM)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        return safe.isEmpty() || AssetPaths.isDeviceName(safe) ? safe + "_" : safe;
    }

    /** The name that a material or an image has in a map, when no import has given it one. */
    public static String ofStem(String stem) {
        return stem.replaceFirst("(?i)^star_", "*")
                .replaceFirst("(?i)^plus_", "+")
                .replaceAll("[\\s\"]", "_");
    }

    /** The folded paths, without an extension, that a texture's image may have. The likeliest is first. */
    public static List<String> imageNames(String name) {
        String path = folded(name).replace('\\', '/');
        return Stream.of(path, AssetPaths.fileName(path))
                .flatMap(each -> Stream.of(spelt(each), spelt(each) + "_fbr", each.replace('*', '#'), each))
                .distinct()
                .toList();
    }

    private static String spelt(String name) {
        return name.replace("*", "star_").replace("+", "plus_");
    }

    static boolean isOneWord(String name) {
        return ONE_WORD.matcher(name).matches();
    }

    /** Whether it instructs the compiler or the game, and is not seen in play. */
    static boolean isTool(String name) {
        return TOOL.matcher(last(name)).matches();
    }

    /** Whether it is the kind of tool texture that takes single faces of a visible brush out of the picture. */
    static boolean isUndrawn(String name) {
        return UNDRAWN.matcher(last(name)).matches();
    }

    static boolean isSky(String name) {
        return last(name).startsWith("sky");
    }

    public static boolean isCutout(String name) {
        return last(name).startsWith("{");
    }

    static boolean isLiquid(String name) {
        return last(name).startsWith("*");
    }

    static boolean isLamp(String name) {
        return LAMP.matcher(last(name)).find();
    }

    private static String last(String name) {
        return AssetPaths.fileName(name).toLowerCase(Locale.ROOT);
    }
}
