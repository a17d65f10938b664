package patina.probe;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.edit.PropertyBlocks;
import patina.project.Catalog;
import patina.render.View;
import patina.scene.ActorId;
import patina.scene.ExpandedScene;
import patina.scene.Playheads;
import patina.scene.Scene;

/**
 * A level as a probe is to see it.
 *
 * @param level its project path
 * @param scene as it is stored: not expanded, and without property blocks
 * @param leftOut the actors that the editor's view leaves out, as when others are isolated
 * @param prefab whether it is a prefab, which is shown under a work light
 * @param cameraName null for a view that no camera actor gives
 */
public record ProbeScene(
        String level,
        Scene scene,
        Catalog catalog,
        PropertyBlocks blocks,
        Set<ActorId> leftOut,
        boolean prefab,
        View view,
        @Nullable String cameraName,
        Playheads playheads) {
    /** As {@code patina render} draws it. */
    public static ProbeScene of(String level, Scene scene, Catalog catalog, View view, @Nullable String cameraName) {
        return new ProbeScene(
                level, scene, catalog, PropertyBlocks.NONE, Set.of(), false, view, cameraName, Playheads.START);
    }

    /** What reaches the renderer. */
    Scene drawn() {
        ExpandedScene expanded = new ExpandedScene();
        expanded.leaveOut(leftOut);
        Scene drawn = expanded.update(scene, catalog);
        return prefab ? ExpandedScene.withWorkLight(drawn) : drawn;
    }
}
