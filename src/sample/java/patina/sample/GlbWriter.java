package patina.sample;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import patina.geometry.Vec3;
import patina.material.LinearColor;

/** Encodes a figure as binary glTF 2.0. */
final class GlbWriter {
    private static final int UNSIGNED_SHORT = 5123;
    private static final int FLOAT = 5126;
    private static final int VERTEX_BUFFER = 34962;
    private static final int INDEX_BUFFER = 34963;
    private static final int KEYS_PER_CLIP = 48;
    private static final Map<Integer, String> TYPES = Map.of(1, "SCALAR", 2, "VEC2", 3, "VEC3", 4, "VEC4", 16, "MAT4");

    private final ObjectNode root = JsonNodeFactory.instance.objectNode();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

    private GlbWriter() {}

    static byte[] encode(Figure figure) throws IOException {
        return new GlbWriter().write(figure);
    }

    private byte[] write(Figure figure) throws IOException {
        root.putObject("asset").put("version", "2.0").put("generator", "Patina sample generator");
        root.put("scene", 0);
        ArrayNode roots = append("scenes").putArray("nodes").add(0);
        ObjectNode node = append("nodes").put("name", figure.name()).put("mesh", 0);
        ArrayNode primitives = append("meshes").put("name", figure.name()).putArray("primitives");
        boolean skinned = !figure.joints().isEmpty();
        for (Part part : figure.parts()) {
            writePart(part, skinned, primitives.addObject().put("material", writeMaterial(part)));
        }
        if (skinned) {
            node.put("skin", 0);
            roots.add(1);
            writeSkin(figure.joints(), figure.motions().get(0).posture());
            figure.motions()
                    .forEach(motion -> writeMotion(motion, figure.joints().size()));
        }
        append("buffers").put("byteLength", binary.size());
        String text = root.toString();
        byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file = buffer(28 + json.length + binary.size());
        file.put("glTF".getBytes(StandardCharsets.US_ASCII)).putInt(2).putInt(file.capacity());
        file.putInt(json.length).put("JSON".getBytes(StandardCharsets.US_ASCII)).put(json);
        file.putInt(binary.size())
                .put("BIN\0".getBytes(StandardCharsets.US_ASCII))
                .put(binary.toByteArray());
        return file.array();
    }

    private void writePart(Part part, boolean skinned, ObjectNode primitive) {
        Map<Part.Vertex, Integer> numbers = new LinkedHashMap<>();
        part.vertices.forEach(vertex -> numbers.putIfAbsent(vertex, numbers.size()));
        List<double[]> indices = rows(part.indices, index -> row(numbers.get(part.vertices.get(index))));
        primitive.put("indices", accessor(indices, UNSIGNED_SHORT, INDEX_BUFFER));
        Set<Part.Vertex> vertices = numbers.keySet();
        ObjectNode attributes = primitive.putObject("attributes");
        attributes.put("POSITION", accessor(rows(vertices, at -> row(at.position())), FLOAT, VERTEX_BUFFER));
        attributes.put("NORMAL", accessor(rows(vertices, at -> row(at.normal())), FLOAT, VERTEX_BUFFER));
        attributes.put("TEXCOORD_0", accessor(rows(vertices, at -> row(at.u(), at.v())), FLOAT, VERTEX_BUFFER));
        if (skinned) {
            List<double[]> joints =
                    rows(vertices, at -> row((int) at.joint(), at.joint() % 1 == 0 ? 0 : (int) at.joint() + 1, 0, 0));
            List<double[]> weights = rows(vertices, at -> row(1 - at.joint() % 1, at.joint() % 1, 0, 0));
            attributes.put("JOINTS_0", accessor(joints, UNSIGNED_SHORT, VERTEX_BUFFER));
            attributes.put("WEIGHTS_0", accessor(weights, FLOAT, VERTEX_BUFFER));
        }
    }

    private int writeMaterial(Part part) throws IOException {
        Part.Source source = part.source;
        ObjectNode material = append("materials").put("name", part.name);
        ObjectNode surface = material.putObject("pbrMetallicRoughness");
        surface.put("metallicFactor", source.metallic()).put("roughnessFactor", source.roughness());
        double[] color = Arrays.stream(row(Texel.rgb(source.color())))
                .map(LinearColor::decode)
                .toArray();
        fill(surface.putArray("baseColorFactor"), color).add(1);
        if (source.glows()) {
            fill(material.putArray("emissiveFactor"), color);
        }
        Texel.Field cutout = source.cutout();
        if (cutout != null) {
            material.put("alphaMode", "MASK").put("doubleSided", true);
            int view = view(new TextureBaker(cutout, 128).baseColorPng(), 0);
            append("images").put("mimeType", "image/png").put("bufferView", view);
            append("textures").put("source", last("images"));
            surface.putObject("baseColorTexture").put("index", last("textures"));
        }
        return last("materials");
    }

