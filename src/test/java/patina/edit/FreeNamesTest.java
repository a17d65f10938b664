package patina.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import patina.scene.Scene;

class FreeNamesTest {
    @Test
    void aTakenNameCountsOnFromItsOwnNumber() {
        FreeNames names = new FreeNames(Scene.EMPTY);
        Stream.of("Brush 1022", "Brush 1023", "Wall").forEach(names::take);

        assertThat(Stream.of("Brush 1022", "Brush 1022", "Wall", "Wall", "Brush 5")
                        .map(names::take))
                .containsExactly("Brush 1024", "Brush 1025", "Wall 2", "Wall 3", "Brush 5");
    }
}
