package patina.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRegistry;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.interchange.GltfBundle;
import patina.material.ImageSource;
import patina.model.Bitmap;
import patina.model.Model;

/** Copies models and images into a project and gives them sidecars. One object serves one batch of files. */
public final class Importer {
    private static final String MODELS = "assets/models/";
    private static final String TEXTURES = "assets/textures/";
    private static final String PRIVATE_FOLDER = ".patina";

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

    public record Result(List<Imported> imported, List<Finding> findings) {}

    /** A file that is copied in and has no sidecar yet. */
    private record Arrival(Path source, String main, List<String> copied, boolean reimported) {}

    private Importer(Project project, Clash onClash) {
        this.registry = project.refresh().registry();
        this.project = project;
        this.onClash = onClash;
    }

    /** A file that fails leaves nothing behind and does not stop the others. Waits on the disk. */
    public static Result run(Project project, List<Path> sources, Clash onClash) {
        Importer importer = new Importer(project, onClash);
        Set<Path> seen = new HashSet<>();
        for (Path source : sources) {
            try {
                if (seen.add(source.toAbsolutePath().normalize())) {
                    importer.bringIn(source);
                }
            } catch (FindingException refused) {
                importer.findings.add(refused.finding());
            }
        }
        List<Imported> imported = importer.register();
        return new Result(imported, List.copyOf(importer.findings));
    }

    /** The asset that importing this file would replace: the one with its file name, wherever it has been moved to. */
    public static Optional<AssetEntry> clashOf(Path source, AssetRegistry registry) {
        String name = folded(String.valueOf(source.getFileName()));
        List<AssetEntry> namesakes = registry.entries().stream()
                .filter(entry -> entry.kind().hasSidecar()
                        && folded(AssetPaths.fileName(entry.path())).equals(name))
                .filter(entry ->
                        entry.kind() == AssetKind.MODEL || !entry.path().startsWith(MODELS))
                .toList();
        return namesakes.size() == 1
                ? Optional.of(namesakes.get(0))
                : namesakes.stream()
                        .filter(entry -> List.of(MODELS, TEXTURES, MODELS + entry.name() + "/")
                                .contains(AssetPaths.folder(entry.path()) + "/"))
                        .findFirst();
    }

    private void bringIn(Path source) throws FindingException {
        String name = source.toString();
        AssetKind kind = AssetKind.ofImported(name).orElseThrow(() -> unsupported(name));
        GltfBundle bundle = kind == AssetKind.MODEL ? GltfBundle.collect(source, name) : checkedImage(source);
        Optional<AssetEntry> inPlace = registry.entries().stream()
                .filter(entry -> isSameFile(source, entry.path()))
                .findFirst();
        Optional<AssetEntry> replaced = inPlace.or(() -> clashOf(source, registry)
                .filter(entry -> onClash == Clash.REIMPORT)
                .filter(entry -> !foldedPathsOfBatch.contains(folded(entry.path()))));
        String main = replaced.map(AssetEntry::path).orElseGet(() -> freePath(kind, bundle));
        // Fails on a broken or newer sidecar while nothing has been copied yet.
        Sidecars.read(project.root(), main);
        List<String> copied = inPlace.isPresent() ? List.of() : copy(bundle, main);
        foldedPathsOfBatch.add(folded(main));
        arrivals.add(new Arrival(source, main, copied, replaced.isPresent()));
    }

    private static FindingException unsupported(String name) {
        String extension = AssetPaths.extension(name);
        String what = extension.isEmpty() ? "A folder, or a file with no extension," : "A ." + extension + " file";
        return new FindingException(
                Code.UNSUPPORTED_FORMAT,
                Place.inFile(name),
                what
                        + " cannot be imported. Use glTF (.glb, .gltf) for a model, and PNG, JPEG, TGA or HDR for an image.");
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
        int split = wanted.contains("/") ? wanted.indexOf('/') : wanted.lastIndexOf('.');
        for (int number = 1; ; number++) {
            String path = (kind == AssetKind.MODEL ? MODELS : TEXTURES)
                    + wanted.substring(0, split < 0 ? 0 : split)
                    + (number == 1 ? "" : "_" + number)
                    + wanted.substring(Math.max(split, 0));
            if (registry.atPath(path).isEmpty()
                    && !foldedPathsOfBatch.contains(folded(path))
                    && !Files.exists(project.root().resolve(wanted.contains("/") ? AssetPaths.folder(path) : path))) {
                return path;
            }
        }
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
        String backup = PRIVATE_FOLDER + "/backups/reimport-" + System.currentTimeMillis() + "/";
        List<String> copied = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = project.root().resolve(file.getKey());
            byte[] old = Files.exists(target) ? Disk.read(target, file.getKey()) : null;
            // Writing the main file whenever a side file changed is what makes the catalog read the model again.
            if (Arrays.equals(old, file.getValue())
                    && (copied.isEmpty() || !file.getKey().equals(main))) {
                continue;
            }
            if (old != null) {
                Disk.write(project.root(), SourceText.of(PRIVATE_FOLDER + "/.gitignore", "*\n"));
                Disk.write(project.root().resolve(backup + file.getKey()), backup + file.getKey(), old);
            }
            Disk.write(target, file.getKey(), file.getValue());
            copied.add(file.getKey());
        }
        return copied;
    }

    /** Stores the sidecars of the whole batch between two scans, since a scan costs as much as the project is large. */
    private List<Imported> register() {
        AssetRegistry copiedIn = project.refresh().registry();
        List<Arrival> registered = new ArrayList<>();
        for (Arrival arrival : arrivals) {
            try {
                storeSidecars(arrival, copiedIn);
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

    private void storeSidecars(Arrival arrival, AssetRegistry copiedIn) throws FindingException {
        List<AssetEntry> entries = Stream.concat(Stream.of(arrival.main()), arrival.copied().stream())
                .distinct()
                .flatMap(path -> copiedIn.atPath(path).stream())
                .toList();
        Catalog catalog =
                project.loadModels(entries.stream().map(AssetEntry::ref).toList());
        for (AssetEntry entry : entries) {
            boolean known = entry.idStored() || registry.atPath(entry.path()).isPresent();
            Sidecars.store(project.root(), catalog, entry, known ? entry.id() : AssetId.random());
        }
    }

    /** What two paths share when they would be one file on Windows or macOS. */
    private static String folded(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
