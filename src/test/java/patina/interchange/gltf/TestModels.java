package patina.interchange.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import patina.geometry.Vec3;

/** Small models as real {@code .glb} files. Every part is a square of side 1 that faces +Z, and no part is metallic. */
public final class TestModels {
    private TestModels() {}

    /** Static: red "Left" for x in [-1, 0] and green "Right" for x in [0, 1]. */
    public static void twoSlotPanel(Path glb) {
        GltfBuilder.write(glb, twoSlotPanel().glb());
    }

    /** {@link #twoSlotPanel(Path)} with its primitives in the other order, and each with the other's material name. */
    public static void editedPanel(Path glb) {
        GltfBuilder gltf = new GltfBuilder();
        int mesh = gltf.mesh(
                gltf.quad(0, 0, gltf.material("Left", 0, 1, 0)), gltf.quad(-1, 0, gltf.material("Right", 1, 0, 0)));
        gltf.place("{'name': 'Panel', 'mesh': %d}", mesh);
        GltfBuilder.write(glb, gltf.glb());
    }

    /** {@link #twoSlotPanel(Path)} with other triangles over the area of "Right", so that its slot is orphaned. */
    public static void remodelledPanel(Path glb) {
        GltfBuilder gltf = new GltfBuilder();
        int mesh = gltf.mesh(
                gltf.quad(-1, 0, gltf.material("Left", 1, 0, 0)),
                gltf.grid(5, (u, v) -> new Vec3(u, v - 0.5, 0), gltf.material("Right", 0, 1, 0)));
        gltf.place("{'name': 'Panel', 'mesh': %d}", mesh);
        GltfBuilder.write(glb, gltf.glb());
    }

    /** Static and centred: white "Poster", whose embedded image "poster" is sRGB (200, 60, 160) all over. */
    public static void texturedPanel(Path glb) {
        GltfBuilder gltf = new GltfBuilder();
        int material = gltf.paint(gltf.material("Poster", 1, 1, 1), gltf.image("poster", 0xc83ca0));
        gltf.place("{'name': 'Panel', 'mesh': %d}", gltf.mesh(gltf.quad(-0.5, 0, material)));
        GltfBuilder.write(glb, gltf.glb());
    }

    /** Static and centred, with a base colour factor of (0.5, 0.2, 0.1). */
    public static void rustyPanel(Path glb) {
        GltfBuilder gltf = new GltfBuilder();
        int material = gltf.add("materials", "{'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0.2, 0.1, 1]}}");
        gltf.place("{'name': 'Panel', 'mesh': %d}", gltf.mesh(gltf.quad(-0.5, 0, material)));
        GltfBuilder.write(glb, gltf.glb());
    }

    /** Static and centred: red "Front" at z = 0.25 and green "Back" at z = -0.25. */
    public static void layeredPanel(Path glb, boolean frontFirst) {
        GltfBuilder gltf = new GltfBuilder();
        JsonNode front = gltf.quad(-0.5, 0.25, gltf.material("Front", 1, 0, 0));
        JsonNode back = gltf.quad(-0.5, -0.25, gltf.material("Back", 0, 1, 0));
        gltf.place("{'name': 'Panel', 'mesh': %d}", frontFirst ? gltf.mesh(front, back) : gltf.mesh(back, front));
        GltfBuilder.write(glb, gltf.glb());
    }

    /**
     * Skinned: red "Base", green "Middle" and blue "Tip", centred on x = -1, 0 and 1. Over one second the clip "Raise"
     * moves the tip to y = 1.5, and "Lower" to y = -1.5.
     */
    public static void swingingArm(Path glb) {
        GltfBuilder.write(glb, swingingArm().glb());
    }

    /** The two-slot panel, whose left square has no UVs. */
    public static void halfUnwrappedPanel(Path glb) {
        GltfBuilder gltf = new GltfBuilder();
        ObjectNode left = gltf.quad(-1, 0, gltf.material("Left", 1, 0, 0));
        left.withObjectProperty("attributes").remove("TEXCOORD_0");
        gltf.place("{'name': 'Panel', 'mesh': %d}", gltf.mesh(left, gltf.quad(0, 0, gltf.material("Right", 0, 1, 0))));
        GltfBuilder.write(glb, gltf.glb());
    }

