package patina.interchange.gltf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.finding.FindingException;
import patina.interchange.GltfSpec;

/** A checked view of one accessor. It decodes only what is asked for, so primitives can share a large one cheaply. */
final class GltfAccessor {

    private final GltfValue json;
    private final GltfLimits limits;
    private final int count;
    private final int components;
    private final int componentType;
    private final boolean normalized;
    /** Null when every element that is not sparse is zero. */
    private final @Nullable Run dense;

    private final @Nullable Run sparseValues;
    private final int[] sparseElements;

    /** Elements at equal steps in a buffer view. */
    private record Run(ByteBuffer bytes, int offset, int stride, int type, int componentSize) {
        double get(int element, int component) {
            int at = offset + element * stride + component * componentSize;
            return switch (type) {
                case GltfSpec.BYTE -> bytes.get(at);
                case GltfSpec.UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(at));
                case GltfSpec.SHORT -> bytes.getShort(at);
                case GltfSpec.UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(at));
                case GltfSpec.UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
                default -> bytes.getFloat(at);
            };
        }
    }

    GltfAccessor(GltfFile file, GltfValue json) throws FindingException {
        this.json = json;
        limits = file.limits();
        count = json.get("count").count();
        components = switch (json.get("type").text()) {
            case "SCALAR" -> 1;
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> throw json.get("type").invalid("must be SCALAR, VEC2, VEC3, VEC4 or MAT4 for this use");
        };
        GltfValue type = json.get("componentType");
        componentType = type.count();
        normalized = json.get("normalized").flag();
        dense = json.get("bufferView").isPresent() ? run(file, json, type, components, count) : null;
        GltfValue sparse = json.get("sparse");
        int replaced = sparse.isPresent() ? sparse.get("count").count() : 0;
        sparseValues = replaced == 0 ? null : run(file, sparse.get("values"), type, components, replaced);
        sparseElements = replaced == 0 ? new int[0] : sparseElements(file, sparse.get("indices"), replaced, count);
    }

    private static Run run(GltfFile file, GltfValue owner, GltfValue type, int components, int count)
            throws FindingException {
        int size =
                switch (type.count()) {
                    case GltfSpec.BYTE, GltfSpec.UNSIGNED_BYTE -> 1;
                    case GltfSpec.SHORT, GltfSpec.UNSIGNED_SHORT -> 2;
                    case GltfSpec.UNSIGNED_INT, GltfSpec.FLOAT -> 4;
                    default -> throw type.invalid("is not a component type of glTF");
                };
        GltfValue view = owner.get("bufferView").follow("bufferViews");
        ByteBuffer bytes = file.bytesOf(view);
        int offset = owner.get("byteOffset").count(0);
        int declaredStride = view.get("byteStride").count(0);
        int stride = declaredStride == 0 ? size * components : declaredStride;
        if (stride < size * components) {
            throw view.get("byteStride").invalid("is smaller than one element of `" + owner.path() + "`");
        }
        if (offset + (count - 1L) * stride + (long) size * components > bytes.limit()) {
            throw owner.invalid("has " + count + " elements, which do not fit in `" + view.path() + "`");
        }
        return new Run(bytes, offset, stride, type.count(), size);
    }

    private static int[] sparseElements(GltfFile file, GltfValue indices, int replaced, int count)
            throws FindingException {
        Run run = run(file, indices, indices.get("componentType"), 1, replaced);
        file.limits().claim((long) Integer.BYTES * replaced);
        int[] elements = new int[replaced];
        for (int i = 0; i < replaced; i++) {
            elements[i] = (int) run.get(i, 0);
            if (elements[i] >= count || elements[i] <= (i == 0 ? -1 : elements[i - 1])) {
                throw indices.invalid("must rise and stay below the accessor's count of " + count);
            }
        }
        return elements;
    }

    int count() {
        return count;
    }

    int components() {
        return components;
    }

    /** One element of a scalar accessor, as an index into {@code size} things. */
    int index(int element, int size) throws FindingException {
        double index = raw(element, 0);
        if (!(index >= 0 && index < size)) {
            throw json.invalid("holds the index " + (long) index + ", and its primitive has " + size + " vertices");
        }
        return (int) index;
    }

    float[] all() throws FindingException {
        return floats(count, element -> element);
    }

    /** The components of the given elements, packed. */
    float[] gather(int[] elements) throws FindingException {
        return floats(elements.length, i -> elements[i]);
    }

    private float[] floats(int length, IntUnaryOperator elementAt) throws FindingException {
        limits.claim((long) Float.BYTES * length * components);
        float[] values = new float[length * components];
        for (int i = 0; i < length; i++) {
            for (int component = 0; component < components; component++) {
                double value = raw(elementAt.applyAsInt(i), component);
                if (!Double.isFinite(value)) {
                    throw json.invalid("holds " + value + " in element " + elementAt.applyAsInt(i));
                }
                values[i * components + component] = (float) (normalized ? normalize(value) : value);
            }
        }
        return values;
    }

    private double raw(int element, int component) {
        int replaced = Arrays.binarySearch(sparseElements, element);
        if (replaced >= 0 && sparseValues != null) {
            return sparseValues.get(replaced, component);
        }
        return dense == null ? 0 : dense.get(element, component);
    }

    private double normalize(double value) {
        return switch (componentType) {
            case GltfSpec.BYTE -> Math.max(value / 127, -1);
            case GltfSpec.UNSIGNED_BYTE -> value / 255;
            case GltfSpec.SHORT -> Math.max(value / 32_767, -1);
            case GltfSpec.UNSIGNED_SHORT -> value / 65_535;
            default -> value;
        };
    }
}
