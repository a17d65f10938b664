package patina.ui.settings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javafx.geometry.Rectangle2D;
import org.pcollections.HashTreePMap;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.ron.Ron;
import patina.ron.RonValue;

/**
 * The window as it was left. Lengths are in JavaFX's pixels, which a screen's scale does not change.
 *
 * @param bounds while it was not maximised; empty until it has been so
 * @param sizes of the panels beside dividers, by name
 * @param choices the tab in front and the like, by name
 */
public record WindowLayout(
        Optional<Rectangle2D> bounds, boolean maximised, Map<String, Double> sizes, Map<String, String> choices) {
    public static final WindowLayout DEFAULT = new WindowLayout(Optional.empty(), true, Map.of(), Map.of());

    private static final double LONGEST = 100_000;

    /** {@code layout.ron}. */
    static final Format<WindowLayout> FORMAT = new Format<>() {
        @Override
        public WindowLayout fallback() {
            return DEFAULT;
        }

        @Override
        public WindowLayout read(Reading in, RonValue root) throws FindingException {
            Fields fields = in.fields(root, "bounds", "maximised", "sizes", "choices");
            return new WindowLayout(
                    fields.find("bounds", value -> in.numbers(value, 4, 4))
                            .filter(box -> box[2] > 0 && box[3] > 0)
                            .map(box -> new Rectangle2D(box[0], box[1], box[2], box[3])),
                    fields.get("maximised", in::flag, true),
                    fields.get("sizes", in.mapOf(in.numberIn(0, LONGEST)), Map.of()),
                    fields.get("choices", in.mapOf(in::text), Map.of()));
        }

        @Override
        public RonValue write(WindowLayout value) {
            return Ron.struct("")
                    .optional(
                            "bounds",
                            value.bounds()
                                    .map(box ->
                                            Ron.numbers(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight()))
                                    .orElse(null))
                    .field("maximised", Ron.bool(value.maximised()))
                    .optional("sizes", Encode.map(new TreeMap<>(value.sizes()), Ron::number))
                    .optional("choices", Encode.map(new TreeMap<>(value.choices()), Ron::string))
                    .build();
        }
    };

    public WindowLayout withWindow(Optional<Rectangle2D> newBounds, boolean isMaximised) {
        return new WindowLayout(newBounds, isMaximised, sizes, choices);
    }

    public WindowLayout withSize(String panel, double pixels) {
        return new WindowLayout(bounds, maximised, HashTreePMap.from(sizes).plus(panel, pixels), choices);
    }

    public WindowLayout withChoice(String name, String choice) {
        return new WindowLayout(
                bounds, maximised, sizes, HashTreePMap.from(choices).plus(name, choice));
    }

    /**
     * The bounds, moved and cut to lie wholly on the screen that has most of them.
     *
     * @param screens the primary one first, which takes a window that is on none
     */
    public Optional<Rectangle2D> boundsOn(List<Rectangle2D> screens) {
        return bounds.map(box -> {
            Rectangle2D screen = screens.stream()
                    .reduce((best, other) -> overlap(box, other) > overlap(box, best) ? other : best)
                    .orElse(box);
            double width = Math.min(box.getWidth(), screen.getWidth());
            double height = Math.min(box.getHeight(), screen.getHeight());
            return new Rectangle2D(
                    Math.max(screen.getMinX(), Math.min(box.getMinX(), screen.getMaxX() - width)),
                    Math.max(screen.getMinY(), Math.min(box.getMinY(), screen.getMaxY() - height)),
                    width,
                    height);
        });
    }

    private static double overlap(Rectangle2D a, Rectangle2D b) {
        return Math.max(0, Math.min(a.getMaxX(), b.getMaxX()) - Math.max(a.getMinX(), b.getMinX()))
                * Math.max(0, Math.min(a.getMaxY(), b.getMaxY()) - Math.max(a.getMinY(), b.getMinY()));
    }
}
