package patina.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import patina.finding.SourceText;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.render.EvaluatorInput;
import patina.render.EvaluatorOutput;
import patina.render.SharedRenderer;

/** Evaluators made from a few statements, which change the surface {@code s}. */
public final class Snippets {
    static final String HEADER =
            "fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {";

    private Snippets() {}

    /** What stands before {@code @@} goes to the top of the file. With none, the statements start on line 2. */
    public static String wrap(String snippet) {
        int split = snippet.indexOf("@@");
        return (split < 0 ? "" : snippet.substring(0, split)) + HEADER + " var s = surface_default();\n"
                + snippet.substring(split < 0 ? 0 : split + 2) + "\nreturn s; }\n";
    }

    static Compilation compile(String snippet) {
        return SurfaceCompiler.compile(SourceText.of("test.wgsl", wrap(snippet)));
    }

    static Evaluator valid(String snippet) {
        Compilation compilation = compile(snippet);
        assertThat(compilation.findings()).isEmpty();
        return compilation.evaluator();
    }

    /** On the driver, once for each value of {@code input.uv0.x}. The lanes are zero. */
    static List<EvaluatorOutput> run(String snippet, double... us) {
        List<EvaluatorInput> inputs = Arrays.stream(us)
                .mapToObj(u -> new EvaluatorInput(ParamValue.of(u, 0), Vec3.ZERO, Vec3.Y, List.of(), List.of()))
                .toList();
        return SharedRenderer.get().run(valid(snippet), inputs).join();
    }
}
