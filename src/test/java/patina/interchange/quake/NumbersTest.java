package patina.interchange.quake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @Test
    void decimalsOfAnyLengthAreReadAsJavaReadsThem() {
        Random random = new Random(60);
        for (int i = 0; i < 20_000; i++) {
            StringBuilder word = new StringBuilder();
            random.ints(1 + random.nextInt(19), 0, 10).forEach(word::append);
            if (random.nextBoolean()) {
                word.insert(random.nextInt(word.length() + 1), '.');
            }
            word.insert(0, new String[] {"", "-", "+"}[random.nextInt(3)]).append(i % 10 == 0 ? "e-3" : "");

            assertThat(Double.valueOf(Numbers.parse(word.toString())))
                    .as("%s", word)
                    .isEqualTo(Double.valueOf(word.toString()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", ".", "-.", "1.2.3", "1-2", "--1", "1,5", "1f", "0x10", "Infinity", "1e", "١"})
    void anythingElseIsNoNumber(String word) {
        assertThat(Numbers.parse(word)).isNaN();
    }
}
