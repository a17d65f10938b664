package patina.surface.glsl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.surface.check.Abi;
import patina.surface.ir.Constant;
import patina.surface.ir.Function;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;

/**
 * How names, types and constants are written, with the declarations that they need. A user's name reaches GLSL only as
 * ASCII letters and digits between a prefix and a number, so it can be no keyword and hide nothing of the renderer.
 */
final class Spellings {
    private static final int MOST_LETTERS = 32;

    private final StringBuilder declarations;
    private final Map<Type, String> structs = new HashMap<>();
    private final Map<Constant, String> tables = new HashMap<>();
    private final Map<String, String> functions = new HashMap<>();
    private int temporaries;

    Spellings(StringBuilder declarations) {
        this.declarations = declarations;
    }

    private static String safe(String name, String suffix) {
        StringBuilder safe = new StringBuilder("w_");
        for (int i = 0; i < Math.min(name.length(), MOST_LETTERS); i++) {
            char letter = name.charAt(i);
            if (letter < 128 && Character.isLetterOrDigit(letter)) {
                safe.append(letter);
            } else if (safe.charAt(safe.length() - 1) != '_') {
                safe.append('_');
            }
        }
        return safe.append(safe.charAt(safe.length() - 1) == '_' ? "" : "_")
                .append(suffix)
                .toString();
    }

    static String of(Variable variable) {
        return safe(variable.name(), Integer.toString(variable.id()));
    }

    String of(Function function) {
        return function.isProvided()
                ? function.name()
                : functions.computeIfAbsent(function.name(), name -> safe(name, "f" + functions.size()));
    }

    String temporary() {
        return "w_t" + ++temporaries;
    }

    static String member(Type.Struct struct, int index) {
        return struct.origin() == Type.Struct.Origin.FILE
                ? safe(struct.names().get(index), "m" + index)
                : struct.origin() == Type.Struct.Origin.BUILTIN
                        ? "m" + index
                        : struct.names().get(index);
    }

    String of(Type type) {
        if (type instanceof Type.Array array) {
            return (array.element() instanceof Type.Array inner ? wrapper(inner) : of(array.element())) + "["
                    + array.count() + "]";
        }
        if (type instanceof Type.Struct struct) {
            return struct.origin() == Type.Struct.Origin.ABI ? struct.name() : struct(struct);
        }
        return type == Type.Nothing.NOTHING ? "void" : numbers(type);
    }

    /** A scalar, vector or matrix type. */
    static String numbers(Type type) {
        if (type instanceof Type.Matrix matrix) {
            return "mat" + matrix.count() + "x" + matrix.rows();
        }
        String scalar =
                switch (type.scalar()) {
                    case BOOL -> "bool";
                    case I32 -> "int";
                    case U32 -> "uint";
                    case F32 -> "float";
                    case ABSTRACT_INT, ABSTRACT_FLOAT ->
                        throw new IllegalArgumentException(type + " outlived the checker");
                };
        return type.width() == 1
                ? scalar
                : (type.scalar() == Scalar.F32 ? "" : scalar.substring(0, 1)) + "vec" + type.width();
    }

    private String struct(Type.Struct struct) {
        String known = structs.get(struct);
        return known != null
                ? known
                : declareStruct(
                        struct,
                        struct.name(),
                        IntStream.range(0, struct.count())
                                .mapToObj(i -> of(struct.part(i)) + " " + member(struct, i) + ";")
                                .collect(Collectors.joining(" ")));
    }

    /** GLSL 330 has no arrays of arrays, so an inner array is the member {@code e} of a struct. */
    private String wrapper(Type.Array inner) {
        String known = structs.get(inner);
        return known != null ? known : declareStruct(inner, "row", of(inner) + " e;");
    }

    private String declareStruct(Type type, String name, String members) {
        String spelt = safe(name, "s" + structs.size());
        structs.put(type, spelt);
        declarations
                .append("struct ")
                .append(spelt)
                .append(" { ")
                .append(members)
                .append(" };\n");
        return spelt;
    }

    String construct(Type type, List<String> parts) {
        Stream<String> written = parts.stream();
        if (type instanceof Type.Array array && array.element() instanceof Type.Array inner) {
            written = written.map(part -> wrapper(inner) + "(" + part + ")");
        } else if (type instanceof Type.Struct struct && struct.isAbi(Abi.INPUT)) {
            // The renderer's struct also holds the vertex colour, for its own shaders.
            written = Stream.concat(written, Stream.of("vec4(1.0)"));
        } else if (type instanceof Type.Struct struct && struct.isAbi(Abi.SURFACE)) {
            // And this one the highlight of their classic lighting models.
            written = Stream.concat(written, Stream.of("vec4(0.0)"));
        }
        return of(type) + written.collect(Collectors.joining(", ", "(", ")"));
    }

    String of(Constant constant) {
        Type type = constant.type();
        if (type instanceof Scalar scalar) {
            return literal(scalar, constant);
        }
        if (type instanceof Type.Array || type instanceof Type.Struct) {
            return table(constant);
        }
        boolean uniform =
                type instanceof Type.Vector && constant.parts().stream().allMatch(constant.part(0)::equals);
        return construct(
                type,
                constant.parts().stream()
                        .limit(uniform ? 1 : type.count())
                        .map(this::of)
                        .toList());
    }

    /** A large constant is written once, however often it is used. */
    private String table(Constant constant) {
        String name = tables.get(constant);
        if (name == null) {
            String value = construct(
                    constant.type(), constant.parts().stream().map(this::of).toList());
            name = "w_c" + tables.size();
            tables.put(constant, name);
            declarations
                    .append("const ")
                    .append(of(constant.type()))
                    .append(' ')
                    .append(name)
                    .append(" = ")
                    .append(value)
                    .append(";\n");
        }
        return name;
    }

    private static String literal(Scalar type, Constant constant) {
        String text =
                switch (type) {
                    case BOOL -> Boolean.toString(constant.isTrue());
                    case I32 ->
                        constant.integer() == Integer.MIN_VALUE ? "-2147483647 - 1" : Long.toString(constant.integer());
                    case U32 -> constant.integer() + "u";
                    case F32 -> Float.toString((float) constant.real());
                    case ABSTRACT_INT, ABSTRACT_FLOAT ->
                        throw new IllegalArgumentException(type + " outlived the checker");
                };
        return text.startsWith("-") ? "(" + text + ")" : text;
    }
}
