package patina.interchange.gltf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.model.Clip;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Pose;
import patina.model.Skin;
import patina.model.identity.DrawIdentity;
import patina.model.identity.ModelIds;
import patina.model.identity.SlotMatcher;
import patina.model.identity.SlotTable;

/** Reads the default scene of a glTF 2.0 file. Waits on the disk. */
public final class GltfReader {
    /** Bytes per vertex that a pose keeps for a draw that deforms: morphed and skinned positions, and normals. */
    private static final int POSED_VERTEX_SIZE = 9 * Float.BYTES;

    private final GltfFile file;
    private final GltfAccessors accessors;
    private final GltfNodes nodes;
    private final GltfMeshes meshes;
    private final GltfMaterials materials;
    private final GltfSkins skins;
    private final List<Found> found = new ArrayList<>();
    private long morphOffsets;

    /** A draw whose name may still repeat and which has no slot id yet. */
    private record Found(Draw draw, String nodeName, String nodeId, GltfMeshes.Part part) {}

    private GltfReader(GltfFile file) throws FindingException {
        this.file = file;
        accessors = new GltfAccessors(file);
        nodes = new GltfNodes(file);
        meshes = new GltfMeshes(file, accessors, nodes.drawing());
        materials = new GltfMaterials(file);
        skins = new GltfSkins(file.limits(), accessors, nodes);
    }

    /**
     * Reads a {@code .gltf} or {@code .glb} file.
     *
     * @param name what findings call the file
     * @param root the project, outside which no side file is opened
     * @param stored from the sidecar; the draws and images that are recognised keep their ids
     */
    public static GltfModel read(Path file, String name, Path root, ModelIds stored) throws FindingException {
        return read(new GltfFile(file, name, root), stored);
    }

    static GltfModel read(GltfFile file, ModelIds stored) throws FindingException {
        GltfExtensions.check(file);
        return Memory.guarded(file.place(), () -> new GltfReader(file).model(stored));
    }

    private GltfModel model(ModelIds stored) throws FindingException {
        for (GltfValue node : nodes.drawing()) {
            addDraws(node, node.get("mesh").follow("meshes"));
        }
        if (found.isEmpty()) {
            file.warn(
                    Code.UNSUPPORTED_CONTENT,
                    "The model's default scene has no triangles, so nothing is drawn. Export it with its meshes.");
        }
        SlotTable slots = SlotMatcher.match(stored.slots(), identities());
        List<Draw> draws = IntStream.range(0, found.size())
                .mapToObj(i -> found.get(i).draw().inSlot(slots.present().get(i)))
                .toList();
        List<Clip> clips =
                new GltfClips(file.limits(), accessors, nodes).read(file.root().get("animations"));
        Model model = new Model(nodes.all(), draws, clips, slots.retired());
        if (!Float.isFinite((float) model.restPose().bounds().radius())) {
            throw file.root().invalid("has transforms that carry its vertices beyond the range of numbers");
        }
        UsedImages images = UsedImages.of(materials.images(), draws, stored.textures());
        return new GltfModel(
                model,
                new ModelIds(slots, images.records()),
                images.textures(),
                file.sideFiles().sought(),
                file.findings());
    }

    private void addDraws(GltfValue node, GltfValue mesh) throws FindingException {
        GltfLimits limits = file.limits();
        String nodeName = node.name().isEmpty() ? mesh.name() : node.name();
        String nodeId = node.sourceId();
        for (GltfMeshes.Part part : meshes.partsOf(mesh)) {
            Skin skin = skins.of(node, part);
            if (skin != null) {
                limits.claim((long) GltfSkins.MATRIX_SIZE * skin.jointNodes().size());
            }
            if (skin != null || part.deformation().hasMorphTargets()) {
                limits.claim((long) POSED_VERTEX_SIZE * part.mesh().vertexCount());
                morphOffsets +=
                        (long) part.json().get("targets").size() * part.mesh().vertexCount();
                limits.check(
                        morphOffsets, GltfLimits.MORPH_OFFSETS, "morph offsets (vertices times targets) in its scene");
            }
            GltfMaterials.SourceMaterial source = materials.of(part);
            String name = source.givenName().isEmpty() && !nodeName.isEmpty() ? nodeName : source.name();
            Draw draw = new Draw(
                    "",
                    name,
                    nodes.positionOf(node),
                    part.mesh(),
                    part.deformation(),
                    skin,
                    source.name(),
                    source.material());
            found.add(new Found(draw, nodeName, nodeId, part));
        }
    }

    private List<DrawIdentity> identities() {
        List<String> names = DistinctNames.numbered(DistinctNames.qualified(
                found.stream().map(each -> each.draw().name()).toList(),
                found.stream().map(Found::nodeName).toList()));
        Pose rest = new Model(nodes.all(), List.of(), List.of()).restPose();
        List<DrawIdentity> identities = new ArrayList<>();
        for (Found each : found) {
            identities.add(GltfIdentities.of(
                    names.get(identities.size()), each.nodeName(), each.nodeId(), each.draw(), each.part(), rest));
        }
        return identities;
    }
}
