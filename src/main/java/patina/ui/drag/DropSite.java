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
    /**
     * What dropping there would do, or why it would do nothing.
     *
     * @param target empty for a refusal
     * @param surface the one to highlight
     * @param onDrop runs after a release, beside whatever the drag itself does to the level
     */
    record Offer(Optional<String> target, String detail, Optional<SurfaceId> surface, Runnable onDrop) {
        public static Offer accepted(String target, String effect, Runnable onDrop) {
            return new Offer(Optional.of(target), effect, Optional.empty(), onDrop);
        }

        public static Offer refused(String reason) {
            return of(new Verdict.Blocked(reason), Optional.empty());
        }

        public static Offer of(Verdict verdict, Optional<SurfaceId> surface) {
            return verdict instanceof Verdict.Accepted accepted
                    ? new Offer(Optional.of(accepted.target()), accepted.effect(), surface, () -> {})
                    : new Offer(Optional.empty(), ((Verdict.Blocked) verdict).reason(), surface, () -> {});
        }
    }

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
