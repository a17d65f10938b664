package patina.project.exchange;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import patina.asset.AssetPaths;

/**
 * What the file name of an image says about it, such as {@code Rock058_1K-JPG_NormalGL.jpg}.
 *
 * @param prefix what stands in front of the role, without resolution and format; may be empty
 */
record MapName(String prefix, Role role) {
    /** Words end at punctuation, and where a capital follows a small letter or a digit. */
    private static final Pattern WORD = Pattern.compile(
            "\\d+[kK](?!\\p{Ll})|[\\p{L}\\p{M}\\p{N}](?:(?!(?<=[\\p{Ll}\\d])\\p{Lu})[\\p{L}\\p{M}\\p{N}])*");

    private static final Pattern NOISE =
            Pattern.compile("(?i)\\d+k|256|512|1024|2048|4096|8192|jpe?g|png|tga|map|raw|srgb");
    private static final int MOST_WORDS = 4;

    enum Role {
        COLOR("color colour col basecolor basecolour albedo diffuse diff"),
        NORMAL("normal normals nor nrm norm normalgl norgl normalopengl normalogl"),
        NORMAL_DIRECTX("normaldx nordx normaldirectx"),
        ROUGHNESS("roughness rough rgh"),
        METALLIC("metallic metalness metal metalic"),
        OCCLUSION("ao occlusion ambientocclusion mixedao"),
        /** Occlusion, roughness and metallic in red, green and blue. */
        PACKED("orm arm occlusionroughnessmetallic"),
        METALLIC_ROUGHNESS("metallicroughness"),
        EMISSIVE("emissive emission emit"),
        /** Part of a set, with no slot in the standard shader. */
        UNUSED("height displacement disp bump opacity alpha specular spec gloss glossiness");

        private final String words;

        Role(String words) {
            this.words = " " + words + " ";
        }
    }

    static Optional<MapName> of(String fileName) {
        String stem = AssetPaths.stem(fileName);
        List<MatchResult> words = WORD.matcher(stem)
                .results()
                .filter(word -> !NOISE.matcher(word.group()).matches())
                .toList();
        for (int first = Math.max(0, words.size() - MOST_WORDS); first < words.size(); first++) {
            String ending = words.stream().skip(first).map(MatchResult::group).collect(Collectors.joining());
            for (Role role : Role.values()) {
                if (role.words.contains(" " + ending.toLowerCase(Locale.ROOT) + " ")) {
                    return Optional.of(new MapName(
                            first == 0
                                    ? ""
                                    : stem.substring(0, words.get(first - 1).end()),
                            role));
                }
            }
        }
        return Optional.empty();
    }
}
