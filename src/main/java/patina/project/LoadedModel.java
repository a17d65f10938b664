package patina.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetKind;
import patina.asset.Digest;
import patina.asset.Disk;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;
import patina.geometry.Mesh;
import patina.interchange.gltf.GltfModel;
import patina.interchange.gltf.GltfReader;
import patina.model.Draw;
import patina.model.Model;
import patina.model.identity.ModelIds;
import patina.model.identity.SlotRecord;
import patina.model.identity.TextureRecord;

/**
 * The outcome of reading one model file.
 *
 * @param stamp that of the file, its sidecar and its side files when they were last looked at
 * @param version differs whenever the model looks different
 * @param gltf the last that could be read; null when none could, which the findings explain
 * @param digests of the files that {@code gltf} was read from
 * @param stored the ids that the sidecar held
 * @param unstored whether a reimport has left ids that the sidecar does not hold yet
 */
record LoadedModel(
        String stamp,
        String version,
        @Nullable GltfModel gltf,
        List<Finding> findings,
        Map<Path, String> digests,
        ModelIds stored,
        boolean unstored) {
    static final LoadedModel NONE = new LoadedModel("", "", null, List.of(), Map.of(), ModelIds.NONE, false);

    /** While a picking tree is built. */
    private static final long TREE_BYTES_PER_TRIANGLE = 60;

    /** The model as its files are now. It is read again only if their content, or the ids in its sidecar, differ. */
    LoadedModel updated(Path root, ScannedFile file, ProjectScan scan) {
        Path main = root.resolve(file.path());
        String now = stampOf(file, gltf, findings, scan);
        if (now.equals(stamp)) {
            return this;
        }
        ModelIds written =
                file.contentAs(ModelMeta.class).orElse(ModelMeta.EMPTY).ids();
        Map<Path, String> found = digestsOf(main, gltf, Map.of());
        boolean idsHold =
                gltf != null && (written.equals(stored) || names(written).equals(names(gltf.ids())));
        if (gltf != null && idsHold && found.equals(digests)) {
            return new LoadedModel(now, version, gltf, gltf.findings(), digests, written, unstored);
        }
        try {
            // What is in memory may be several edits ahead of the sidecar.
            GltfModel read = GltfReader.read(main, file.path(), root, gltf != null && idsHold ? gltf.ids() : written);
            if (gltf != null && idsHold && differsOnlyInImages(found)) {
                if (read.findings().stream()
                        .anyMatch(each -> each.isError() && !gltf.findings().contains(each))) {
                    return failed(file, read.findings(), scan);
                }
                read = withGeometryOf(gltf.model(), read);
            }
            // Built here so that the first hover over the model does not build them on the UI thread.
            buildTrees(read.model(), Place.inFile(file.path()));
            boolean sameSides = gltf != null && gltf.sideFiles().equals(read.sideFiles());
            return new LoadedModel(
                    sameSides ? now : stampOf(file, read, read.findings(), scan),
                    stamp.isEmpty() ? file.ownStamp() : now,
                    read,
                    read.findings(),
                    digestsOf(main, read, found),
                    written,
                    gltf != null && idsHold && (unstored || !read.ids().equals(gltf.ids())));
        } catch (FindingException unreadable) {
            return failed(file, List.of(unreadable.finding()), scan);
        }
    }

    private static void buildTrees(Model model, Place place) throws FindingException {
        for (Mesh mesh : model.draws().stream().map(Draw::mesh).distinct().toList()) {
            Memory.require(TREE_BYTES_PER_TRIANGLE * mesh.triangleCount(), place);
            Memory.guarded(place, mesh::triangleTree);
        }
    }

    LoadedModel afterStoring() {
        return new LoadedModel(stamp, version, gltf, findings, digests, stored, false);
    }

    private LoadedModel failed(ScannedFile file, List<Finding> why, ProjectScan scan) {
        return new LoadedModel(
                stampOf(file, gltf, why, scan),
                stamp.isEmpty() ? file.ownStamp() : version,
                gltf,
                why,
                digests,
                stored,
                unstored);
    }

    private static String stampOf(
            ScannedFile file, @Nullable GltfModel gltf, List<Finding> findings, ProjectScan scan) {
        // A read that failed does not say which side files it wants, so any new file may be the cure.
        boolean failed = gltf == null || !findings.equals(gltf.findings());
        return file.stamp()
                + sideFiles(gltf).map(ProjectScan::stampOf).collect(Collectors.joining())
                + (failed ? scan.others().hashCode() : "");
    }

    private static Stream<Path> sideFiles(@Nullable GltfModel gltf) {
        return gltf == null ? Stream.empty() : gltf.sideFiles().stream();
    }

    private static Map<Path, String> digestsOf(Path main, @Nullable GltfModel gltf, Map<Path, String> known) {
        return Stream.concat(Stream.of(main), sideFiles(gltf))
                .distinct()
                .collect(Collectors.toMap(
                        file -> file, file -> Objects.requireNonNullElseGet(known.get(file), () -> digestOf(file))));
    }

    private static String digestOf(Path file) {
        try {
            return Digest.of(Disk.read(file, file.toString()));
        } catch (FindingException reportedByTheReader) {
            return "";
        }
    }

    private static List<String> names(ModelIds ids) {
        return Stream.of(
                        ids.slots().present().stream().map(SlotRecord::id),
                        ids.slots().retired().stream()
                                .map(retired -> retired.slot().id()),
                        ids.textures().stream().map(TextureRecord::id))
                .flatMap(part -> part)
                .toList();
    }

    private boolean differsOnlyInImages(Map<Path, String> found) {
        return found.entrySet().stream()
                .filter(file -> !file.getValue().equals(digests.get(file.getKey())))
                .allMatch(
                        file -> AssetKind.ofImported(file.getKey().toString()).equals(Optional.of(AssetKind.TEXTURE)));
    }

    /** The renderer knows a mesh by its identity, so keeping the old ones spares their upload. */
    private static GltfModel withGeometryOf(Model old, GltfModel read) {
        List<Draw> draws = read.model().draws().stream()
                .map(draw -> old.draw(draw.slotId())
                        .map(was -> new Draw(
                                draw.slotId(),
                                draw.name(),
                                was.node(),
                                was.mesh(),
                                was.deformation(),
                                was.skin(),
                                draw.sourceName(),
                                draw.source()))
                        .orElse(draw))
                .toList();
        return new GltfModel(
                new Model(old.nodes(), draws, old.clips(), read.ids().slots().retired()),
                read.ids(),
                read.textures(),
                read.sideFiles(),
                read.findings());
    }
}
