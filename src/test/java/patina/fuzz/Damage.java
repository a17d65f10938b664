package patina.fuzz;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Seeded changes to a file: blind ones, and ones to whole words and numbers, which get past the syntax. */
public final class Damage {
    public static final Path SEEDS = Path.of("src/test/resources/fuzz");

    private static final Pattern WORD = Pattern.compile("\"[^\"\\n]*+\"|-?[\\w.]++");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?\\d[\\d.]*+(?!\\w)");
    private static final List<String> NUMBERS =
            List.of("0", "-1", "0.5", "1e-30", "1e30", "3e38", "1e11", "512", "65536", "2147483647", "-2147483648");

    private Damage() {}

    public static byte[] to(byte[] file, Random random) {
        StringBuilder text = new StringBuilder(new String(file, StandardCharsets.ISO_8859_1));
        for (int left = random.nextInt(1, 4); left > 0 && !text.isEmpty(); left--) {
            int at = random.nextInt(text.length());
            int end = Math.min(text.length(), at + random.nextInt(1, 40));
            switch (random.nextInt(12)) {
                case 0 -> text.setLength(at);
                case 1 -> text.setCharAt(at, (char) random.nextInt(256));
                case 2 -> text.delete(at, end);
                case 3 -> text.insert(at, text.substring(at, end));
                case 4, 5, 6 ->
                    replace(
                            text,
                            WORD,
                            WORD.matcher(text).results().map(MatchResult::group).toList(),
                            random);
                default -> replace(text, NUMBER, NUMBERS, random);
            }
        }
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void replace(StringBuilder text, Pattern what, List<String> choices, Random random) {
        List<MatchResult> places = what.matcher(text).results().toList();
        if (!places.isEmpty()) {
            MatchResult place = places.get(random.nextInt(places.size()));
            text.replace(place.start(), place.end(), choices.get(random.nextInt(choices.size())));
        }
    }
}
