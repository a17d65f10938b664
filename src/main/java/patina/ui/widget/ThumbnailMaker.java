package patina.ui.widget;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.edit.PrefabEdits;
import patina.finding.FindingException;
import patina.material.Fingerprint;
import patina.model.image.Bitmap;
import patina.project.Catalog;
import patina.project.Project;
import patina.render.Frame;
import patina.render.FrameRequest;
import patina.render.Overlays;
import patina.render.RenderService;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.ExpandedScene;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneBounds;
import patina.ui.widget.Thumbnails.Subject;

/** Reads a thumbnail from the disk, or else draws it. Confined to one background thread, which waits on the renderer. */
final class ThumbnailMaker {
    /** Pixels: twice the size of a tile, for dense screens. */
    private static final int SIZE = 144;

    private final Project project;
    private final RenderService renderer;
    private final ThumbnailCache cache;

    /** {@code key} is what a picture that has just been drawn may be stored under. */
    record Made(Optional<Pixels> picture, Optional<String> key) {}

    ThumbnailMaker(Project project, RenderService renderer) {
        this.project = project;
        this.renderer = renderer;
        this.cache = new ThumbnailCache(project.root());
    }

    Made make(Subject subject) throws FindingException {
        Optional<String> key = keyOf(subject);
        Optional<Pixels> stored = key.flatMap(cache::read);
        return stored.isPresent() ? new Made(stored, Optional.empty()) : new Made(draw(subject), key);
    }

    void store(Made made) {
        made.key().ifPresent(key -> made.picture().ifPresent(picture -> cache.write(key, picture)));
    }

    private Optional<String> keyOf(Subject subject) {
        try {
            if (subject instanceof Subject.OfImage texture) {
                return Optional.of("image " + Fingerprint.of(texture.image()));
            }
            if (subject instanceof Subject.OfMaterial shown) {
                return drawnHere("material in the studio " + Fingerprint.of(shown.material()));
            }
        } catch (FindingException unreadableImage) {
            // Drawing reports it.
        }
        // The picture of a model or a prefab needs its files read anyway, which takes longer than the draw.
        return Optional.empty();
    }

    private Optional<String> drawnHere(String content) {
        return Optional.ofNullable(renderer.driver()
                .thenApply(driver -> content + " on " + driver)
                .exceptionally(failure -> null)
                .join());
    }

    private Optional<Pixels> draw(Subject subject) throws FindingException {
        if (subject instanceof Subject.OfImage texture) {
            return Optional.of(Pixels.reduced(Bitmap.decode(texture.image()), SIZE));
        }
        Optional<CompletableFuture<Frame>> frame;
        if (subject instanceof Subject.OfModel asset) {
            AssetRef ref = asset.model().ref();
            frame = project.loadModels(List.of(ref))
                    .model(ref)
                    .map(model -> renderer.modelPicture(model, null, 0, SIZE, SIZE, ViewMode.LIT));
        } else if (subject instanceof Subject.OfPrefab asset) {
            frame = Optional.of(renderer.render(requestFor(asset.prefab())));
        } else if (subject instanceof Subject.OfTile tile) {
            frame = Optional.of(renderer.tilePicture(tile.material(), SIZE));
        } else {
            frame = Optional.of(
                    renderer.materialPicture(((Subject.OfMaterial) subject).material(), SIZE, SIZE, ViewMode.LIT));
        }
        // Without OpenGL the icon stays; the viewport is where the reason is given.
        return frame.map(future ->
                future.thenApply(Pixels::of).exceptionally(failure -> null).join());
    }

    private FrameRequest requestFor(AssetEntry prefab) {
        Catalog catalog = project.loadModels(List.of(prefab.ref()));
        Scene placed = Scene.of(PrefabEdits.placing(prefab));
        return new FrameRequest(
                ExpandedScene.withWorkLight(new ExpandedScene().update(placed, catalog)),
                catalog,
                Playheads.START,
                new View(SceneBounds.openingView(placed, catalog, 1), SIZE, SIZE, ViewMode.LIT, false),
                Overlays.NONE);
    }
}
