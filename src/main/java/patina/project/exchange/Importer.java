package patina.project.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRegistry;
import patina.asset.Disk;
import patina.asset.FileTransaction;
import patina.asset.PrivateFolder;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.interchange.gltf.GltfBundle;
import patina.interchange.gltf.GltfLinks;
import patina.material.ImageSource;
import patina.model.Model;
import patina.model.image.Bitmap;
import patina.project.Catalog;
import patina.project.Project;
import patina.project.Sidecars;

/** Copies models and images into a project and gives them sidecars. One object serves one batch of files. */
public final class Importer {
    private static final String MODELS = "assets/models/";
    private static final String TEXTURES = "assets/textures/";

    private final Project project;
    private final Clash onClash;
    /** The project before the batch. */
    private final AssetRegistry registry;

    private final List<Arrival> arrivals = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Set<String> foldedPathsOfBatch = new HashSet<>();

    /** What to do when the project has an asset of that name already. */
    public enum Clash {
        /** Replace its content and keep its id, slots and users. The old files go to {@code .patina/backups}. */
        REIMPORT,
        KEEP_BOTH
    }

    /**
     * One file that came in.
     *
     * @param source as given
     * @param triangles in the model's default scene; 0 for an image
     * @param copied every file that was written, sidecars aside
     */
    public record Imported(Path source, AssetEntry asset, long triangles, boolean reimported, List<String> copied) {}

    /** {@code materials} has one for each set of images. */
    public record Result(List<Imported> imported, List<AssetEntry> materials, List<Finding> findings) {}

    /** A file that is copied in and has no sidecar yet. */
    private record Arrival(Path source, String main, List<String> copied, boolean reimported) {}

    private Importer(Project project, Clash onClash) {
        this.registry = project.refresh().registry();
        this.project = project;
        this.onClash = onClash;
    }

    public static Result run(Project project, List<Path> sources, Clash onClash) {
        return run(project, sources, onClash, Headway.unwatched());
    }

    /** Sources are files or folders. A file that fails leaves nothing behind and does not stop the others, while a cancel takes back the whole batch. Waits on the disk. */
    public static Result run(Project project, List<Path> sources, Clash onClash, Headway headway) {
        List<Result> result = new ArrayList<>();
        try {
            // One transaction, so that a kill leaves no file without its sidecar and no set without its material.
            FileTransaction.run(project.root(), files -> result.add(importAll(project, sources, onClash, headway)));
            return result.get(0);
        } catch (FindingException rolledBack) {
            project.refresh();
            return new Result(List.of(), List.of(), List.of(rolledBack.finding()));
        } catch (CancellationException rolledBack) {
            project.refresh();
            throw rolledBack;
        }
    }

    private static Result importAll(Project project, List<Path> sources, Clash onClash, Headway headway) {
        Importer importer = new Importer(project, onClash);
        List<Path> files = headway.awaitValue(() -> ImportSources.of(sources, importer.findings::add));
        List<ImageSet> sets = ImageSet.among(files);
        Set<Path> pending = new LinkedHashSet<>(files);
        Headway copying = headway.part(0, 0.6);
        while (!pending.isEmpty()) {
            Path next = pending.iterator().next();
            Optional<ImageSet> set = sets.stream()
                    .filter(each -> each.images().containsKey(next))
                    .findFirst();
            Optional<String> folder = set.map(importer::folderFor);
            for (Path source : set.map(each -> each.images().keySet()).orElse(Set.of(next))) {
                Headway step = copying.item(files.size() - pending.size(), files.size());
                pending.remove(source);
                try {
                    importer.bringIn(source, folder, step);
                } catch (FindingException refused) {
                    importer.findings.add(refused.finding());
                }
            }
        }
        List<Imported> imported = importer.register(headway.part(0.6, 0.9));
        List<AssetEntry> materials = importer.finish(sets, imported, headway.part(0.9, 1));
        headway.reach(1, 1);
        return new Result(imported, materials, List.copyOf(importer.findings));
    }

    /** The assets and folders that importing these would replace. Waits on the disk. */
    public static List<String> clashesOf(List<Path> sources, Catalog catalog) {
        List<Path> files = ImportSources.of(sources, reportedByTheImport -> {});
        List<ImageSet> sets = ImageSet.among(files);
        return Stream.concat(
                        sets.stream().flatMap(set -> existingFolder(TEXTURES + set.name(), catalog.folders()).stream()),
                        files.stream()
                                .filter(file -> sets.stream()
                                        .noneMatch(set -> set.images().containsKey(file)))
                                .flatMap(file -> clashOf(file, catalog.registry()).stream())
                                .map(AssetEntry::path))
                .distinct()
                .toList();
    }

    private static Optional<String> existingFolder(String path, List<String> folders) {
        return folders.stream()
                .filter(folder -> AssetPaths.folded(folder).equals(AssetPaths.folded(path)))
                .findFirst();
    }

