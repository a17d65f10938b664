package patina.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.Disk;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Place;
import patina.interchange.gltf.GltfModel;
import patina.material.ImageSource;
import patina.model.image.Bitmap;
import patina.scene.LevelLimits;
import patina.scene.file.LevelFile;

/**
 * Reads what a catalog leaves unread: levels, models, the texels of images, and evaluators that no schema names. What it
 * learns of a file is small, and is kept until the file changes. One thread reads while others ask.
 */
public final class ContentSurvey {
    private final Map<String, Content> contents = new ConcurrentHashMap<>();
    private final AtomicInteger revision = new AtomicInteger();

    /** What one file holds. {@code stamp} tells the state of the file that it is true of. */
    record Content(
            String stamp,
            List<Finding> findings,
            @Nullable Outline level,
            @Nullable LoadedModel model) {}

    /** All that checking a level against any catalog needs. */
    record Outline(LevelPlaces places, SceneUsage usage) {}

    /** Hears how far the reading is. */
    public interface Progress {
        /** Called before each file that has to be read. False ends the reading, and a later one takes it up again. */
        boolean reaches(String path, int done, int total);

        /** Called now and then within a level, with the share of it that is read. False ends the reading likewise. */
        default boolean within(double share) {
            return true;
        }
    }

    /** Grows whenever something has been read that may change the findings. */
    int revision() {
        return revision.get();
    }

    /** Reads what has changed since the last time, but for the levels in {@code skipped}. Waits on the disk. */
    public void read(Catalog catalog, Set<String> skipped, Progress progress) {
        contents.keySet().removeIf(path -> stampOf(path, catalog).isEmpty());
        List<String> due = pathsIn(catalog)
                .filter(path -> !skipped.contains(path) && of(path, catalog).isEmpty())
                .toList();
        for (int i = 0; i < due.size() && progress.reaches(due.get(i), i, due.size()); i++) {
            Content content;
            try {
                content = readGuarded(due.get(i), catalog, new Headway(progress::within));
            } catch (CancellationException stopped) {
                return;
            }
            contents.put(due.get(i), content);
            if (!content.findings().isEmpty() || content.level() != null || content.model() != null) {
                revision.incrementAndGet();
            }
        }
    }

    /** Models first, since the findings of levels depend on them, and images last, as the least likely to have any. */
    static Stream<String> pathsIn(Catalog catalog) {
        Set<String> named = catalog.shaderStatuses().stream()
                .filter(status -> catalog.file(status.schema()).content() != null)
                .flatMap(status -> Stream.ofNullable(status.evaluatorFile()))
                .collect(Collectors.toSet());
        return Stream.concat(
                catalog.scan().others().keySet().stream()
                        .filter(path -> AssetPaths.extension(path).equals("wgsl") && !named.contains(path))
                        .sorted(),
                Stream.of(AssetKind.MODEL, AssetKind.LEVEL, AssetKind.TEXTURE)
                        .flatMap(kind -> catalog.registry().entries().stream().filter(entry -> entry.kind() == kind))
                        .map(AssetEntry::path));
    }

    /** Empty until the file has been read as the catalog has it. */
    Optional<Content> of(String path, Catalog catalog) {
        return Optional.ofNullable(contents.get(path))
                .filter(known -> known.stamp().equals(stampOf(path, known.model(), catalog)));
    }

    private static String stampOf(String path, Catalog catalog) {
        ScannedFile file = catalog.scan().files().get(path);
        return file == null ? catalog.scan().others().getOrDefault(path, "") : file.ownStamp();
    }

    /** A model also changes with its sidecar and its side files. One that has faults may be cured by any new file. */
    private static String stampOf(String path, @Nullable LoadedModel model, Catalog catalog) {
        ScannedFile file = catalog.scan().files().get(path);
        if (model == null || file == null) {
            return stampOf(path, catalog);
        }
        GltfModel gltf = model.gltf();
        return file.stamp()
                + (gltf == null
                        ? catalog.scan().others().hashCode()
                        : gltf.sideFiles().stream()
                                .map(side -> stampOf(AssetPaths.relative(catalog.root(), side), catalog))
                                .toList());
    }

    /** A file that trips a reader must not hide the findings of the others. */
    private static Content readGuarded(String path, Catalog catalog, Headway headway) {
        Finding failure;
        try {
            return readFile(path, catalog, headway);
        } catch (FindingException unreadable) {
            failure = unreadable.finding();
        } catch (OutOfMemoryError tooLarge) {
            failure = Finding.error(
                    Code.LIMIT_EXCEEDED,
                    Place.inFile(path),
                    "There is not enough memory to check this file. Give Java more, as with PATINA_JAVA_OPTS=-Xmx8g.");
        } catch (CancellationException stopped) {
            throw stopped;
        } catch (RuntimeException fault) {
            failure = Finding.error(
                    Code.INTERNAL_ERROR,
                    Place.inFile(path),
                    "Patina failed to check the file (" + fault + "). Please report this.");
        }
        return new Content(stampOf(path, catalog), List.of(failure), null, null);
    }

    private static Content readFile(String path, Catalog catalog, Headway headway) throws FindingException {
        String stamp = stampOf(path, catalog);
        ScannedFile file = catalog.scan().files().get(path);
        if (file == null) {
            return new Content(
                    stamp, EvaluatorFile.compileIn(catalog.root(), path).findings(), null, null);
        }
        if (file.identity().kind() == AssetKind.TEXTURE) {
            return new Content(
                    stamp,
                    faultsOf(new ImageSource.OnDisk(path, catalog.root().resolve(path), stamp))
                            .toList(),
                    null,
                    null);
        }
        if (file.identity().kind() == AssetKind.MODEL) {
            LoadedModel model = catalog.registry()
                    .atPath(path)
                    .flatMap(catalog::loadedModel)
                    .orElseGet(() -> LoadedModel.NONE.updated(catalog.root(), file, catalog.scan()));
            List<Finding> faults = Stream.ofNullable(model.gltf())
                    .flatMap(gltf -> gltf.textures().stream())
                    .flatMap(texture -> faultsOf(texture.image()))
                    .toList();
            return new Content(stampOf(path, model, catalog), faults, null, ModelOutline.of(model));
        }
        LevelFile level = LevelFile.read(Disk.readText(catalog.root().resolve(path), path), headway);
        LevelLimits.check(level, catalog);
        SceneUsage usage = SceneUsage.sampling(level.scene());
        return new Content(
                stamp,
                List.of(),
                new Outline(LevelPlaces.of(level, usage).detached(usage), SceneUsage.of(usage.samples())),
                null);
    }

    private static Stream<Finding> faultsOf(ImageSource image) {
        try {
            Bitmap.decode(image);
            return Stream.empty();
        } catch (FindingException undecodable) {
            return Stream.of(undecodable.finding());
        }
    }
}
