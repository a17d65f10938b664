package patina.render.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import patina.asset.Digest;
import patina.material.ResolvedMaterial;
import patina.render.gl.Recipe;
import patina.surface.Evaluator;

/** Writes the program that follows paths through a scene with certain evaluators. Needs no GPU. */
public final class PathRecipe {
    static final int STANDARD = 0;
    static final int CHECKER = 1;
    static final int FIRST_EVALUATOR = 2;

    private static final Pattern OWN_NAME = Pattern.compile("\\b(?=w_|evaluate\\b)");

    private PathRecipe() {}

    /** Each once, in an order that does not depend on the scene, so that a cache knows the program again. */
    public static List<Evaluator> evaluatorsOf(Stream<ResolvedMaterial> materials) {
        return materials
                .flatMap(material -> material.evaluator().stream())
                .distinct()
                .sorted(Comparator.comparing(Evaluator::glsl))
                .toList();
    }

    /** The key is such as {@code traced:Fragment,Eval3-9f2c41}, with a digest of the evaluators. It is one program for a whole level. */
    public static Recipe of(List<Evaluator> evaluators, boolean compute) {
        StringBuilder text = new StringBuilder();
        List<String> entries = new ArrayList<>(List.of("evaluate_standard", "evaluate_checker"));
        for (Evaluator evaluator : evaluators) {
            String prefix = "e" + entries.size() + "_";
            text.append(OWN_NAME.matcher(evaluator.glsl()).replaceAll(prefix)).append('\n');
            entries.add(prefix + "evaluate");
        }
        text.append("Surface evaluate_any(int which, SurfaceInput point, SurfaceSamples samples) {\n");
        text.append("    Surface surface = surface_default();\n");
        for (int i = 0; i < entries.size(); i++) {
            text.append("    if (which == " + i + ") { surface = " + entries.get(i)
                    + "(point, material_params(), samples); }\n");
        }
        text.append("    return surface;\n}\n");
        String key = "traced:" + (compute ? "Compute" : "Fragment")
                + (evaluators.isEmpty()
                        ? ""
                        : ",Eval" + evaluators.size() + "-"
                                + Digest.of(text.toString()).substring(0, 6));
        return compute
                ? new Recipe(key, "", "trace/path.comp", List.of(), text.toString())
                : new Recipe(key, "screen.vert", "trace/path.frag", List.of(), text.toString());
    }
}
