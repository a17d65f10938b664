package patina.render.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Place;
import patina.material.CompiledShader;
import patina.material.Generation;
import patina.material.ResolvedMaterial;
import patina.render.gl.Counters;
import patina.render.gl.Program;
import patina.surface.Evaluator;

/**
 * The programs of custom evaluators, for every view of one context. They last while a surface shows their generation, or
 * while it is the latest of its schema. Render thread.
 */
public final class Evaluators {
    /** How many evaluators that nothing shows are remembered. Thumbnails come and go, and each compile takes a while. */
    private static final int MAX_IDLE = 32;

    /** The heaviest pass. A driver that takes it can be expected to take the others. */
    private static final List<String> TRIAL = List.of("OUTPUT_LIT", "SUN_SHADOW", "NORMAL_MAP", "CUTOUT", "EVALUATOR");

    private static final class Programs {
        final Map<List<String>, Program> byMacros = new HashMap<>();
        int users;
    }

    /** Those that the driver has taken, the least recently used first. */
    private final Map<Evaluator, Programs> accepted = new LinkedHashMap<>(16, 0.75f, true);

    /** The driver's reasons. */
    private final Map<Evaluator, String> refused = new HashMap<>();

    /** By the schema's file. */
    private final Map<String, Generation> lastGood = new HashMap<>();

    private final Counters counters;
    private final Consumer<Finding> onRefused;
    private final Consumer<String> onAccepted;

    /** {@code onAccepted} is given the evaluator's file. */
    public Evaluators(Counters counters, Consumer<Finding> onRefused, Consumer<String> onAccepted) {
        this.counters = counters;
        this.onRefused = onRefused;
        this.onAccepted = onAccepted;
    }

    /** The material as it can be drawn, with the lanes and samples of the shader that draws it. Release the result. */
    ResolvedMaterial acquire(ResolvedMaterial material) {
        CompiledShader shader = material.shader();
        ResolvedMaterial drawn = shader == null ? Features.drawable(material) : ownOrLastGood(material, shader);
        drawn.evaluator().ifPresent(evaluator -> programsOf(evaluator).users++);
        return drawn;
    }

    void release(ResolvedMaterial drawn) {
        drawn.evaluator().ifPresent(evaluator -> programsOf(evaluator).users--);
    }

    private Programs programsOf(Evaluator evaluator) {
        return accepted.computeIfAbsent(evaluator, unseen -> new Programs());
    }

    private ResolvedMaterial ownOrLastGood(ResolvedMaterial material, CompiledShader shader) {
        Evaluator evaluator = shader.evaluator();
        String reason = accepted.containsKey(evaluator) ? null : refused.computeIfAbsent(evaluator, Evaluators::trial);
        if (reason == null) {
            lastGood.put(shader.schemaFile(), new Generation(material.schema(), shader));
            onAccepted.accept(shader.evaluatorFile());
            return material;
        }
        Generation earlier = lastGood.get(shader.schemaFile());
        report(
                shader.evaluatorFile(),
                reason,
                earlier == null ? "its materials draw as a checker" : "its materials show the last good generation");
        return earlier == null ? ResolvedMaterial.UNRESOLVED : material.drawnBy(earlier);
    }

    /** Why the driver refuses it; null if it does not. */
    private static @Nullable String trial(Evaluator evaluator) {
        try {
            new Program("surface.vert", "surface.frag", TRIAL, evaluator.glsl()).close();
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

    /** The surface program of an acquired evaluator, specialised by the macros of a pass and of features. */
    public Program program(Composition composition, List<String> macros) {
        return programsOf(composition.evaluator()).byMacros.computeIfAbsent(macros, all -> {
            counters.programs.increment();
            counters.liveObjects.increment();
            try {
                return new Program(
                        "surface.vert",
                        "surface.frag",
                        all,
                        composition.evaluator().glsl());
            } catch (Program.Refused refusal) {
                report(composition.file(), refusal.reason(), "some of its surfaces draw as a checker");
                List<String> checker = new ArrayList<>(macros);
                checker.removeAll(composition.macros());
                checker.add(Feature.CHECKER.name());
                return new Program("surface.vert", "surface.frag", checker);
            }
        });
    }

    /** Deletes the programs of dead generations. */
    void trim() {
        if (refused.size() > MAX_IDLE) {
            refused.clear();
        }
        List<Evaluator> idle = accepted.entrySet().stream()
                .filter(entry -> entry.getValue().users == 0)
                .map(Map.Entry::getKey)
                .toList();
        for (int i = 0; i < idle.size(); i++) {
            if (idle.size() - i > MAX_IDLE || !isLatest(idle.get(i))) {
                for (Program program : Objects.requireNonNull(accepted.remove(idle.get(i)))
                        .byMacros
                        .values()) {
                    program.close();
                    counters.liveObjects.decrement();
                }
            }
        }
    }

    private boolean isLatest(Evaluator evaluator) {
        return lastGood.values().stream()
                .map(Generation::shader)
                .anyMatch(shader -> shader != null && shader.evaluator().equals(evaluator));
    }
}
