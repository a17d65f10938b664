package patina.edit.texture;

import java.util.Arrays;
import java.util.Optional;
import patina.edit.Verdict;
import patina.edit.tool.Lens;
import patina.edit.tool.Modifiers;

/** The keys that slide and turn textures, by their names. Shift is coarse and Ctrl is fine. */
enum Nudge {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    PAGE_UP,
    PAGE_DOWN;

    static Optional<Nudge> ofKey(String name) {
        return Arrays.stream(values()).filter(key -> key.name().equals(name)).findFirst();
    }

    Verdict of(UvEdits edits, Modifiers held, Lens lens) {
        double tiles = held.shift() ? 1.0 / 4 : held.control() ? 1.0 / 128 : 1.0 / 16;
        double degrees = held.shift() ? 90 : held.control() ? 1 : 15;
        return switch (this) {
            case LEFT -> edits.slide(lens.right(), lens.up(), -tiles, 0);
            case RIGHT -> edits.slide(lens.right(), lens.up(), tiles, 0);
            case UP -> edits.slide(lens.right(), lens.up(), 0, tiles);
            case DOWN -> edits.slide(lens.right(), lens.up(), 0, -tiles);
            case PAGE_UP -> edits.turn(degrees);
            case PAGE_DOWN -> edits.turn(-degrees);
        };
    }
}