    /** Joint number n is node n + 1. */
    private void writeSkin(List<Figure.Joint> joints, Figure.Posture rest) {
        ObjectNode skin = append("skins");
        for (int i = 0; i < joints.size(); i++) {
            Figure.Joint joint = joints.get(i);
            ObjectNode node = append("nodes").put("name", joint.name());
            Vec3 offset = joint.pivot();
            if (joint.parent() >= 0) {
                offset = offset.minus(joints.get(joint.parent()).pivot());
                root.get("nodes")
                        .get(joint.parent() + 1)
                        .withArrayProperty("children")
                        .add(i + 1);
            }
            fill(node.putArray("translation"), row(offset));
            fill(node.putArray("rotation"), quaternion(rest.of(i, 0)));
            skin.withArrayProperty("joints").add(i + 1);
        }
        List<double[]> inverses = rows(
                joints,
                joint -> new Matrix4d()
                        .translation(joint.pivot().times(-1).toJoml())
                        .get(new double[16]));
        skin.put("inverseBindMatrices", accessor(inverses, FLOAT, 0));
    }

    private void writeMotion(Figure.Motion motion, int jointCount) {
        List<Double> shares = IntStream.rangeClosed(0, KEYS_PER_CLIP)
                .mapToObj(key -> (double) key / KEYS_PER_CLIP)
                .toList();
        int times = accessor(rows(shares, share -> row(share * motion.seconds())), FLOAT, 0);
        ObjectNode animation = append("animations").put("name", motion.name());
        for (int i = 0; i < jointCount; i++) {
            int joint = i;
            List<double[]> turns =
                    rows(shares, share -> quaternion(motion.posture().of(joint, 2 * Math.PI * share)));
            animation
                    .withArrayProperty("samplers")
                    .addObject()
                    .put("input", times)
                    .put("output", accessor(turns, FLOAT, 0));
            ObjectNode channel =
                    animation.withArrayProperty("channels").addObject().put("sampler", joint);
            channel.putObject("target").put("node", joint + 1).put("path", "rotation");
        }
    }

    private int accessor(List<double[]> rows, int componentType, int target) {
        int width = rows.get(0).length;
        ByteBuffer bytes = buffer(rows.size() * width * (componentType == FLOAT ? 4 : 2));
        double[] min = rows.get(0).clone();
        double[] max = rows.get(0).clone();
        for (double[] row : rows) {
            for (int i = 0; i < width; i++) {
                min[i] = Math.min(min[i], row[i]);
                max[i] = Math.max(max[i], row[i]);
                if (componentType == FLOAT) {
                    bytes.putFloat((float) row[i]);
                } else {
                    bytes.putShort((short) row[i]);
                }
            }
        }
        ObjectNode accessor = append("accessors").put("bufferView", view(bytes.array(), target));
        accessor.put("componentType", componentType).put("count", rows.size()).put("type", TYPES.get(width));
        fill(accessor.putArray("min"), min);
        fill(accessor.putArray("max"), max);
        return last("accessors");
    }

    /** {@code target} is 0 for data that never reaches the GPU as a buffer. */
    private int view(byte[] bytes, int target) {
        ObjectNode view = append("bufferViews").put("buffer", 0);
        view.put("byteOffset", binary.size()).put("byteLength", bytes.length);
        if (target != 0) {
            view.put("target", target);
        }
        binary.writeBytes(bytes);
        binary.writeBytes(new byte[-bytes.length & 3]);
        return last("bufferViews");
    }

    private ObjectNode append(String list) {
        return root.withArrayProperty(list).addObject();
    }

    private int last(String list) {
        return root.get(list).size() - 1;
    }

    private static ArrayNode fill(ArrayNode array, double[] numbers) {
        Arrays.stream(numbers).forEach(number -> array.add((float) number));
        return array;
    }

    private static <T> List<double[]> rows(Collection<T> items, Function<T, double[]> toRow) {
        return items.stream().map(toRow).toList();
    }

    private static double[] row(double... numbers) {
        return numbers;
    }

    private static double[] row(Vec3 vector) {
        return row(vector.x(), vector.y(), vector.z());
    }

    private static double[] quaternion(Vec3 degrees) {
        Vec3 radians = degrees.times(Math.PI / 180);
        Quaterniond turn = new Quaterniond().rotationYXZ(radians.y(), radians.x(), radians.z());
        return row(turn.x, turn.y, turn.z, turn.w);
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
