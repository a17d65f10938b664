package patina.interchange.gltf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import patina.finding.FindingException;
import patina.model.ModelNode;

/** All nodes of a file, parents first. Those outside the default scene draw nothing, but a skin may use them. */
final class GltfNodes {
    private static final int NONE = -1;

    private final GltfFile file;
    private final GltfValue list;
    /** These three are indexed as in the file. */
    private final int[] parents;

    private final int[] depths;
    private final int[] positions;
    private final List<ModelNode> nodes = new ArrayList<>();
    private final List<GltfValue> drawing = new ArrayList<>();

    GltfNodes(GltfFile file) throws FindingException {
        this.file = file;
        list = file.root().get("nodes");
        file.limits().check(list.size(), GltfLimits.NODES, "nodes");
        parents = parents(list);
        depths = new int[parents.length];
        positions = new int[parents.length];
        Arrays.fill(positions, NONE);
        for (GltfValue root : sceneRoots()) {
            for (GltfValue node : addTree(root)) {
                if (node.get("mesh").isPresent()) {
                    drawing.add(node);
                }
            }
        }
        for (GltfValue root : allRoots()) {
            addTree(root);
        }
        for (GltfValue node : list.items()) {
            if (positions[node.index()] == NONE) {
                throw node.invalid("is in or below a cycle of children");
            }
        }
    }

    private static int[] parents(GltfValue list) throws FindingException {
        int[] parents = new int[list.size()];
        Arrays.fill(parents, NONE);
        for (GltfValue node : list.items()) {
            for (GltfValue reference : node.get("children").items()) {
                GltfValue child = reference.follow("nodes");
                if (parents[child.index()] != NONE) {
                    throw child.invalid("is a child more than once, and nodes must form a tree");
                }
                parents[child.index()] = node.index();
            }
        }
        return parents;
    }

    private List<GltfValue> allRoots() throws FindingException {
        return list.items().stream()
                .filter(node -> parents[node.index()] == NONE)
                .toList();
    }

    private List<GltfValue> sceneRoots() throws FindingException {
        GltfValue named = file.root().get("scene");
        GltfValue scenes = file.root().get("scenes");
        if (scenes.size() == 0) {
            return allRoots();
        }
        List<GltfValue> roots = new ArrayList<>();
        for (GltfValue reference : (named.isPresent() ? named.follow("scenes") : scenes.item(0))
                .get("nodes")
                .items()) {
            GltfValue root = reference.follow("nodes");
            if (parents[root.index()] != NONE) {
                throw root.invalid("is both a root of the scene and a child, perhaps in a cycle");
            }
            roots.add(root);
        }
        return roots;
    }

    /** Gives the nodes that it added, depth first. */
    private List<GltfValue> addTree(GltfValue root) throws FindingException {
        List<GltfValue> added = new ArrayList<>();
        Deque<GltfValue> pending = new ArrayDeque<>();
        if (positions[root.index()] == NONE) {
            pending.push(root);
        }
        while (!pending.isEmpty()) {
            GltfValue node = pending.pop();
            int parent = parents[node.index()];
            depths[node.index()] = parent == NONE ? 1 : depths[parent] + 1;
            file.limits().check(depths[node.index()], GltfLimits.NODE_DEPTH, "levels of nested nodes");
            positions[node.index()] = nodes.size();
            nodes.add(convert(node, parent == NONE ? NONE : positions[parent]));
            added.add(node);
            GltfValue children = node.get("children");
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(children.item(i).follow("nodes"));
            }
        }
        return added;
    }

    private ModelNode convert(GltfValue node, int parent) throws FindingException {
        if (node.get("matrix").isPresent()) {
            Matrix4d matrix = new Matrix4d().set(node.get("matrix").numbers(new double[16]));
            Vector3d scale = matrix.getScale(new Vector3d());
            scale.x *= matrix.determinant3x3() < 0 ? -1 : 1;
            return new ModelNode(
                    node.name(),
                    parent,
                    matrix.getTranslation(new Vector3d()),
                    rotation(matrix, scale),
                    scale,
                    weights(node));
        }
        double[] xyzw = node.get("rotation").numbers(0, 0, 0, 1);
        return new ModelNode(
                node.name(),
                parent,
                new Vector3d(node.get("translation").numbers(0, 0, 0)),
                unit(new Quaterniond(xyzw[0], xyzw[1], xyzw[2], xyzw[3])),
                new Vector3d(node.get("scale").numbers(1, 1, 1)),
                weights(node));
    }

    private static Quaterniond rotation(Matrix4d matrix, Vector3d scale) {
        Vector3d[] axes = new Vector3d[3];
        for (int i = 0; i < 3; i++) {
            axes[i] = matrix.getColumn(i, new Vector3d()).mul(scale.get(i) == 0 ? 0 : 1 / scale.get(i));
        }
        for (int i = 0; i < 3; i++) {
            // A node that is scaled flat still faces somewhere.
            if (scale.get(i) == 0) {
                axes[(i + 1) % 3].cross(axes[(i + 2) % 3], axes[i]);
            }
        }
        return unit(new Quaterniond().setFromNormalized(new Matrix3d(axes[0], axes[1], axes[2])));
    }

    private static Quaterniond unit(Quaterniond rotation) {
        return rotation.lengthSquared() > 0 ? rotation.normalize() : rotation.identity();
    }

    private List<Double> weights(GltfValue node) throws FindingException {
        if (!node.get("mesh").isPresent()) {
            return List.of();
        }
        GltfValue mesh = node.get("mesh").follow("meshes");
        // glTF gives every primitive of a mesh the same number of targets.
        int targets = mesh.get("primitives").item(0).get("targets").size();
        // Boxed here, and unboxed in each pose.
        file.limits().claim(5L * Double.BYTES * targets);
        GltfValue given = node.get("weights").isPresent() ? node.get("weights") : mesh.get("weights");
        List<Double> weights = new ArrayList<>();
        for (int target = 0; target < targets; target++) {
            weights.add(given.item(target).number(0));
        }
        return List.copyOf(weights);
    }

    List<ModelNode> all() {
        return nodes;
    }

    /** The nodes of the default scene that have a mesh, depth first. */
    List<GltfValue> drawing() {
        return drawing;
    }

    /** Where a node of the file stands in {@link #all}. */
    int positionOf(GltfValue node) {
        return positions[node.index()];
    }
}
