package patina.edit.texture;

import java.util.HashSet;
import java.util.Map;
import java.util.stream.Stream;
import patina.edit.LevelDocument;
import patina.edit.Selection;
import patina.project.Catalog;
import patina.project.MaterialUses;
import patina.scene.Actor;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.scene.SurfaceLooks;

/** How far the replacement of a material reaches. Locked actors are left alone in all. */
public enum ReplaceScope {
    /** The selected faces, or the selected actors with all that is under them. */
    SELECTION("The selection"),
    LEVEL("This level"),
    /** Every level and prefab. */
    PROJECT("The whole project");

    private final String label;

    ReplaceScope(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The surfaces of an open document that it reaches. Those in placed prefabs get overrides, unless the prefabs change too. */
    public MaterialUses usesIn(LevelDocument document, Catalog catalog) {
        Scene scene = document.scene();
        if (this == PROJECT) {
            return MaterialUses.storedIn(scene, catalog.registry());
        }
        Selection selection = document.selection();
        Stream<Actor> actors = this == LEVEL
                ? scene.actors().stream()
                : scene.hierarchy().withDescendants(selection.owners()).stream()
                        .flatMap(id -> scene.actor(id).stream());
        Map<SurfaceId, Look> looks = SurfaceLooks.shownBy(
                actors.filter(actor -> !scene.hierarchy().isLocked(actor.id())).toList(), catalog);
        if (this == SELECTION && !selection.faces().isEmpty()) {
            looks.keySet().retainAll(new HashSet<>(selection.faces()));
        }
        return new MaterialUses(looks, catalog.registry());
    }
}
