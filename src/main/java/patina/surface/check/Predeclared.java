package patina.surface.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Spelling;
import patina.surface.ir.Scalar;
import patina.surface.ir.Type;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;
import patina.surface.parse.Problems.Abandoned;

/** The names that WGSL itself declares, and what to say about a name that nothing declares. */
public final class Predeclared {
    private static final Map<String, Type> TYPES = new HashMap<>();

    /** Vectors and matrices that wait for a template list, with f32 standing in for it. */
    private static final Map<String, Type> GENERATORS = new HashMap<>();

    /** Names from GLSL and HLSL. */
    private static final Map<String, String> FOREIGN = new HashMap<>(Map.of(
            "lerp",
            "mix",
            "frac",
            "fract",
            "rsqrt",
            "inverseSqrt",
            "fmod",
            "%",
            "mul",
            "*",
            "float",
            "f32",
            "half",
            "f32",
            "int",
            "i32",
            "uint",
            "u32",
            "texture",
            "samples.values"));

    static {
        Stream.of(Scalar.BOOL, Scalar.I32, Scalar.U32, Scalar.F32)
                .forEach(scalar -> TYPES.put(scalar.toString(), scalar));
        for (int n = 2; n <= 4; n++) {
            GENERATORS.put("vec" + n, new Type.Vector(n, Scalar.F32));
            for (Scalar scalar : List.of(Scalar.I32, Scalar.U32, Scalar.F32)) {
                TYPES.put("vec" + n + scalar.toString().charAt(0), new Type.Vector(n, scalar));
            }
            for (int rows = 2; rows <= 4; rows++) {
                GENERATORS.put("mat" + n + "x" + rows, new Type.Matrix(n, rows, Scalar.F32));
                TYPES.put("mat" + n + "x" + rows + "f", new Type.Matrix(n, rows, Scalar.F32));
            }
            FOREIGN.putAll(Map.of(
                    "float" + n,
                    "vec" + n + "f",
                    "ivec" + n,
                    "vec" + n + "i",
                    "uvec" + n,
                    "vec" + n + "u",
                    "mat" + n,
                    "mat" + n + "x" + n + "f"));
        }
    }

    private Predeclared() {}

    public static Stream<String> typeNames() {
        return Stream.of(TYPES.keySet(), GENERATORS.keySet(), Set.of("array", "ptr"))
                .flatMap(Set::stream);
    }

    public static Stream<String> functionNames() {
        return Stream.concat(Builtins.names().stream(), Stream.of("bitcast"));
    }

    static @Nullable Type type(String name) {
        return TYPES.get(name);
    }

    static @Nullable Type generator(String name) {
        return GENERATORS.get(name);
    }

    static boolean isType(String name) {
        return TYPES.containsKey(name) || GENERATORS.containsKey(name) || name.equals("array") || name.equals("ptr");
    }

    /** @param role what was needed there: a value, a type or a function */
    static Abandoned refuseUndeclared(Name name, String role, Stream<String> candidates, Problems problems) {
        Forbidden rule = Forbidden.ofName(name.text());
        if (rule != null) {
            return rule.refuse(name, problems);
        }
        if (isType(name.text()) || functionNames().anyMatch(name.text()::equals)) {
            return refuseRole(name, isType(name.text()) ? "a type" : "a function", role, problems);
        }
        String remedy = Optional.ofNullable(FOREIGN.get(name.text()))
                .or(() -> problems.isFull()
                        ? Optional.empty()
                        : Spelling.nearest(
                                name.text(),
                                candidates
                                        .filter(each -> isWorthSuggesting(each, name.text()))
                                        .toList()))
                .map(Spelling::suggest)
                .orElse("Declare it first, or check its spelling.");
        return problems.refuse(Code.UNKNOWN_NAME, name.span(), name + " is not declared here. " + remedy);
    }

    /** Any two short names are a few edits apart, so those must at least begin alike. */
    private static boolean isWorthSuggesting(String candidate, String typed) {
        return typed.length() > 3 || candidate.regionMatches(true, 0, typed, 0, 1);
    }

    static Abandoned refuseRole(Name name, String is, String role, Problems problems) {
        return problems.refuse(
                Code.TYPE_MISMATCH,
                name.span(),
                name + " is " + is + " here, and " + role + " is needed. "
                        + (role.equals("a value")
                                ? "Call it, with parentheses."
                                : "If it hides the one that you mean, rename it."));
    }
}
