package patina.ui.widget;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.scene.image.Image;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.edit.PrefabEdits;
import patina.finding.FindingException;
import patina.material.ImageSource;
import patina.material.MaterialRef;
import patina.material.ResolvedMaterial;
import patina.material.TextureRole;
import patina.model.Bitmap;
import patina.project.Catalog;
import patina.project.Prefabs;
import patina.render.Frame;
import patina.render.FrameRequest;
import patina.render.Overlays;
import patina.render.RenderService;
import patina.render.View;
import patina.render.ViewMode;
import patina.scene.ExpandedScene;
import patina.scene.Look;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneBounds;
import patina.ui.session.Background;
import patina.ui.session.Session;
import patina.ui.session.ShaderTroubles;

/**
 * Makes and keeps the small pictures of materials, textures, models and prefabs. One is made at a time, for the views that
 * still want it, so scrolling past a thousand assets queues no work. A picture is keyed by what it shows, and so never
 * goes stale.
 */
public final class Thumbnails {
    /** Pixels: twice the size of a tile, for dense screens. */
    private static final int SIZE = 144;

    private static final int MAX_KEPT = 800;

    private final Session session;
    private final RenderService renderer;
    private final Background background;
    private final Map<Subject, Optional<Image>> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<Thumbnail> waiting = new LinkedHashSet<>();
    private boolean making;

    /** What a picture shows. */
    sealed interface Subject {
        record OfMaterial(ResolvedMaterial material) implements Subject {}

        record OfTile(ResolvedMaterial material) implements Subject {}

        record OfImage(ImageSource image) implements Subject {}

        record OfModel(AssetEntry model, String stamp) implements Subject {}

        record OfPrefab(AssetEntry prefab, String stamp) implements Subject {}
    }

    /** {@code background} waits on the renderer, so it must not be the one that saves. */
    public Thumbnails(Session session, RenderService renderer, Background background) {
        this.session = session;
        this.renderer = renderer;
        this.background = background;
    }

    /** Drops the pictures that are not made yet. */
    public void stop() {
        waiting.clear();
    }

    ShaderTroubles shaderTroubles() {
        return session.shaderTroubles();
    }

    Optional<Subject> subjectOf(AssetEntry entry) {
        Catalog catalog = session.catalog();
        return catalog.registry().find(entry.ref()).flatMap(asset -> switch (asset.kind()) {
            case MATERIAL, INSTANCE ->
                Optional.of(new Subject.OfMaterial(catalog.resolve(Look.of(new MaterialRef(asset.ref())))));
            case TEXTURE ->
                catalog.texture(asset.ref(), TextureRole.COLOR).map(texture -> new Subject.OfImage(texture.image()));
            case MODEL -> Optional.of(new Subject.OfModel(asset, catalog.stampOf(asset)));
            case PREFAB -> Optional.of(new Subject.OfPrefab(asset, Prefabs.stampOf(asset.ref(), catalog)));
            case SCHEMA, LEVEL, UNKNOWN -> Optional.empty();
        });
    }

    void fill(Thumbnail view) {
        waiting.add(view);
        serve();
    }

    private void serve() {
        waiting.removeIf(view -> {
            Optional<Image> picture = view.subject().isEmpty()
                    ? Optional.empty()
                    : kept.get(view.subject().get());
            if (picture != null) {
                view.display(picture.orElse(null));
            }
            return picture != null;
        });
        if (!making && !waiting.isEmpty()) {
            making = true;
            waiting.stream()
                    .filter(Thumbnail::isOnScreen)
                    .findFirst()
                    .or(() -> waiting.stream().findFirst())
                    .flatMap(Thumbnail::subject)
                    .ifPresent(subject ->
                            background.run("", () -> make(subject), picture -> keep(subject, picture), failure -> {
                                session.incidents().add(failure);
                                keep(subject, Optional.empty());
                            }));
        }
    }

    private void keep(Subject subject, Optional<Image> picture) {
        making = false;
        kept.put(subject, picture);
        if (kept.size() > MAX_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        if (subject instanceof Subject.OfModel || subject instanceof Subject.OfPrefab) {
            session.syncCatalog();
        }
        serve();
    }

    /** Runs in the background. */
    private Optional<Image> make(Subject subject) throws FindingException {
        if (subject instanceof Subject.OfImage texture) {
            return Optional.of(Pictures.of(Bitmap.decode(texture.image()), SIZE));
        }
        Optional<CompletableFuture<Frame>> frame;
        if (subject instanceof Subject.OfModel asset) {
            AssetRef ref = asset.model().ref();
            frame = session.project()
                    .loadModels(List.of(ref))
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
                future.thenApply(Pictures::of).exceptionally(failure -> null).join());
    }

    private FrameRequest requestFor(AssetEntry prefab) {
        Catalog catalog = session.project().loadModels(List.of(prefab.ref()));
        Scene placed = Scene.of(PrefabEdits.placing(prefab));
        return new FrameRequest(
                ExpandedScene.withWorkLight(new ExpandedScene().update(placed, catalog)),
                catalog,
                Playheads.START,
                new View(SceneBounds.openingView(placed, catalog, 1), SIZE, SIZE, ViewMode.LIT, false),
                Overlays.NONE);
    }
}
