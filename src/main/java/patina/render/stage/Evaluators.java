package patina.render.stage;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.material.CompiledShader;
import patina.material.Generation;
import patina.material.ResolvedMaterial;
import patina.render.gl.Program;
import patina.render.gl.ProgramCache;
import patina.render.gl.Recipe;
import patina.surface.Evaluator;

/**
 * The evaluators that the driver has taken, for every view of one context. Their programs last while a surface shows their generation, or
 * while it is the latest of its schema. Render thread.
 */
public final class Evaluators {
    /** How many evaluators that nothing shows are remembered. Thumbnails come and go, and each compile takes a while. */
    private static final int MAX_IDLE = 32;

    /** A pass that needs all that an evaluator returns. It has no lighting, which would take most of the compiler's time. */
    private static final List<String> TRIAL = List.of("OUTPUT_BAKED", "CUTOUT", "EVALUATOR");

    /** How many material rows use each that the driver has taken, the least recently used first. */
    private final Map<Evaluator, Integer> accepted = new LinkedHashMap<>(16, 0.75f, true);

    /** The driver's reasons. */
    private final Map<Evaluator, String> refused = new HashMap<>();

    /** By the schema's file. */
    private final Map<String, Generation> lastGood = new HashMap<>();

    private final ProgramCache cache;
    private final Generations generations;
    private final Consumer<Finding> onRefused;
    private final Consumer<String> onAccepted;

    /** Those who keep programs are told of the evaluators that come and go. */
    public interface Generations {
        /** The next will take the place of the other, unless the driver refuses it, which takes a while to learn. */
        void arriving(Evaluator next, Evaluator replaced);

        /** Its programs can go. */
        void dead(Evaluator evaluator);
    }

    /** {@code onAccepted} is given the evaluator's file. */
    public Evaluators(
            ProgramCache cache, Consumer<Finding> onRefused, Consumer<String> onAccepted, Generations generations) {
        this.cache = cache;
        this.generations = generations;
        this.onRefused = onRefused;
        this.onAccepted = onAccepted;
    }

    /** The material as it can be drawn, with the lanes and samples of the shader that draws it. Release the result. */
    ResolvedMaterial acquire(ResolvedMaterial material) {
        CompiledShader shader = material.shader();
        ResolvedMaterial drawn = shader == null ? Features.drawable(material) : ownOrLastGood(material, shader);
        drawn.evaluator().ifPresent(evaluator -> accepted.merge(evaluator, 1, Integer::sum));
        return drawn;
    }

    void release(ResolvedMaterial drawn) {
        drawn.evaluator().ifPresent(evaluator -> accepted.merge(evaluator, -1, Integer::sum));
    }

    private ResolvedMaterial ownOrLastGood(ResolvedMaterial material, CompiledShader shader) {
        Evaluator evaluator = shader.evaluator();
        Generation earlier = lastGood.get(shader.schemaFile());
        String reason = accepted.containsKey(evaluator)
                ? null
                : refused.computeIfAbsent(evaluator, unseen -> trial(unseen, earlier));
        if (reason == null) {
            lastGood.put(shader.schemaFile(), new Generation(material.schema(), shader));
            onAccepted.accept(shader.evaluatorFile());
            return material;
        }
        report(
                shader.evaluatorFile(),
                reason,
                earlier == null ? "its materials draw as a checker" : "its materials show the last good generation");
        return earlier == null ? ResolvedMaterial.UNRESOLVED : material.drawnBy(earlier);
    }

    /** Why the driver refuses it; null if it does not. */
    private @Nullable String trial(Evaluator evaluator, @Nullable Generation earlier) {
        if (earlier != null && earlier.shader() != null) {
            generations.arriving(evaluator, earlier.shader().evaluator());
        }
        try {
            Recipe recipe = new Recipe("trial", "surface.vert", "surface.frag", TRIAL, evaluator.glsl());
            if (!cache.has(recipe)) {
                cache.obtain(recipe).close();
            }
            return null;
        } catch (Program.Refused refusal) {
            return refusal.reason();
        }
    }

    private void report(String file, String reason, String outcome) {
        onRefused.accept(Finding.error(
                Code.DRIVER_REFUSED,
                Place.inFile(file),
                "The graphics driver refused this evaluator (" + reason + "), so " + outcome
                        + ". Simplify it, or update the driver."));
    }

    /** Deletes the programs of dead generations. */
    void trim() {
        if (refused.size() > MAX_IDLE) {
            refused.clear();
        }
        List<Evaluator> idle = accepted.entrySet().stream()
                .filter(entry -> entry.getValue() == 0)
                .map(Map.Entry::getKey)
                .toList();
        for (int i = 0; i < idle.size(); i++) {
            if (idle.size() - i > MAX_IDLE || !isLatest(idle.get(i))) {
                accepted.remove(idle.get(i));
                generations.dead(idle.get(i));
            }
        }
    }

    private boolean isLatest(Evaluator evaluator) {
        return lastGood.values().stream()
                .map(Generation::shader)
                .anyMatch(shader -> shader != null && shader.evaluator().equals(evaluator));
    }
}
