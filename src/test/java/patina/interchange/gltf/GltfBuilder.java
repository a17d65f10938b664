package patina.interchange.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import patina.geometry.Vec3;

/** Writes glTF files for tests. JSON is given as text in which single quotes stand for double ones. */
final class GltfBuilder {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    final ObjectNode root = (ObjectNode) json("{'asset': {'version': '2.0'}}");
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

    static JsonNode json(String text, Object... arguments) {
        try {
            return MAPPER.readTree(String.format(Locale.ROOT, text, arguments).replace('\'', '"'));
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** Appends to a top-level list, and gives the new index. */
    int add(String list, String item, Object... arguments) {
        return root.withArray(list).add(json(item, arguments)).size() - 1;
    }

    /** Sets a field of the object at a JSON pointer such as {@code /nodes/0}. */
    GltfBuilder set(String pointer, String field, String value, Object... arguments) {
        root.withObject(pointer).set(field, json(value, arguments));
        return this;
    }

    int view(byte[] bytes) {
        int view = add("bufferViews", "{'buffer': 0, 'byteOffset': %d, 'byteLength': %d}", binary.size(), bytes.length);
        binary.writeBytes(Arrays.copyOf(bytes, (bytes.length + 3) & ~3));
        return view;
    }

    static byte[] encode(int componentType, double... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (double value : values) {
            switch (componentType) {
                case 5120, 5121 -> bytes.put((byte) (int) value);
                case 5122, 5123 -> bytes.putShort((short) (int) value);
                case 5125 -> bytes.putInt((int) (long) value);
                default -> bytes.putFloat((float) value);
            }
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    int accessor(int componentType, String type, double... values) {
        int size =
                Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16).get(type);
        int accessor = add(
                "accessors",
                "{'bufferView': %d, 'componentType': %d, 'type': '%s', 'count': %d}",
                view(encode(componentType, values)),
                componentType,
                type,
                values.length / size);
        ObjectNode json = root.withObject("/accessors/" + accessor);
        for (int component = 0; component < size; component++) {
            DoubleSummaryStatistics range = new DoubleSummaryStatistics();
            for (int i = component; i < values.length; i += size) {
                range.accept(values[i]);
            }
            json.withArray("min").add(range.getMin());
            json.withArray("max").add(range.getMax());
        }
        return accessor;
    }

    int floats(String type, double... values) {
        return accessor(5126, type, values);
    }

    int material(String name, int red, int green, int blue) {
        return add(
                "materials",
                "{'name': '%s', 'pbrMetallicRoughness': {'baseColorFactor': [%d, %d, %d, 1], 'metallicFactor': 0}}",
                name,
                red,
                green,
                blue);
    }

    /** A primitive: a square of side 1 that faces +Z, from {@code left} along X and centred in Y. */
    ObjectNode quad(double left, double z, int material) {
        double right = left + 1;
        return (ObjectNode) json(
                "{'attributes': {'POSITION': %d, 'NORMAL': %d, 'TEXCOORD_0': %d}, 'indices': %d, 'material': %d}",
                floats("VEC3", left, -0.5, z, right, -0.5, z, right, 0.5, z, left, 0.5, z),
                floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1),
                floats("VEC2", 0, 1, 1, 1, 1, 0, 0, 0),
                accessor(5123, "SCALAR", 0, 1, 2, 0, 2, 3),
                material);
    }

    /** A primitive of that many cells a side, whose vertices are placed by their U and V from 0 to 1. */
    ObjectNode grid(int cells, BiFunction<Double, Double, Vec3> place, int material) {
        DoubleStream.Builder positions = DoubleStream.builder();
        DoubleStream.Builder uvs = DoubleStream.builder();
        DoubleStream.Builder indices = DoubleStream.builder();
        for (int row = 0; row <= cells; row++) {
            for (int column = 0; column <= cells; column++) {
                double u = (double) column / cells;
                double v = (double) row / cells;
                Vec3 point = place.apply(u, v);
                positions.add(point.x()).add(point.y()).add(point.z());
                uvs.add(u).add(1 - v);
                int at = row * (cells + 1) + column;
                if (row < cells && column < cells) {
                    IntStream.of(0, 1, cells + 2, 0, cells + 2, cells + 1).forEach(step -> indices.add(at + step));
                }
            }
        }
        return (ObjectNode) json(
                "{'attributes': {'POSITION': %d, 'TEXCOORD_0': %d}, 'indices': %d, 'material': %d}",
                floats("VEC3", positions.build().toArray()),
                floats("VEC2", uvs.build().toArray()),
                accessor(5123, "SCALAR", indices.build().toArray()),
                material);
    }

    /** A PNG of one colour. */
    static byte[] plainPng(int rgb) {
        BufferedImage image = new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 16).forEach(i -> image.setRGB(i % 4, i / 4, rgb));
        try {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(image, "png", png);
            return png.toByteArray();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    int image(String name, int rgb) {
        return add("images", "{'name': '%s', 'mimeType': 'image/png', 'bufferView': %d}", name, view(plainPng(rgb)));
    }

    /** Gives the material that base-colour image, and returns the material. */
    int paint(int material, int image) {
        set(
                "/materials/" + material + "/pbrMetallicRoughness",
                "baseColorTexture",
                "{'index': %d}",
                add("textures", "{'source': %d}", image));
        return material;
    }

    int mesh(JsonNode... primitives) {
        return add("meshes", "{'primitives': %s}", Arrays.toString(primitives));
    }

    /** Adds a node to the scene. */
    int place(String node, Object... arguments) {
        int index = add("nodes", node, arguments);
        if (!root.has("scenes")) {
            add("scenes", "{}");
        }
        root.withArray("/scenes/0/nodes").add(index);
        return index;
    }

    byte[] binary() {
        return binary.toByteArray();
    }

    /** The text of a {@code .gltf} file whose buffer is at that URI. */
    String text(String bufferUri) {
        root.putArray("buffers").addObject().put("uri", bufferUri).put("byteLength", binary.size());
        return root.toPrettyString();
    }

    String embeddedText() {
        return text(
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(binary()));
    }

    byte[] glb() {
        root.putArray("buffers").addObject().put("byteLength", binary.size());
        return glb(root, binary());
    }

    static byte[] glb(JsonNode root, byte[] binary) {
        byte[] json = root.toString().getBytes(StandardCharsets.UTF_8);
        int padding = -json.length & 3;
        int length = 28 + json.length + padding + binary.length;
        return ByteBuffer.allocate(length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("glTF".getBytes(StandardCharsets.UTF_8))
                .putInt(2)
                .putInt(length)
                .putInt(json.length + padding)
                .put("JSON".getBytes(StandardCharsets.UTF_8))
                .put(json)
                .put(" ".repeat(padding).getBytes(StandardCharsets.UTF_8))
                .putInt(binary.length)
                .put("BIN\0".getBytes(StandardCharsets.UTF_8))
                .put(binary)
                .array();
    }

    static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            return Files.write(file, bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
