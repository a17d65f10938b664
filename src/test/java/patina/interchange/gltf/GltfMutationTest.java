package patina.interchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import patina.finding.FindingException;
import patina.geometry.MeshHit;
import patina.geometry.Ray;
import patina.geometry.Vec3;
import patina.model.Clip;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Pose;

/** Whatever is done to a file, reading it gives a finding or a model that is safe to pose and to hit with rays. */
class GltfMutationTest extends GltfFixture {
    private static final int ROUNDS = Integer.getInteger("patina.mutations", 600);
    private static final JsonNode ODD_VALUES = GltfBuilder.json(
            "[null, -1, 0, 1, 2, 3, 4, 5, 6, 0.5, 3e38, 1e300, 255, 5120, 5125, 5126, 2147483647, 99999999999, true,"
                    + " '', 'VEC4', 'SCALAR', 'MAT4', 'weights', 'rotation', 'CUBICSPLINE', 'data:', 'data:;base64,A',"
                    + " '..', '%%00', '\\u0000', [], [0], [0, 0, 0], [0, 0, 0, 0], [[]], [{}], {}, {'index': 0}]");

    private final Random random = new Random(3);
    private int accepted;

    private static GltfBuilder withEverything() throws IOException {
        GltfBuilder gltf = TestModels.swingingArm();
        gltf.add("images", "{'bufferView': %d}", gltf.view(png(1)));
        gltf.add("images", "{'uri': '../absent.png'}");
        gltf.add("samplers", "{'wrapS': 33071}");
        gltf.add("textures", "{'source': 0, 'sampler': 0}");
        gltf.add("textures", "{'source': 1}");
        int sparse = gltf.add(
                "accessors",
                "{'componentType': 5126, 'type': 'VEC3', 'count': 4, 'normalized': false, 'sparse': {'count': 1,"
                        + " 'indices': {'bufferView': 3, 'componentType': 5123}, 'values': {'bufferView': 0}}}");
        gltf.add(
                "animations",
                "{'samplers': [{'input': %1$d, 'output': %1$d, 'interpolation': 'STEP'}],"
                        + " 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}]}",
                gltf.floats("SCALAR", 0, 1));
        gltf.root.get("accessors").forEach(accessor -> ((ObjectNode) accessor).remove(List.of("min", "max")));
        return gltf.set(FIRST_PRIMITIVE, "targets", "[{'POSITION': %d, 'NORMAL': 1}]", sparse)
                .set(FIRST_PRIMITIVE, "mode", "5")
                .set("", "scene", "0")
                .set("/bufferViews/0", "byteStride", "12")
                .set("/nodes/0", "weights", "[0.5]")
                .set("/nodes/0", "extras", "{'id': 'arm'}")
                .set("/nodes/1", "rotation", "[0, 0, 0, 1]")
                .set("/nodes/2", "matrix", "[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]")
                .set("/skins/0", "inverseBindMatrices", "%d", gltf.floats("MAT4", new double[32]))
                .set(
                        "/materials/0",
                        "normalTexture",
                        "{'index': 0, 'extensions': {'KHR_texture_transform': {'scale': [1, 1]}}}")
                .set("/materials/1", "emissiveTexture", "{'index': 1, 'texCoord': 1}");
    }

    @Test
    void changedValues() throws IOException {
        GltfBuilder gltf = withEverything();
        gltf.glb();
        for (int round = 0; round < ROUNDS; round++) {
            JsonNode root = gltf.root.deepCopy();
            for (int change = random.nextInt(3); change >= 0; change--) {
                List<Consumer<JsonNode>> setters = new ArrayList<>();
                collectSetters(root, setters);
                setters.get(random.nextInt(setters.size()))
                        .accept(ODD_VALUES
                                .get(random.nextInt(ODD_VALUES.size()))
                                .deepCopy());
            }
            attempt(GltfBuilder.glb(root, gltf.binary()));
        }
        assertThat(accepted).as("both outcomes are exercised").isBetween(ROUNDS / 20, ROUNDS - ROUNDS / 20);
    }

    @Test
    void changedBytes() throws IOException {
        byte[] whole = withEverything().glb();
        for (int round = 0; round < ROUNDS; round++) {
            byte[] bytes = whole.clone();
            for (int change = random.nextInt(3); change >= 0; change--) {
                bytes[random.nextInt(round % 10 == 0 ? 24 : bytes.length)] = (byte) random.nextInt();
            }
            attempt(bytes);
        }
        assertThat(accepted).as("both outcomes are exercised").isBetween(ROUNDS / 20, ROUNDS - ROUNDS / 20);
    }

    private static void collectSetters(JsonNode json, List<Consumer<JsonNode>> setters) {
        if (json instanceof ObjectNode object) {
            object.fieldNames().forEachRemaining(field -> setters.add(value -> object.set(field, value)));
        } else if (json instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(i -> setters.add(value -> array.set(i, value)));
        }
        json.forEach(child -> collectSetters(child, setters));
    }

    private void attempt(byte[] bytes) {
        GltfBundle bundle;
        try {
            bundle = GltfBundle.collect(GltfBuilder.write(project.resolve("in/m.glb"), bytes), "m.glb");
        } catch (FindingException refused) {
            assertThat(refused.finding().place().file()).isEqualTo("m.glb");
            assertThat(refused.finding().message()).endsWith(".").doesNotContain("Exception", "Feature");
            return;
        }
        accepted++;
        Model model;
        try {
            model = read("out/m.glb", bundle.files().get(bundle.mainFile())).model();
        } catch (FindingException refused) {
            throw new AssertionError("What was collected must be readable", refused);
        }
        for (Clip clip : model.clips()) {
            Pose pose = model.pose(clip.name(), 0.4);
            for (Draw draw : model.draws()) {
                MeshHit.nearest(pose.posedMesh(draw), new Ray(Vec3.Z, Vec3.Z.times(-1)), 10, hit -> true);
            }
        }
    }
}
