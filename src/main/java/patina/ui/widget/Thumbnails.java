package patina.ui.widget;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.image.Image;
import patina.asset.AssetEntry;
import patina.material.ImageSource;
import patina.material.MaterialRef;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.TextureRole;
import patina.project.Catalog;
import patina.project.Prefabs;
import patina.render.RenderService;
import patina.scene.Look;
import patina.ui.session.Background;
import patina.ui.session.Session;
import patina.ui.session.ShaderTroubles;

/**
 * Makes and keeps the small pictures of materials, textures, models and prefabs. One is made at a time, for the views that
 * still want it, so scrolling past a thousand assets queues no work. A picture is keyed by what it shows, and so never
 * goes stale.
 */
public final class Thumbnails {

    private static final int MAX_KEPT = 800;

    private final Session session;
    private final ThumbnailMaker maker;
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
        this.maker = new ThumbnailMaker(session.project(), renderer);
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
        if (showKept(view)) {
            waiting.remove(view);
        } else {
            waiting.add(view);
            makeNext();
        }
    }

    /** For the picture of an asset that has changed since. */
    void forget(Subject outdated) {
        kept.remove(outdated);
    }

    /** Gives whether the view needs nothing more. */
    private boolean showKept(Thumbnail view) {
        Optional<Image> picture = view.subject().isEmpty()
                ? Optional.empty()
                : kept.get(view.subject().get());
        if (picture != null) {
            view.display(picture.orElse(null));
        }
        return picture != null;
    }

    private void makeNext() {
        if (!making && !waiting.isEmpty()) {
            making = true;
            waiting.stream()
                    .filter(Thumbnail::isOnScreen)
                    .findFirst()
                    .or(() -> waiting.stream().findFirst())
                    .flatMap(Thumbnail::subject)
                    .ifPresent(subject ->
                            background.run("", () -> maker.make(subject), made -> take(subject, made), failure -> {
                                session.incidents().add(failure);
                                keep(subject, Optional.empty());
                            }));
        }
    }

    private void take(Subject subject, ThumbnailMaker.Made made) {
        if (made.key().isPresent() && lasts(subject)) {
            background.run(
                    "",
                    () -> {
                        maker.store(made);
                        return made;
                    },
                    stored -> {},
                    session.incidents()::add);
        }
        keep(subject, made.picture().map(Pixels::toImage));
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
        waiting.removeIf(this::showKept);
        makeNext();
    }

    /** A draft is not worth a file, and what stands in for a broken shader or image depends on what was seen before. */
    private boolean lasts(Subject subject) {
        return !(subject instanceof Subject.OfMaterial shown)
                || (session.catalog().equals(session.catalog().onDisk())
                        && shaderTroubles().of(shown.material()).isEmpty()
                        && shown.material().textures().values().stream().noneMatch(this::isBroken));
    }

    private boolean isBroken(ResolvedTexture texture) {
        return session.incidents().stream()
                .anyMatch(
                        finding -> texture.image().file().equals(finding.place().file()));
    }
}
