package patina.ui.session;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import patina.edit.LevelDocument;
import patina.edit.pick.CutoutHoles;
import patina.edit.pick.Picker;
import patina.geometry.Viewpoint;
import patina.project.Catalog;
import patina.project.SceneUsage;
import patina.project.starter.Starter;
import patina.scene.ExpandedScene;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SceneBounds;

/** A level with the indexes that follow its edits. Made off the JavaFX thread, and confined to it from then on. */
public record OpenLevel(
        LevelDocument document, SceneUsage usage, Picker picker, ExpandedScene expanded, Viewpoint openingView) {
    /** About that of the viewport. It only matters for framing a level that has no camera. */
    private static final double USUAL_ASPECT = 1.7;

    public static OpenLevel of(LevelDocument document, Catalog catalog) {
        Picker picker = new Picker(new CutoutHoles(ForkJoinPool.commonPool()));
        ForkJoinTask<?> indexing = ForkJoinTask.adapt(() -> picker.prepare(document.scene(), catalog))
                .fork();
        SceneUsage usage = SceneUsage.of(document.scene());
        usage.follow(catalog.onDisk());
        ExpandedScene expanded = new ExpandedScene();
        expanded.update(document.scene(), catalog);
        indexing.join();
        return new OpenLevel(
                document, usage, picker, expanded, SceneBounds.openingView(document.scene(), catalog, USUAL_ASPECT));
    }

    public static OpenLevel untitled(Catalog catalog) {
        return of(LevelDocument.untitled(Starter.emptyLevel(Look.EMPTY)), catalog);
    }

    /** What the viewport draws: with any preview, the property blocks and the members of placed prefabs. */
    Scene drawn(Catalog catalog) {
        expanded.leaveOut(document.leftOut());
        Scene scene = expanded.update(document.shown(catalog), catalog);
        return document.file().isPrefab() ? ExpandedScene.withWorkLight(scene) : scene;
    }
}
