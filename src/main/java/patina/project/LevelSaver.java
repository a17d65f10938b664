package patina.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.Environment;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Scene;
import patina.scene.StaticRenderer;
import patina.scene.file.LevelFile;

/** Writes a level or a prefab, with the ids of what it newly refers to. The caller holds the project's lock. */
record LevelSaver(Project project) {
    /** All that decides the text of a save, besides the scene. The registry stays one object while no file comes or goes. */
    private record Destination(String path, AssetId id, AssetRegistry registry) {
        LevelFile spliced(LevelFile origin, Scene scene) {
            return origin.movedTo(path).holding(scene, id, registry::canonical);
        }
    }

    LevelFile save(LevelFile level, LevelFile origin, Scene scene) throws FindingException {
        // For a large level, making the text takes as long as looking at the disk, so it starts from what is known.
        Destination expected = destinationOf(level);
        ForkJoinTask<LevelFile> spliced =
                ForkJoinTask.adapt(() -> expected.spliced(origin, scene)).fork();
        project.refresh();
        Destination actual = destinationOf(level);
        LevelFile opened = level.movedTo(actual.path());
        if (!isUnchanged(opened, actual.id())) {
            spliced.cancel(false);
            throw new FindingException(
                    Code.CHANGED_ON_DISK,
                    Place.inFile(opened.path()),
                    "The " + (opened.isPrefab() ? "prefab" : "level")
                            + " has changed on disk since it was opened, so it was not overwritten. Choose which"
                            + " version to keep, or use Save Level As.");
        }
        return write(actual.equals(expected) ? spliced.join() : actual.spliced(origin, scene), opened.scene(), scene);
    }

    LevelFile saveAs(LevelFile opened, Scene scene, String path) throws FindingException {
        AssetRegistry registry = project.refresh().registry();
        if (Files.exists(project.root().resolve(path)) || registry.atPath(path).isPresent()) {
            throw new FindingException(
                    Code.UNWRITABLE_FILE,
                    Place.inFile(path),
                    "A file of this name exists already, and was not overwritten. Choose another name.");
        }
        return write(new Destination(path, AssetId.random(), registry).spliced(opened, scene), Scene.EMPTY, scene);
    }

    /** Writing to the old path of a level that was moved would leave two files with one id. */
    private Destination destinationOf(LevelFile level) {
        AssetRegistry registry = project.catalog().registry();
        String path = level.storedId()
                .filter(id -> !Files.exists(project.root().resolve(level.path())))
                .flatMap(id -> registry.withId(id).stream().findFirst())
                .map(AssetEntry::path)
                .orElse(level.path());
        AssetId id = level.storedId()
                .or(() -> registry.atPath(path).map(AssetEntry::id))
                .orElseGet(AssetId::random);
        return new Destination(path, id, registry);
    }

    /** A rename, or a new reference to the file, may have stored its id since it was opened. One that is gone loses nothing. */
    private boolean isUnchanged(LevelFile opened, AssetId id) throws FindingException {
        Path file = project.root().resolve(opened.path());
        return !Files.exists(file)
                || Disk.holds(file, opened.source())
                || (opened.storedId().isEmpty() && Disk.holds(file, AssetFile.withId(opened.source(), id)));
    }

    /** The catalog has just been refreshed. */
    private LevelFile write(LevelFile saved, Scene onDisk, Scene scene) throws FindingException {
        Catalog assets = project.catalog();
        List<SourceText> texts = new ArrayList<>();
        for (AssetEntry target : newlyReferenced(onDisk, scene, assets)) {
            // A broken target must not cost the user the level. Its derived id holds while the file stays in place.
            if (assets.file(target).content() != null) {
                project.withIdStored(target).ifPresent(texts::add);
            }
        }
        texts.add(saved.source());
        FileTransaction.save(project.root(), texts);
        project.refresh();
        return saved;
    }

    /** The files with no stored id that changed actors now know by an id, or by the id of a slot. */
    private static Set<AssetEntry> newlyReferenced(Scene saved, Scene scene, Catalog assets) {
        SceneUsage changed = SceneUsage.of(Scene.of(scene.changesSince(saved).stream()
                        .map(ActorChange::after)
                        .filter(Objects::nonNull)
                        .toArray(Actor[]::new))
                .withEnvironment(
                        Objects.equals(
                                        saved.environment().image().texture(),
                                        scene.environment().image().texture())
                                ? Environment.DEFAULT
                                : scene.environment()));
        Stream<AssetRef> byId = LevelCheck.directDependencies(changed).stream()
                .map(Dependency::ref)
                .filter(ref -> ref.id() != null);
        Stream<AssetRef> bySlot = changed.components(ModelRenderer.class)
                .filter(renderer -> !renderer.slots().isEmpty()
                        || (renderer instanceof StaticRenderer fixed
                                && !fixed.removed().isEmpty()))
                .map(ModelRenderer::model);
        Stream<AssetRef> byOverride = assets
                .check()
                .reachedFrom(changed.components(PlacedPrefab.class)
                        .filter(placed -> !placed.overrides().isEmpty())
                        .map(PlacedPrefab::prefab)
                        .toList())
                .stream()
                .filter(entry -> entry.kind() == AssetKind.MODEL)
                .map(AssetEntry::ref);
        return Stream.of(byId, bySlot, byOverride)
                .flatMap(refs -> refs)
                .flatMap(ref -> assets.registry().find(ref).stream())
                .filter(entry -> !entry.idStored())
                .collect(Collectors.toSet());
    }
}
