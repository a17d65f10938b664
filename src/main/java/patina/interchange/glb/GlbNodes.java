package patina.interchange.glb;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** The node tree of a file's one scene. */
final class GlbNodes {
    /** As a parent, the top of the scene. */
    static final int SCENE = -1;

    private final GlbFile file;

    GlbNodes(GlbFile file, String sceneName) {
        this.file = file;
        file.root().put("scene", file.add("scenes", GlbFile.named(sceneName)));
    }

    int add(int parent, String name) {
        int node = file.add("nodes", GlbFile.named(name));
        ArrayNode siblings = parent == SCENE
                ? file.get("scenes", 0).withArrayProperty("nodes")
                : get(parent).withArrayProperty("children");
        siblings.add(node);
        return node;
    }

    ObjectNode get(int node) {
        return file.get("nodes", node);
    }

    void translate(int node, Vector3dc translation) {
        putUnless(node, "translation", new double[3], translation.x(), translation.y(), translation.z());
    }

    void rotate(int node, Quaterniondc rotation) {
        double[] xyzw = DoubleStream.of(rotation.x(), rotation.y(), rotation.z(), rotation.w())
                .map(part -> rotation.w() < 0 ? -part : part)
                .toArray();
        putUnless(node, "rotation", new double[] {0, 0, 0, 1}, xyzw);
    }

    void scale(int node, Vector3dc scale) {
        putUnless(node, "scale", new double[] {1, 1, 1}, scale.x(), scale.y(), scale.z());
    }

    private void putUnless(int node, String field, double[] usual, double... numbers) {
        // What is left of a zero after a matrix and its inverse.
        double[] tidy = Arrays.stream(numbers)
                .map(number -> Math.abs(number) < 1e-12 ? 0 : GlbFile.finite(number))
                .toArray();
        if (!Arrays.equals(tidy, usual)) {
            GlbFile.put(get(node), field, tidy);
        }
    }
}
