package patina.ron;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import patina.Corpus;
import patina.fuzz.Damage;

class QuickReaderTest {
    private static final int ROUNDS = Integer.getInteger("patina.rounds", 60);

    /** Where the lexer's longest match differs from what a scan of plain tokens would take. */
    private static final List<String> PIECES =
            List.of(("( ) [ ] { } , , : : actors actors: Some None true inf NaN inff32 infinite a b r br é aé r#a"
                            + " r#\"x\"# b\"x\" b'x' 'x' \"x\" \"\\n"
                            + "\" \"\\q\" \"a\r\n"
                            + "b\" \" 0 -0 1 1. .5 -1.5 +2 1e3 1.5e-7 1.5e 1.5E3 1_0 0x1f 1u8 300u8 1.0f32 .. 1..2 ..=3 -"
                            + " 0.1234567890123456789 12345678901234567890 // /*c*/ /* / \n"
                            + " \t \r"
                            + " \u000b \u2028 \u00a0 \0 # #![enable(implicit_some)]")
                    .split(" "));

    @Test
    void agreesWithTheGrammarOnTheProjectsFilesWholeAndDamaged() throws IOException {
        for (String folder : List.of("src/test/resources/ron", "src/test/resources/fuzz/Ron")) {
            checkFilesIn(Path.of(folder), ROUNDS / 6);
        }
    }

    @Test
    void agreesWithTheGrammarOnTheCorpusWholeAndDamaged() throws IOException {
        checkFilesIn(Corpus.resolve("ron"), ROUNDS / 12);
    }

    private static void checkFilesIn(Path folder, int damaged) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(file -> file.toString().endsWith(".ron"))
                    .sorted()
                    .toList();
        }
        assertThat(files).isNotEmpty();
        Random random = new Random(1);
        for (Path file : files) {
            byte[] whole = Files.readAllBytes(file);
            for (int round = 0; round <= damaged; round++) {
                byte[] bytes = round == 0 ? whole : Damage.to(whole, random);
                BothReaders.requireAgreement(Texts.source(new String(bytes, StandardCharsets.UTF_8)));
            }
        }
    }

    @Test
    void readsUntidyTextItselfAndAgreesOnceATokenIsSlippedIn() {
        for (int seed = 0; seed < 3 * ROUNDS; seed++) {
            RandomRon values = new RandomRon(seed);
            Random random = new Random(seed);
            RonValue list = Ron.list(List.of(values.root(), values.root(), values.root()));
            String text =
                    values.untidy(Ron.struct("Scene").field("actors", list).build());
            BothReaders.requireAgreement(Texts.source(text));
            assertThat(BothReaders.isReadQuickly(Texts.source(text))).as(text).isTrue();
            for (int round = 0; round < 5; round++) {
                BothReaders.requireAgreement(Texts.source(new StringBuilder(text)
                        .insert(random.nextInt(text.length()), piece(random))
                        .toString()));
            }
        }
    }

    @Test
    void agreesOnAwkwardTokensSideBySide() {
        Random random = new Random(2);
        for (int round = 0; round < 100 * ROUNDS; round++) {
            String soup = Stream.generate(() -> piece(random))
                    .limit(1 + random.nextInt(3))
                    .collect(Collectors.joining(random.nextBoolean() ? "" : " "));
            List<String> frames = List.of(
                    "$",
                    "($)",
                    "($: 1)",
                    "(a: $)",
                    "{$: 1}",
                    "Some($)",
                    "(actors: [1, 2, 3, $])",
                    "(actors: $[1, 2], $)");
            BothReaders.requireAgreement(
                    Texts.source(frames.get(random.nextInt(frames.size())).replace("$", soup)));
        }
    }

    private static String piece(Random random) {
        return PIECES.get(random.nextInt(PIECES.size()));
    }

    @Test
    void numbersOfEveryLengthAreRoundedAsJavaRoundsThem() {
        Random random = new Random(3);
        for (int round = 0; round < 50 * ROUNDS; round++) {
            String digits = random.ints(2 + random.nextInt(22), 0, 10)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining());
            String number = (random.nextBoolean() ? "-" : "")
                    + new StringBuilder(digits).insert(random.nextInt(1, digits.length()), '.')
                    + (random.nextInt(4) == 0 ? "e" + random.nextInt(-330, 330) : "");
            RonCursor cursor = new RonCursor(number + ",", number.length() + 1);

            assertThat((Double) cursor.number()).as(number).isEqualTo(Double.valueOf(number));
        }
    }

    @Test
    void theDeepestNestingIsTheSameForBoth() {
        for (int depth = 127; depth <= 129; depth++) {
            BothReaders.requireAgreement(Texts.source("[".repeat(depth) + "]".repeat(depth)));
        }
    }
}