    /** Each set has a folder of its own, since many call their files the same. */
    private String folderFor(ImageSet set) {
        for (int number = 1; ; number++) {
            String wanted = TEXTURES + set.name() + (number == 1 ? "" : "_" + number);
            Optional<String> existing = existingFolder(wanted, project.catalog().folders());
            if ((existing.isEmpty() || onClash == Clash.REIMPORT)
                    && foldedPathsOfBatch.add(AssetPaths.folded(wanted))) {
                return existing.orElse(wanted);
            }
        }
    }

    private List<AssetEntry> finish(List<ImageSet> sets, List<Imported> imported, Headway headway) {
        Map<Path, AssetEntry> assets = imported.stream().collect(Collectors.toMap(Imported::source, Imported::asset));
        Set<Path> reimported = imported.stream()
                .filter(Imported::reimported)
                .map(Imported::source)
                .collect(Collectors.toSet());
        List<AssetEntry> materials = new ArrayList<>();
        headway.forEach(sets, set -> {
            try {
                if (set.images().keySet().stream().filter(assets::containsKey).count() > 1) {
                    materials.add(set.finish(project, assets, reimported));
                }
            } catch (FindingException unwritable) {
                findings.add(unwritable.finding());
            }
        });
        return List.copyOf(materials);
    }

    /** The asset that importing this file would replace: the one with its file name, wherever it has been moved to. */
    private static Optional<AssetEntry> clashOf(Path source, AssetRegistry registry) {
        String name = AssetPaths.folded(String.valueOf(source.getFileName()));
        List<AssetEntry> namesakes = registry.entries().stream()
                .filter(entry -> entry.kind().hasSidecar()
                        && AssetPaths.folded(AssetPaths.fileName(entry.path())).equals(name))
                .filter(entry ->
                        entry.kind() == AssetKind.MODEL || !entry.path().startsWith(MODELS))
                // A name such as color.jpg does not say which set it is from.
                .filter(entry -> entry.kind() == AssetKind.MODEL
                        || (AssetPaths.folder(entry.path()) + "/").equals(TEXTURES)
                        || MapName.of(name)
                                .filter(map -> map.prefix().isEmpty())
                                .isEmpty())
                .toList();
        return namesakes.size() == 1
                ? Optional.of(namesakes.get(0))
                : namesakes.stream()
                        .filter(entry -> List.of(MODELS, TEXTURES, MODELS + entry.name() + "/")
                                .contains(AssetPaths.folder(entry.path()) + "/"))
                        .findFirst();
    }

    private void bringIn(Path source, Optional<String> folderOfSet, Headway headway) throws FindingException {
        String name = source.toString();
        AssetKind kind = AssetKind.ofImported(name).orElseThrow(() -> unsupported(name));
        GltfBundle bundle =
                headway.await(() -> kind == AssetKind.MODEL ? GltfBundle.collect(source, name) : checkedImage(source));
        Optional<AssetEntry> inPlace = registry.entries().stream()
                .filter(entry -> isSameFile(source, entry.path()))
                .findFirst();
        Optional<String> inSet =
                folderOfSet.map(folder -> folder + "/" + bundle.mainFile().replaceAll("^\\.+", "_"));
        Optional<AssetEntry> replaced = inPlace.or(() -> inSet.map(registry::atPath)
                .orElseGet(() -> clashOf(source, registry))
                .filter(entry -> onClash == Clash.REIMPORT)
                .filter(entry -> !foldedPathsOfBatch.contains(AssetPaths.folded(entry.path()))));
        String main = replaced.map(AssetEntry::path)
                .or(() -> inSet.filter(path -> !foldedPathsOfBatch.contains(AssetPaths.folded(path))))
                .orElseGet(() -> freePath(kind, bundle));
        // Fails on a broken or newer sidecar while nothing has been copied yet.
        Sidecars.read(project.catalog(), main);
        List<String> copied = inPlace.isPresent() ? List.of() : copy(bundle, main);
        foldedPathsOfBatch.add(AssetPaths.folded(main));
        arrivals.add(new Arrival(source, main, copied, replaced.isPresent()));
    }

    private static FindingException unsupported(String name) {
        String extension = AssetPaths.extension(name);
        String what = extension.isEmpty() ? "A file with no extension" : "A ." + extension + " file";
        return new FindingException(
                Code.UNSUPPORTED_FORMAT,
                Place.inFile(name),
                what
                        + " cannot be imported. Use glTF (.glb, .gltf) for a model, PNG, JPEG, TGA or HDR for an"
                        + " image, and .map for a Quake level.");
    }

    private static GltfBundle checkedImage(Path source) throws FindingException {
        byte[] bytes = Disk.read(source, source.toString());
        Bitmap.decode(new ImageSource.Embedded(source.toString(), bytes));
        String name = String.valueOf(source.getFileName());
        return new GltfBundle(name, Map.of(name, bytes));
    }

