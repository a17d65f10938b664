package patina.edit.brush;

import java.util.List;
import patina.scene.Brush;

/** What an operation makes of a brush, or why it does not. */
public sealed interface Shaped {
    /** Valid solids, and none when all of the brush is gone. */
    record Pieces(List<Brush> brushes) implements Shaped {}

    /** {@code reason} is in whole sentences, for the user. */
    record Refused(String reason) implements Shaped {}

    static Shaped of(Brush brush) {
        return new Pieces(List.of(brush));
    }
}
