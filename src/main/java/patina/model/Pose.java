package patina.model;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;
import patina.geometry.Mesh;

/** Where a model's nodes are at one moment, in the model's own space. Safe to share between threads. */
public final class Pose {
    private final List<Draw> draws;
    private final Matrix4d[] nodeToModel;
    private final double[][] morphWeights;
    private final Map<String, Mesh> posedMeshes = new ConcurrentHashMap<>();
    private final Map<String, Aabb> drawBounds = new ConcurrentHashMap<>();
    private volatile @Nullable Aabb bounds;

    Pose(List<ModelNode> nodes, List<Draw> draws, List<Track> tracks, double time) {
        this.draws = draws;
        Vector3dc[] translations = nodes.stream().map(ModelNode::translation).toArray(Vector3dc[]::new);
        Quaterniondc[] rotations = nodes.stream().map(ModelNode::rotation).toArray(Quaterniondc[]::new);
        Vector3dc[] scales = nodes.stream().map(ModelNode::scale).toArray(Vector3dc[]::new);
        morphWeights = nodes.stream()
                .map(node -> node.morphWeights().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray())
                .toArray(double[][]::new);
        for (Track track : tracks) {
            double[] value = track.sample(time);
            switch (track.property()) {
                case TRANSLATION -> translations[track.node()] = new Vector3d(value);
                case ROTATION -> rotations[track.node()] = Track.quaternion(value);
                case SCALE -> scales[track.node()] = new Vector3d(value);
                case MORPH_WEIGHTS -> morphWeights[track.node()] = value;
            }
        }
        nodeToModel = new Matrix4d[nodes.size()];
        for (int i = 0; i < nodeToModel.length; i++) {
            Matrix4d local = new Matrix4d().translationRotateScale(translations[i], rotations[i], scales[i]);
            int parent = nodes.get(i).parent();
            nodeToModel[i] = parent < 0 ? local : nodeToModel[parent].mul(local, local);
        }
    }

    /** Places a draw's mesh. The identity for a skinned draw, which its joints place instead. */
    public Matrix4dc drawToModel(Draw draw) {
        return draw.skin() == null ? nodeToModel[draw.node()] : new Matrix4d();
    }

    /** Per joint, the matrix from mesh space to model space. */
    public List<Matrix4dc> jointMatrices(Skin skin) {
        return IntStream.range(0, skin.jointNodes().size())
                .<Matrix4dc>mapToObj(joint -> nodeToModel[skin.jointNodes().get(joint)].mul(
                        skin.inverseBindMatrices().get(joint), new Matrix4d()))
                .toList();
    }

    /** The draw's mesh after morphing and before skinning; {@code draw.mesh()} itself when no target moves it. */
    public Mesh morphedMesh(Draw draw) {
        return draw.deformation().morph(draw.mesh(), morphWeights[draw.node()]);
    }

    /** The draw's mesh with morphed and skinned positions, for rays and bounds. Its normals are not skinned. */
    public Mesh posedMesh(Draw draw) {
        Skin skin = draw.skin();
        if (skin == null && !draw.deformation().hasMorphTargets()) {
            return draw.mesh();
        }
        return posedMeshes.computeIfAbsent(draw.slotId(), slot -> {
            Mesh morphed = morphedMesh(draw);
            return skin == null
                    ? morphed
                    : morphed.moved(
                            draw.deformation().skin(morphed.positions(), jointMatrices(skin)), morphed.normals());
        });
    }

    /** Tight, so that a model placed by its bounds stands on the floor even when its parts are turned. */
    public Aabb bounds() {
        Aabb known = bounds;
        if (known == null) {
            known = draws.stream().map(this::boundsOf).reduce(Aabb.EMPTY, Aabb::union);
            bounds = known;
        }
        return known;
    }

    /** The bounds of some of the model's draws. */
    public Aabb bounds(List<Draw> shown) {
        return shown.size() == draws.size()
                ? bounds()
                : shown.stream()
                        .map(draw -> drawBounds.computeIfAbsent(draw.slotId(), slot -> boundsOf(draw)))
                        .reduce(Aabb.EMPTY, Aabb::union);
    }

    private Aabb boundsOf(Draw draw) {
        Matrix4f toModel = new Matrix4f(drawToModel(draw));
        float[] positions = posedMesh(draw).positions().clone();
        Vector3f point = new Vector3f();
        for (int i = 0; i < positions.length; i += 3) {
            toModel.transformPosition(positions[i], positions[i + 1], positions[i + 2], point);
            positions[i] = point.x;
            positions[i + 1] = point.y;
            positions[i + 2] = point.z;
        }
        return Aabb.of(positions);
    }
}
