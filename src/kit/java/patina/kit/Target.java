package patina.kit;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import patina.geometry.Vec3;

/**
 * Something to point at. It is looked for each time that it is used, and if it is not on screen the test fails with a
 * list of what is. A surface is found in the main viewport, in its present pose, at a pixel that nothing covers.
 */
public final class Target {
    private final String description;
    private final boolean inLevel;
    private final Function<OpenWindow, Point2D> finder;

    /** {@code finder} runs on the JavaFX thread, and gives a place on the screen. */
    private Target(String description, boolean inLevel, Function<OpenWindow, Point2D> finder) {
        this.description = description;
        this.inLevel = inLevel;
        this.finder = finder;
    }

    /** A slot of an actor's model, by the name that the inspector shows. It may be inside a placed prefab. */
    public static Target slot(String actor, String slot) {
        return surface(actor, "slot " + slot, name -> ("› " + name).endsWith("› slot " + slot));
    }

    /** A face of a brush, by its id, such as "3", or its side: top, bottom, left, right, front or back. */
    public static Target face(String actor, String face) {
        return surface(
                actor,
                "face " + face,
                name -> name.contains("face " + face + " (") || name.endsWith(" (" + face + ")"));
    }

    /** Any surface of the actor. */
    public static Target actor(String actor) {
        return surface(actor, "surface", name -> true);
    }

    private static Target surface(String actor, String wanted, Predicate<String> name) {
        return new Target(
                actor + " › " + wanted, true, window -> new SurfaceFinder(window.view()).surface(actor, wanted, name));
    }

    /** Where a point of the level is seen, whatever is in front of it. Metres, with Y up. */
    public static Target point(double x, double y, double z) {
        Vec3 point = new Vec3(x, y, z);
        return new Target(point.toString(), true, window -> new SurfaceFinder(window.view()).point(point));
    }

    /** The middle of the control or panel with that id, which is scrolled into sight. */
    public static Target control(String id) {
        return node(id, () -> Nodes.require(id));
    }

    /** The label, row, tile or button with exactly that text, inside the control or panel with that id. */
    public static Target label(String id, String text) {
        return node(id + " › " + text, () -> Nodes.requireLabel(id, text));
    }

    static Target node(String description, Supplier<Node> node) {
        return new Target(description, false, window -> Nodes.centreOf(Nodes.reveal(node.get())));
    }

    /** A fixed place on the screen, such as one that {@link Editor#locate} gave. */
    public static Target screen(Point2D place) {
        return new Target(place.toString(), false, window -> place);
    }

    /** That many pixels to the right of this target and below it. */
    public Target offset(double right, double down) {
        return new Target(
                description + " + (" + right + ", " + down + ")",
                inLevel,
                finder.andThen(place -> place.add(right, down)));
    }

    Point2D in(OpenWindow window) {
        return Fx.get(() -> finder.apply(window));
    }

    boolean isInLevel() {
        return inLevel;
    }

    @Override
    public String toString() {
        return description;
    }
}
