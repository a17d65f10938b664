package patina.interchange.glb;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import patina.model.Clip;
import patina.model.Draw;
import patina.model.Model;
import patina.model.ModelNode;
import patina.model.Skin;
import patina.model.Track;

/** Writes one placed model: the nodes that its draws need, its skins and its animations. */
final class GlbModel {
    private final GlbFile file;
    private final GlbNodes nodes;
    private final GlbMeshes meshes;
    private final Model model;
    private final int parent;
    /** The tracks whose start is the pose that is written. */
    private final Map<Target, Track> posing;
    /** From the index in the model to that in the file. */
    private final Map<Integer, Integer> written = new HashMap<>();
    /** Per node of the model, those of the file that hold its meshes. */
    private final Map<Integer, List<Integer>> meshNodes = new HashMap<>();

    private final IdentityHashMap<Skin, Integer> skins = new IdentityHashMap<>();

    private record Target(int node, Track.Property property) {}

    /** The model stands under {@code parent}, at the start of {@code pose} or else at rest. */
    GlbModel(GlbFile file, GlbNodes nodes, GlbMeshes meshes, Model model, int parent, Optional<Clip> pose) {
        this.file = file;
        this.nodes = nodes;
        this.meshes = meshes;
        this.model = model;
        this.parent = parent;
        this.posing = pose.map(GlbModel::byTarget).orElse(Map.of());
    }

    /** Of two tracks for one target the last counts, as in a pose. */
    private static Map<Target, Track> byTarget(Clip clip) {
        Map<Target, Track> tracks = new LinkedHashMap<>();
        clip.tracks().forEach(track -> tracks.put(new Target(track.node(), track.property()), track));
        return tracks;
    }

    /** {@code name} stands in for those that the model's nodes lack. */
    void addDraws(String name, List<Draw> draws, Function<Draw, GlbPart> partOf) {
        Map<Integer, List<Draw>> byNode = draws.stream()
                .filter(draw -> draw.mesh().triangleCount() > 0)
                .collect(Collectors.groupingBy(Draw::node, TreeMap::new, Collectors.toList()));
        byNode.forEach((index, atNode) -> {
            String given = model.nodes().get(index).name();
            String meshName = given.isEmpty() ? name : given;
            // A node with a skin may have no primitive without joints, so those get a node of their own.
            for (List<Draw> alike : atNode.stream()
                    .collect(Collectors.groupingBy(draw -> draw.skin() == null, TreeMap::new, Collectors.toList()))
                    .values()) {
                int node = meshNodes.containsKey(index) ? nodes.add(nodeFor(index), meshName) : nodeFor(index);
                meshNodes.computeIfAbsent(index, unseen -> new ArrayList<>()).add(node);
                putMesh(nodes.get(node), meshName, alike, partOf);
            }
        });
    }

    private void putMesh(ObjectNode node, String name, List<Draw> draws, Function<Draw, GlbPart> partOf) {
        List<GlbPart> parts = draws.stream().map(partOf).toList();
        double[] weights = posed(new Target(draws.get(0).node(), Track.Property.MORPH_WEIGHTS));
        node.put("mesh", meshes.add(name, parts, weights.length));
        if (Arrays.stream(weights).anyMatch(weight -> weight != 0)) {
            GlbFile.put(node, "weights", weights);
        }
        Skin skin = draws.get(0).skin();
        if (skin != null) {
            node.put("skin", skins.computeIfAbsent(skin, this::writeSkin));
        }
    }

    private int nodeFor(int index) {
        Deque<Integer> missing = new ArrayDeque<>();
        for (int at = index;
                at >= 0 && !written.containsKey(at);
                at = model.nodes().get(at).parent()) {
            missing.push(at);
        }
        for (int at : missing) {
            ModelNode source = model.nodes().get(at);
            int node = nodes.add(written.getOrDefault(source.parent(), parent), source.name());
            nodes.translate(node, new Vector3d(posed(new Target(at, Track.Property.TRANSLATION))));
            nodes.rotate(node, Track.quaternion(posed(new Target(at, Track.Property.ROTATION))));
            nodes.scale(node, new Vector3d(posed(new Target(at, Track.Property.SCALE))));
            written.put(at, node);
        }
        return Objects.requireNonNull(written.get(index));
    }

    private double[] posed(Target target) {
        Track track = posing.get(target);
        return track == null ? atRest(target) : track.sample(0);
    }

