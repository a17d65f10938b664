package patina.ui.drag;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import patina.edit.AssetDrag;
import patina.edit.Verdict;
import patina.scene.SurfaceId;

/** A node that takes drops says so by installing one of these. */
public interface DropSite {
    /** What dropping there would do, and the surface that it is aimed at. */
    record Offer(Verdict verdict, Optional<SurfaceId> surface) {}

    /** {@code pointer} is in the coordinates of the window's scene. */
    Offer hover(AssetDrag drag, Point2D pointer);

    static void install(Node node, DropSite site) {
        node.getProperties().put(DropSite.class, site);
    }

    /** The site of the node, or of its nearest ancestor that has one. */
    static Optional<DropSite> around(@Nullable Node node) {
        if (node == null) {
            return Optional.empty();
        }
        return node.getProperties().get(DropSite.class) instanceof DropSite site
                ? Optional.of(site)
                : around(node.getParent());
    }
}
