package patina.edit.brush;

import java.util.List;
import java.util.Set;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.edit.tool.Workbench;
import patina.geometry.Aabb;
import patina.scene.ActorId;
import patina.scene.Scene;

/** The shown brushes of the selected actors and of all under them. They are gathered again only after a change. */
final class SelectedBrushes {
    /** The most brushes that get handles and outlines, which cost time at every move of the pointer. */
    static final int MOST_WITH_HANDLES = 200;

    static final String NONE = "Select a brush first.";

    private final Workbench bench;
    private Scene scene = Scene.EMPTY;
    private Selection selection = Selection.NONE;
    private Set<ActorId> leftOut = Set.of();
    private List<PlacedBrush> all = List.of();
    private List<PlacedBrush> withHandles = List.of();
    private Aabb bounds = Aabb.EMPTY;

    SelectedBrushes(Workbench bench) {
        this.bench = bench;
    }

    static List<PlacedBrush> in(LevelDocument document) {
        Scene scene = document.scene();
        return PlacedBrush.on(
                scene,
                scene.hierarchy().withDescendants(document.selection().actors()).stream()
                        .filter(document::isShown)
                        .sorted(scene.order())
                        .toList());
    }

    List<PlacedBrush> all() {
        follow();
        return all;
    }

    /** The sound ones, or none when there are too many. */
    List<PlacedBrush> withHandles() {
        follow();
        return withHandles;
    }

    Aabb bounds() {
        follow();
        return bounds;
    }

    private void follow() {
        LevelDocument document = bench.document();
        boolean same = scene.equals(document.scene())
                && selection.equals(document.selection())
                && leftOut.equals(document.leftOut());
        leftOut = document.leftOut();
        scene = document.scene();
        selection = document.selection();
        if (!same) {
            all = in(document);
            List<PlacedBrush> sound = all.stream().filter(PlacedBrush::isSound).toList();
            withHandles = sound.size() > MOST_WITH_HANDLES ? List.of() : sound;
            bounds = sound.stream().map(PlacedBrush::bounds).reduce(Aabb.EMPTY, Aabb::union);
        }
    }
}