    private double[] atRest(Target target) {
        ModelNode node = model.nodes().get(target.node());
        Quaterniondc turn = node.rotation();
        return switch (target.property()) {
            case TRANSLATION ->
                new double[] {
                    node.translation().x(),
                    node.translation().y(),
                    node.translation().z()
                };
            case ROTATION -> new double[] {turn.x(), turn.y(), turn.z(), turn.w()};
            case SCALE ->
                new double[] {node.scale().x(), node.scale().y(), node.scale().z()};
            case MORPH_WEIGHTS ->
                node.morphWeights().stream().mapToDouble(Double::doubleValue).toArray();
        };
    }

    private int writeSkin(Skin skin) {
        ObjectNode json = GlbFile.object();
        float[] matrices = new float[16 * skin.jointNodes().size()];
        Set<Integer> taken = new HashSet<>();
        for (int joint = 0; joint < skin.jointNodes().size(); joint++) {
            int node = nodeFor(skin.jointNodes().get(joint));
            // A skin may list a node only once. A child in the same place moves the same.
            json.withArrayProperty("joints").add(taken.add(node) ? node : nodes.add(node, ""));
            new Matrix4f()
                    .set4x3(new Matrix4f(skin.inverseBindMatrices().get(joint)))
                    .get(matrices, 16 * joint);
        }
        return file.add("skins", json.put("inverseBindMatrices", file.floats(matrices, 16)));
    }

    /** After the draws. A clip that moves nothing that is drawn is left out. */
    void addClip(String name, Clip clip) {
        Map<Target, Track> tracks = byTarget(clip);
        // What this clip leaves alone is at rest in Patina, and an engine would leave it in the written pose.
        posing.keySet().forEach(target -> tracks.computeIfAbsent(target, this::restTrack));
        ObjectNode animation = GlbFile.named(name);
        tracks.forEach((target, track) -> {
            for (int node : nodesMovedBy(target)) {
                ArrayNode samplers = animation.withArrayProperty("samplers").add(sampler(track));
                ObjectNode channel = animation.withArrayProperty("channels").addObject();
                channel.put("sampler", samplers.size() - 1);
                channel.putObject("target").put("node", node).put("path", pathOf(target.property()));
            }
        });
        if (animation.has("channels")) {
            file.add("animations", animation);
        }
    }

    private Track restTrack(Target target) {
        double[] rest = atRest(target);
        float[] values = new float[rest.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) rest[i];
        }
        return new Track(target.node(), target.property(), Track.Interpolation.STEP, new float[1], values);
    }

    private List<Integer> nodesMovedBy(Target target) {
        return target.property() == Track.Property.MORPH_WEIGHTS
                ? meshNodes.getOrDefault(target.node(), List.of())
                : Stream.ofNullable(written.get(target.node())).toList();
    }

    private static String pathOf(Track.Property property) {
        return property == Track.Property.MORPH_WEIGHTS
                ? "weights"
                : property.name().toLowerCase(Locale.ROOT);
    }

    /** glTF wants times that start at 0 or later and always rise, unit quaternions, and two keys for a spline. */
    private ObjectNode sampler(Track track) {
        float[] times = track.times().clone();
        for (int key = 0; key < times.length; key++) {
            times[key] =
                    Math.max(times[key], key == 0 ? 0 : Math.max(Math.nextUp(times[key - 1]), times[key - 1] + 1e-6f));
        }
        boolean spline = track.interpolation() == Track.Interpolation.CUBIC_SPLINE;
        float[] values = track.values().clone();
        for (int key = 0; key < times.length && track.property() == Track.Property.ROTATION; key++) {
            normalize(values, 4 * (spline ? 3 * key + 1 : key));
        }
        String interpolation = spline ? "CUBICSPLINE" : track.interpolation().name();
        if (spline && times.length == 1) {
            values = Arrays.copyOfRange(values, values.length / 3, 2 * values.length / 3);
            interpolation = "STEP";
        }
        int width =
                switch (track.property()) {
                    case TRANSLATION, SCALE -> 3;
                    case ROTATION -> 4;
                    case MORPH_WEIGHTS -> 1;
                };
        return GlbFile.object()
                .put("input", file.floats(times, 1))
                .put("output", file.floats(values, width))
                .put("interpolation", interpolation);
    }

    private static void normalize(float[] values, int at) {
        Quaterniond unit = Track.quaternion(new double[] {values[at], values[at + 1], values[at + 2], values[at + 3]});
        values[at] = (float) unit.x;
        values[at + 1] = (float) unit.y;
        values[at + 2] = (float) unit.z;
        values[at + 3] = (float) unit.w;
    }
}