    /**
     * {@link #swingingArm(Path)} with what glTF forbids and Patina reads: a part with no joints, a joint twice on one
     * vertex, and keys that share a time. The clip "Grown" has one key of a spline, which doubles the shoulder's size.
     */
    public static void sloppyArm(Path glb) {
        GltfBuilder gltf = swingingArm();
        ObjectNode twice = gltf.quad(-2.5, 0, 0);
        twice.withObject("/attributes")
                .put("JOINTS_0", gltf.accessor(5121, "VEC4", 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0))
                .put("WEIGHTS_0", gltf.floats("VEC4", 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0));
        gltf.root.withArray("/meshes/0/primitives").add(twice).add(gltf.quad(1.5, 0, 1));
        String clip = "{'name': '%s', 'samplers': [{'input': %d, 'output': %d, 'interpolation': '%s'}],"
                + " 'channels': [{'sampler': 0, 'target': {'node': 2, 'path': '%s'}}]}";
        gltf.add(
                "animations",
                clip,
                "Grown",
                gltf.floats("SCALAR", 0),
                gltf.floats("VEC3", 0, 0, 0, 2, 2, 2, 0, 0, 0),
                "CUBICSPLINE",
                "scale");
        gltf.add(
                "animations",
                clip,
                "Jerk",
                gltf.floats("SCALAR", -1, 1, 1),
                gltf.floats("VEC4", 0, 0, 0, 2, 0, 0, 1, 1, 0, 0, 0, 0),
                "LINEAR",
                "rotation");
        GltfBuilder.write(glb, gltf.glb());
    }

    static GltfBuilder twoSlotPanel() {
        GltfBuilder gltf = new GltfBuilder();
        int mesh = gltf.mesh(
                gltf.quad(-1, 0, gltf.material("Left", 1, 0, 0)), gltf.quad(0, 0, gltf.material("Right", 0, 1, 0)));
        gltf.place("{'name': 'Panel', 'mesh': %d}", mesh);
        return gltf;
    }

    static GltfBuilder swingingArm() {
        GltfBuilder gltf = new GltfBuilder();
        int mesh = gltf.mesh(
                onJoint(gltf, gltf.quad(-1.5, 0, gltf.material("Base", 1, 0, 0)), 0),
                onJoint(gltf, gltf.quad(-0.5, 0, gltf.material("Middle", 0, 1, 0)), 0),
                onJoint(gltf, gltf.quad(0.5, 0, gltf.material("Tip", 0, 0, 1)), 1));
        gltf.place("{'name': 'Arm', 'mesh': %d, 'skin': 0}", mesh);
        int wrist = gltf.add("nodes", "{'name': 'Wrist'}");
        int shoulder = gltf.place("{'name': 'Shoulder', 'children': [%d]}", wrist);
        gltf.add("skins", "{'joints': [%d, %d]}", shoulder, wrist);
        lift(gltf, "Raise", wrist, 1.5);
        lift(gltf, "Lower", wrist, -1.5);
        return gltf;
    }

    private static JsonNode onJoint(GltfBuilder gltf, ObjectNode quad, int joint) {
        quad.withObject("/attributes")
                .put(
                        "JOINTS_0",
                        gltf.accessor(5121, "VEC4", joint, 0, 0, 0, joint, 0, 0, 0, joint, 0, 0, 0, joint, 0, 0, 0))
                .put("WEIGHTS_0", gltf.floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0));
        return quad;
    }

    private static void lift(GltfBuilder gltf, String name, int node, double height) {
        gltf.add(
                "animations",
                "{'name': '%s', 'samplers': [{'input': %d, 'output': %d}],"
                        + " 'channels': [{'sampler': 0, 'target': {'node': %d, 'path': 'translation'}}]}",
                name,
                gltf.floats("SCALAR", 0, 1),
                gltf.floats("VEC3", 0, 0, 0, 0, height, 0),
                node);
    }
}
