package patina.kit;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import patina.edit.Surfaces;
import patina.edit.pick.Hit;
import patina.geometry.Vec3;
import patina.scene.Actor;
import patina.scene.SceneBounds;
import patina.scene.SurfaceId;
import patina.ui.ProjectView;
import patina.ui.session.Session;
import patina.ui.viewport.Panes;
import patina.ui.viewport.Viewport;

/** Finds where things of the level are on screen, by asking the editor's own picking. JavaFX thread only. */
final class SurfaceFinder {
    /** Rays along each side of the actor's outline. The finer tries are for a small or mostly hidden surface. */
    private static final List<Integer> GRIDS = List.of(21, 81, 321);

    private final Session session;
    private final Viewport viewport;

    SurfaceFinder(ProjectView view) {
        session = view.session();
        viewport = view.viewport();
    }

    Point2D point(Vec3 world) {
        Vec3 seen = project(world);
        if (seen.z() <= 0 || !viewport.getLayoutBounds().contains(seen.x(), seen.y())) {
            throw new AssertionError(world + " is outside the viewport.");
        }
        return viewport.localToScreen(seen.x(), seen.y());
    }

    private Vec3 project(Vec3 world) {
        return viewport.viewpoint().get().project(world, viewport.getWidth(), viewport.getHeight());
    }

    /** The pixel that lies deepest within what is seen of a surface whose name passes the test. */
    Point2D surface(String actorName, String wanted, Predicate<String> name) {
        Actor actor = actor(actorName);
        List<SurfaceId> all = IntStream.range(0, actor.components().size())
                .boxed()
                .flatMap(component -> Surfaces.of(actor, component, session.catalog()).stream())
                .toList();
        Set<SurfaceId> named =
                all.stream().filter(surface -> name.test(nameOf(surface))).collect(Collectors.toSet());
        if (named.isEmpty()) {
            throw new AssertionError(actorName + " has no " + wanted + ". It has: "
                    + all.stream().map(this::nameOf).toList());
        }
        Rectangle2D area = outlineOf(actor);
        Predicate<Point2D> free = freePixels();
        return GRIDS.stream()
                .flatMap(steps -> deepest(area, steps, named, free).stream())
                .findFirst()
                .map(viewport::localToScreen)
                .orElseThrow(() -> new AssertionError("No " + wanted + " of " + actorName
                        + " is in sight. Move the camera first: select the actor, and press F."));
    }

    private String nameOf(SurfaceId surface) {
        return Surfaces.name(surface, session.document().scene(), session.catalog());
    }

    private Actor actor(String name) {
        List<Actor> actors = session.document().scene().actors();
        List<Actor> named =
                actors.stream().filter(actor -> actor.name().equals(name)).toList();
        if (named.isEmpty()) {
            throw new AssertionError("No actor is called " + name + ". The level begins with: "
                    + actors.stream().map(Actor::name).limit(40).toList());
        } else if (named.size() > 1) {
            throw new AssertionError(named.size() + " actors are called " + name + ". Rename the one that you mean.");
        }
        return named.get(0);
    }

    private Rectangle2D outlineOf(Actor actor) {
        List<Vec3> corners =
                SceneBounds.of(
                                actor,
                                session.catalog(),
                                session.playback().get().playheads())
                        .corners()
                        .stream()
                        .map(this::project)
                        .toList();
        if (!corners.stream().allMatch(corner -> corner.z() > 0 && Double.isFinite(corner.length()))) {
            return new Rectangle2D(0, 0, viewport.getWidth(), viewport.getHeight());
        }
        DoubleSummaryStatistics x = corners.stream()
                .mapToDouble(corner -> Math.max(0, Math.min(corner.x(), viewport.getWidth())))
                .summaryStatistics();
        DoubleSummaryStatistics y = corners.stream()
                .mapToDouble(corner -> Math.max(0, Math.min(corner.y(), viewport.getHeight())))
                .summaryStatistics();
        return new Rectangle2D(x.getMin(), y.getMin(), x.getMax() - x.getMin(), y.getMax() - y.getMin());
    }

    private Optional<Point2D> deepest(Rectangle2D area, int steps, Set<SurfaceId> named, Predicate<Point2D> free) {
        // The side of the largest square of one surface that ends at each cell, with a margin of empty cells.
        int[][] side = new int[steps + 1][steps + 1];
        @Nullable SurfaceId[][] met = new SurfaceId[steps + 1][steps + 1];
        Point2D best = null;
        int largest = 0;
        for (int row = 1; row <= steps; row++) {
            for (int column = 1; column <= steps; column++) {
                Point2D pixel = cell(area, steps, column, row);
                SurfaceId here = viewport.aimAt(pixel)
                        .hit()
                        .map(Hit::surface)
                        .filter(surface -> named.contains(surface) && free.test(pixel))
                        .orElse(null);
                if (here == null) {
                    continue;
                }
                met[row][column] = here;
                boolean joins = here.equals(met[row - 1][column])
                        && here.equals(met[row][column - 1])
                        && here.equals(met[row - 1][column - 1]);
                int smallest =
                        Math.min(side[row - 1][column - 1], Math.min(side[row - 1][column], side[row][column - 1]));
                side[row][column] = joins ? smallest + 1 : 1;
                if (side[row][column] > largest) {
                    largest = side[row][column];
                    best = cell(area, steps, column - largest / 2, row - largest / 2);
                }
            }
        }
        // One lone ray may have met the very edge, where the picture blends with what is behind.
        return largest >= 3 || steps == GRIDS.get(GRIDS.size() - 1) ? Optional.ofNullable(best) : Optional.empty();
    }

    /** On a whole pixel of the screen, as the pointer will be. */
    private Point2D cell(Rectangle2D area, int steps, int column, int row) {
        return new Point2D(
                Math.floor(area.getMinX() + area.getWidth() * (column - 0.5) / steps),
                Math.floor(area.getMinY() + area.getHeight() * (row - 0.5) / steps));
    }

    /** Where no handle of a tool and no banner lies over the picture, to take the click and hide the colour. */
    private Predicate<Point2D> freePixels() {
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        List<Image> marks = Nodes.visible(viewport)
                .filter(Canvas.class::isInstance)
                .map(canvas -> (Image) canvas.snapshot(clear, null))
                .toList();
        List<Node> above = new ArrayList<>();
        for (Node node = viewport;
                node.getParent() instanceof StackPane || node.getParent() instanceof Panes;
                node = node.getParent()) {
            List<Node> siblings = node.getParent().getChildrenUnmodifiable();
            above.addAll(siblings.subList(siblings.indexOf(node) + 1, siblings.size()));
        }
        return pixel -> marks.stream().noneMatch(image -> isInked(image, pixel))
                && above.stream().noneMatch(node -> covers(node, viewport.localToScene(pixel)));
    }

    private static boolean isInked(Image image, Point2D pixel) {
        return pixel.getX() < image.getWidth()
                && pixel.getY() < image.getHeight()
                && image.getPixelReader().getArgb((int) pixel.getX(), (int) pixel.getY()) >>> 24 > 0;
    }

    private static boolean covers(Node node, Point2D inScene) {
        return node.isVisible()
                && !node.isMouseTransparent()
                && (node.contains(node.sceneToLocal(inScene))
                        || (node instanceof Parent parent
                                && parent.getChildrenUnmodifiable().stream()
                                        .anyMatch(child -> covers(child, inScene))));
    }
}
