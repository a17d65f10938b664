package patina.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetFile;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.asset.AssetRegistry;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.asset.ProjectBounds;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.scene.LevelLimits;
import patina.scene.Scene;
import patina.scene.file.LevelFile;

/**
 * An open project. {@link #catalog} answers at once on any thread; every other method waits on the disk, and those
 * take turns.
 */
public final class Project {
    public static final String LEVELS_FOLDER = "assets/levels";

    private final Path root;
    private volatile Manifest manifest;
    private volatile Reading manifestReading;
    private volatile Catalog catalog;

    private Project(Path root) {
        this.root = root;
        this.manifest = new Manifest(String.valueOf(root.getFileName()), null);
        this.manifestReading = readManifest();
        this.catalog = Catalog.empty(root);
    }

    /** Opens a folder, or the folder of a {@code project.ron}. Only a missing project fails: a broken file is a finding. */
    public static Project open(Path location) throws FindingException {
        Project project = unscanned(location);
        project.refresh();
        return project;
    }

    /** Its catalog is empty until the first {@link #refresh}. */
    static Project unscanned(Path location) throws FindingException {
        return new Project(rootOf(location));
    }

    /** A broken file leaves the manifest as it was. */
    private Reading readManifest() {
        Reading in = new Reading(SourceText.of(Manifest.FILE, ""));
        try {
            String file = Manifest.fileIn(root);
            in = new Reading(Disk.readText(ProjectBounds.resolve(root, file), file));
            manifest = Manifest.decode(in, AssetFile.parse(in.source()).root(), String.valueOf(root.getFileName()));
        } catch (FindingException broken) {
            in.report(broken.finding());
        }
        return in;
    }

    /** The real path of the project's folder. Anything in its assets names it too: GTK's chooser is apt to give that folder. */
    public static Path rootOf(Path location) throws FindingException {
        Path manifest = Manifest.FILE.equalsIgnoreCase(String.valueOf(location.getFileName()))
                ? location
                : manifestAround(location);
        if (!Files.isRegularFile(manifest)) {
            throw new FindingException(
                    Code.USAGE,
                    Place.inFile(location.toString()),
                    (Files.exists(location)
                                    ? "There is no " + Manifest.FILE + " here, so this is not a project."
                                    : "This does not exist.")
                            + " Name a project's folder, or make one with `patina new`.");
        }
        try {
            return Objects.requireNonNull(manifest.toAbsolutePath().getParent()).toRealPath();
        } catch (IOException failure) {
            throw Disk.unreadable(location.toString(), failure);
        }
    }

