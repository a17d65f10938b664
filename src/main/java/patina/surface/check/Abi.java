package patina.surface.check;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import patina.finding.Resources;
import patina.finding.SourceText;
import patina.surface.ir.Function;
import patina.surface.ir.Type;
import patina.surface.ir.Variable;
import patina.surface.parse.Problems;
import patina.surface.parse.WgslReader;

/** The declarations of {@code abi-v1.wgsl}. They are resolved once and alone, so nothing in a user's file can alter them. */
public final class Abi {
    public static final String INPUT = "SurfaceInput";
    static final String PARAMS = "SurfaceParams";
    static final String SAMPLES = "SurfaceSamples";
    public static final String SURFACE = "Surface";
    static final String ENTRY = "evaluate";
    static final String SIGNATURE =
            "fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface";

    private static final Map<String, Symbol> SYMBOLS = resolve();

    private Abi() {}

    private static Map<String, Symbol> resolve() {
        String text = Resources.text(Abi.class, "abi-v1.wgsl");
        Problems problems = new Problems(SourceText.of("abi-v1.wgsl", text));
        Map<String, Symbol> symbols = new Globals(
                        new Context(problems),
                        Map.of(),
                        WgslReader.read(text, problems).orElseThrow())
                .resolveAll();
        if (!problems.isEmpty()) {
            throw new IllegalStateException(problems.findings().toString());
        }
        return Map.copyOf(symbols);
    }

    static Map<String, Symbol> symbols() {
        return SYMBOLS;
    }

    /** The ABI's names, and the members of its structs. */
    public static Stream<String> names() {
        return Stream.concat(
                SYMBOLS.keySet().stream(),
                Stream.of(INPUT, PARAMS, SAMPLES, SURFACE).flatMap(name -> membersOf(name).stream()));
    }

    public static List<String> membersOf(String struct) {
        return struct(struct).names();
    }

    static boolean isEntry(Function function) {
        return function.result().equals(struct(SURFACE))
                && function.parameters().stream()
                        .map(Variable::type)
                        .toList()
                        .equals(List.of(struct(INPUT), struct(PARAMS), struct(SAMPLES)));
    }

    private static Type.Struct struct(String name) {
        return (Type.Struct) ((Symbol.TypeName) Objects.requireNonNull(SYMBOLS.get(name))).type();
    }
}
