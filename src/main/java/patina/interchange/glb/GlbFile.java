package patina.interchange.glb;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import patina.asset.Digest;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.interchange.GltfSpec;
import patina.model.Deformation;

/** A binary glTF file in the making: its JSON, and the accessors and views of its one buffer. */
final class GlbFile {
    /** What a Java array holds, less room for the JSON. */
    private static final long MAX_BINARY_SIZE = 1_900L << 20;

    private static final int VERTEX_BUFFER = 34_962;
    private static final int INDEX_BUFFER = 34_963;
    /** Restarts a strip on the GPU, so no index of 16 bits may have this value. */
    private static final int RESTART_INDEX = 65_535;

    private static final Map<Integer, String> TYPES = Map.of(1, "SCALAR", 2, "VEC2", 3, "VEC3", 4, "VEC4", 16, "MAT4");

    private final ObjectNode root = JsonNodeFactory.instance.objectNode();
    private final Set<String> extensions = new TreeSet<>();
    private final List<byte[]> views = new ArrayList<>();
    /** By a description and the digest of the content, so that equal data is written once. */
    private final Map<String, Integer> accessors = new HashMap<>();

    private long binarySize;

    GlbFile() {
        root.putObject("asset").put("version", "2.0").put("generator", "Patina");
    }

    ObjectNode root() {
        return root;
    }

    /** Adds an object to one of the root's lists, and gives its index. */
    int add(String list, ObjectNode item) {
        return root.withArrayProperty(list).add(item).size() - 1;
    }

    ObjectNode get(String list, int index) {
        return (ObjectNode) root.get(list).get(index);
    }

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static ObjectNode named(String name) {
        return name.isEmpty() ? object() : object().put("name", name);
    }

    /** Sets a list of numbers, at the precision that engines keep. */
    static void put(ObjectNode owner, String field, double... numbers) {
        ArrayNode array = owner.putArray(field);
        Arrays.stream(numbers).forEach(number -> array.add(finite(number)));
    }

    static float finite(double number) {
        return Float.isFinite((float) number) ? (float) number + 0f : 0;
    }

    /** The owner's object for an extension, which the file then declares. */
    ObjectNode extension(ObjectNode owner, String name) {
        extensions.add(name);
        return owner.withObjectProperty("extensions").withObjectProperty(name);
    }

    int vertexFloats(float[] values, int width) {
        return floats(values, width, VERTEX_BUFFER);
    }

    /** For keyframes and matrices. */
    int floats(float[] values, int width) {
        return floats(values, width, 0);
    }

    private int floats(float[] values, int width, int target) {
        byte[] bytes = new byte[Float.BYTES * values.length];
        ByteBuffer out = over(bytes);
        double[] min = new double[width];
        double[] max = new double[width];
        for (int i = 0; i < values.length; i++) {
            float value = finite(values[i]);
            out.putFloat(value);
            min[i % width] = i < width ? value : Math.min(min[i % width], value);
            max[i % width] = i < width ? value : Math.max(max[i % width], value);
        }
        int accessor = accessor(bytes, GltfSpec.FLOAT, values.length, width, target);
        // Positions and times must state their range.
        if (width == 1 || width == 3) {
            put(get("accessors", accessor), "min", min);
            put(get("accessors", accessor), "max", max);
        }
        return accessor;
    }

    int indices(int[] indices) {
        if (Arrays.stream(indices).allMatch(index -> index < RESTART_INDEX)) {
            return accessor(shorts(indices), GltfSpec.UNSIGNED_SHORT, indices.length, 1, INDEX_BUFFER);
        }
        byte[] bytes = new byte[Integer.BYTES * indices.length];
        over(bytes).asIntBuffer().put(indices);
        return accessor(bytes, GltfSpec.UNSIGNED_INT, indices.length, 1, INDEX_BUFFER);
    }

    int joints(int[] joints) {
        return accessor(
                shorts(joints), GltfSpec.UNSIGNED_SHORT, joints.length, Deformation.JOINTS_PER_VERTEX, VERTEX_BUFFER);
    }

    private static byte[] shorts(int[] values) {
        byte[] bytes = new byte[Short.BYTES * values.length];
        ByteBuffer out = over(bytes);
        Arrays.stream(values).forEach(value -> out.putShort((short) value));
        return bytes;
    }

    private int accessor(byte[] bytes, int componentType, int length, int width, int target) {
        String key = componentType + " " + width + " " + target + " " + Digest.of(bytes);
        return accessors.computeIfAbsent(key, unseen -> {
            int view = view(bytes);
            if (target != 0) {
                get("bufferViews", view).put("target", target);
            }
            return add(
                    "accessors",
                    object().put("bufferView", view)
                            .put("componentType", componentType)
                            .put("count", length / width)
                            .put("type", TYPES.get(width)));
        });
    }

    int view(byte[] bytes) {
        ObjectNode view = object().put("buffer", 0).put("byteOffset", binarySize);
        views.add(bytes);
        binarySize += padded(bytes.length);
        return add("bufferViews", view.put("byteLength", bytes.length));
    }

    /** Ends the file. */
    byte[] toBytes() throws FindingException {
        if (binarySize > MAX_BINARY_SIZE) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    Place.NOWHERE,
                    "The export would have " + (binarySize >> 20) + " MiB and the limit is " + (MAX_BINARY_SIZE >> 20)
                            + " MiB. Hide a part of the level, or scale its textures down.");
        }
        extensions.forEach(name -> root.withArrayProperty("extensionsUsed").add(name));
        if (binarySize > 0) {
            add("buffers", object().put("byteLength", binarySize));
        }
        byte[] json = root.toString().getBytes(StandardCharsets.UTF_8);
        int jsonSize = padded(json.length);
        byte[] bytes = new byte
                [Math.toIntExact(GltfSpec.HEADER_SIZE
                        + GltfSpec.CHUNK_HEADER_SIZE
                        + jsonSize
                        + (binarySize > 0 ? GltfSpec.CHUNK_HEADER_SIZE + binarySize : 0))];
        ByteBuffer file = over(bytes);
        file.putInt(GltfSpec.GLB_MAGIC).putInt(2).putInt(file.capacity());
        file.putInt(jsonSize).putInt(GltfSpec.JSON_CHUNK).put(json);
        file.put(" ".repeat(jsonSize - json.length).getBytes(StandardCharsets.UTF_8));
        if (binarySize > 0) {
            file.putInt((int) binarySize).putInt(GltfSpec.BINARY_CHUNK);
            views.forEach(view -> file.put(view).position(padded(file.position())));
        }
        return bytes;
    }

    private static int padded(int size) {
        return size + (-size & 3);
    }

    private static ByteBuffer over(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