    /** Where it would be, if there is none. */
    private static Path manifestAround(Path location) {
        Path own = location.resolve(Manifest.fileIn(location));
        if (Files.isRegularFile(own) || !Files.exists(location)) {
            return own;
        }
        return Stream.iterate(location.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .filter(folder -> folder.endsWith(ProjectScan.ASSETS))
                .map(assets -> assets.resolveSibling(Manifest.fileIn(Objects.requireNonNull(assets.getParent()))))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(own);
    }

    public Path root() {
        return root;
    }

    public String name() {
        return manifest.name();
    }

    public Catalog catalog() {
        return catalog;
    }

    /** The findings of {@code project.ron} and of every asset in a catalog of this project. Does not wait. */
    public List<Finding> findings(Catalog assets) {
        return Stream.concat(manifestFindings(assets).stream(), assets.check().all().stream())
                .toList();
    }

    /** The findings of {@code project.ron} alone. Does not wait. */
    public List<Finding> manifestFindings(Catalog assets) {
        return manifestProblems(assets).map(Problem::finding).toList();
    }

    Stream<Problem> manifestProblems(Catalog assets) {
        Reading read = manifestReading;
        return Stream.concat(
                read.findings().stream().map(Problem::of),
                Stream.ofNullable(manifest.startLevel())
                        .map(ref -> new Dependency("start level", ref, AssetKind.LEVEL))
                        .flatMap(
                                start -> assets
                                        .check()
                                        .of(start, read.mentions())
                                        .map(finding -> Problem.of(finding, start))
                                        .stream()));
    }

    /** The level that {@code project.ron} names, or else the first. Does not wait. */
    public Optional<AssetEntry> startLevel() {
        AssetRegistry registry = catalog.registry();
        return Stream.concat(
                        Optional.ofNullable(manifest.startLevel()).flatMap(registry::find).stream(),
                        registry.entries().stream())
                .filter(entry -> entry.kind() == AssetKind.LEVEL)
                .findFirst();
    }

    /** The path that {@code project.ron} gives for the start level, which may have moved since. */
    Optional<String> startLevelHint() {
        return Optional.ofNullable(manifest.startLevel()).map(AssetRef::path);
    }

    /** Takes in what has changed on disk. */
    public Catalog refresh() {
        return refresh(Headway.unwatched());
    }

    /** A cancel leaves the catalog as it was. */
    public synchronized Catalog refresh(Headway headway) {
        manifestReading = readManifest();
        catalog = CatalogLoader.rescanned(catalog, headway);
        return catalog;
    }

    /** Makes all of a change to the files or none of it, and either way takes in how they are afterwards. */
    public Catalog change(FileTransaction.Work work) throws FindingException {
        try {
            FileTransaction.run(root, work);
        } finally {
            refresh();
        }
        return catalog;
    }

    public Catalog loadModels(Collection<AssetRef> models) {
        return loadModels(models, Headway.unwatched());
    }

    /** A cancel leaves the catalog as it was. */
    public synchronized Catalog loadModels(Collection<AssetRef> models, Headway headway) {
        Catalog before = catalog;
        catalog = headway.awaitValue(() -> CatalogLoader.withModels(before, models));
        return catalog;
    }

    public synchronized Catalog loadHeightmaps(Collection<AssetRef> images) {
        catalog = CatalogLoader.withHeightmaps(catalog, images);
        return catalog;
    }

    /** Reads a level, and loads the models and heightmaps that it shows. */
    public LevelFile openLevel(String path) throws FindingException {
        return openLevel(path, Headway.unwatched());
    }

    /** The same, with progress and a way to stop it. */
    public synchronized LevelFile openLevel(String path, Headway headway) throws FindingException {
        return admit(readLevel(path, headway.part(0, 0.7)), headway.part(0.7, 1));
    }

    /** Needs no catalog, and so does not wait its turn. */
    LevelFile readLevel(String path, Headway headway) throws FindingException {
        return headway.await(() -> LevelFile.read(Disk.readText(ProjectBounds.resolve(root, path), path), headway));
    }

    /** What is left of opening a level once it has been read. */
    synchronized LevelFile admit(LevelFile level, Headway headway) throws FindingException {
        LevelLimits.check(level, catalog);
        return withAssetsLoaded(level, headway);
    }

    /** Loads the models and heightmaps that a level shows, and gives it back. */
    public synchronized LevelFile withAssetsLoaded(LevelFile level, Headway headway) {
        SceneUsage usage = SceneUsage.sampling(level.scene());
        List<AssetRef> models = List.copyOf(usage.models());
        for (int i = 0; i < models.size(); i++) {
            loadModels(List.of(models.get(i)), headway.item(i, models.size() + 1));
        }
        List<AssetRef> others = LevelCheck.directDependencies(usage).stream()
                .map(Dependency::ref)
                .toList();
        Catalog before = catalog;
        catalog = headway.item(models.size(), models.size() + 1)
                .awaitValue(() ->
                        CatalogLoader.withHeightmaps(CatalogLoader.withModels(before, others), usage.heightmaps()));
        return level;
    }

    /** Saves a scene into the file that it came from, wherever that is now, unless it has changed on disk since. */
    public synchronized LevelFile saveLevel(LevelFile level, Scene scene) throws FindingException {
        return saveLevel(level, level, scene);
    }

    /** The same for a scene that stems from another version of the file, whose text and comments it keeps. */
    public synchronized LevelFile saveLevel(LevelFile level, LevelFile origin, Scene scene) throws FindingException {
        return new LevelSaver(this).save(level, origin, scene);
    }

    /** Saves a scene as a new level with an id of its own, keeping the comments of the file that it came from. */
    public synchronized LevelFile saveLevelAs(LevelFile opened, Scene scene, String path) throws FindingException {
        return new LevelSaver(this).saveAs(opened, scene, path);
    }

    public synchronized void storeId(AssetEntry entry) throws FindingException {
        FileTransaction.save(root, withIdStored(entry).stream().toList());
    }

    /** The text that makes the id, and those of a model's parts, outlive a move. Empty where they are stored already. */
    public synchronized Optional<SourceText> withIdStored(AssetEntry entry) throws FindingException {
        if (entry.kind().hasSidecar()) {
            return Sidecars.update(root, loadModels(List.of(entry.ref())), entry, entry.id());
        }
        return entry.idStored()
                ? Optional.empty()
                : Optional.of(AssetFile.withId(Disk.readText(root.resolve(entry.path()), entry.path()), entry.id()));
    }
}