    private boolean isSameFile(Path source, String path) {
        try {
            return AssetPaths.fileName(path).equals(String.valueOf(source.getFileName()))
                    && Files.isSameFile(source, project.root().resolve(path));
        } catch (IOException gone) {
            return false;
        }
    }

    /** Numbers the first part of the bundle's path, which is its folder if it has one, until nothing is in the way. */
    private String freePath(AssetKind kind, GltfBundle bundle) {
        // Scans pass over hidden names.
        String wanted = bundle.mainFile().replaceAll("(^|/)\\.+", "$1_");
        boolean hasFolder = wanted.contains("/");
        int split = Math.max(0, hasFolder ? wanted.indexOf('/') : wanted.lastIndexOf('.'));
        return AssetPaths.numbered(
                (kind == AssetKind.MODEL ? MODELS : TEXTURES) + wanted.substring(0, split),
                wanted.substring(split),
                path -> registry.atPath(path).isEmpty()
                        && !foldedPathsOfBatch.contains(AssetPaths.folded(path))
                        && !Files.exists(project.root().resolve(hasFolder ? AssetPaths.folder(path) : path)));
    }

    /** The main file goes last, so that an interrupted import leaves no model without its side files. */
    private List<String> copy(GltfBundle bundle, String main) throws FindingException {
        int folderLength = bundle.mainFile().lastIndexOf('/') + 1;
        Map<String, byte[]> files = new LinkedHashMap<>();
        bundle.files().forEach((path, bytes) -> {
            if (!path.equals(bundle.mainFile())) {
                files.put(AssetPaths.folder(main) + "/" + path.substring(folderLength), bytes);
            }
        });
        files.put(main, Objects.requireNonNull(bundle.files().get(bundle.mainFile())));
        String backup = PrivateFolder.backupOf("reimport") + "/";
        List<String> copied = new ArrayList<>();
        Collection<String> ownSideFiles = files.size() == 1
                ? List.of()
                : new GltfLinks(project.root(), main).paths().values();
        FileTransaction.run(project.root(), transaction -> {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path target = project.root().resolve(file.getKey());
                byte[] old = Files.exists(target) ? Disk.read(target, file.getKey()) : null;
                if (!Arrays.equals(old, file.getValue())) {
                    if (old != null && !file.getKey().equals(main) && !ownSideFiles.contains(file.getKey())) {
                        throw new FindingException(
                                Code.UNWRITABLE_FILE,
                                Place.inFile(file.getKey()),
                                "Reimporting " + main
                                        + " would replace this file, which is not one of its own, so nothing was"
                                        + " changed. Move the model into a folder of its own first.");
                    }
                    if (old != null) {
                        transaction.write(backup + file.getKey(), old);
                    }
                    transaction.write(file.getKey(), file.getValue());
                    copied.add(file.getKey());
                }
            }
        });
        return copied;
    }

    /** Stores the sidecars of the whole batch between two scans, since a scan costs as much as the project is large. */
    private List<Imported> register(Headway headway) {
        AssetRegistry copiedIn = project.refresh(headway.part(0, 0.1)).registry();
        List<Arrival> registered = new ArrayList<>();
        for (int i = 0; i < arrivals.size(); i++) {
            Arrival arrival = arrivals.get(i);
            try {
                storeSidecars(arrival, copiedIn, headway.item(i, arrivals.size()));
                registered.add(arrival);
            } catch (FindingException unwritable) {
                findings.add(unwritable.finding());
            }
        }
        Catalog catalog = project.refresh();
        List<Imported> imported = new ArrayList<>();
        for (Arrival arrival : registered) {
            AssetEntry asset = catalog.registry().atPath(arrival.main()).orElseThrow();
            findings.addAll(catalog.check().of(asset));
            long triangles =
                    catalog.model(asset.ref()).map(Model::triangleCount).orElse(0L);
            imported.add(new Imported(arrival.source(), asset, triangles, arrival.reimported(), arrival.copied()));
        }
        return List.copyOf(imported);
    }

    private void storeSidecars(Arrival arrival, AssetRegistry copiedIn, Headway headway) throws FindingException {
        List<AssetEntry> entries = Stream.concat(Stream.of(arrival.main()), arrival.copied().stream())
                .distinct()
                .flatMap(path -> copiedIn.atPath(path).stream())
                .toList();
        Catalog catalog =
                project.loadModels(entries.stream().map(AssetEntry::ref).toList(), headway);
        for (AssetEntry entry : entries) {
            boolean known = entry.idStored() || registry.atPath(entry.path()).isPresent();
            Sidecars.store(project.root(), catalog, entry, known ? entry.id() : AssetId.random());
        }
    }
}
