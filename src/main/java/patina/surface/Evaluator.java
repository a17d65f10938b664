package patina.surface;

import java.util.Optional;
import patina.surface.glsl.GlslWriter;

/**
 * An evaluator that passed every check. Equal values draw equal pictures.
 *
 * @param glsl GLSL 330 that follows the renderer's {@code abi.glsl} and defines {@code Surface evaluate(SurfaceInput,
 *     SurfaceParams, SurfaceSamples)}. Its other global names start with {@code w_}.
 * @param readsWorld false when the result cannot depend on {@code world_position} or {@code world_normal}
 * @param setsNormal false when {@code normal_ts} always keeps its default
 */
public record Evaluator(String glsl, boolean readsWorld, boolean setsNormal) {
    /** How many parameters a schema may have. */
    public static final int LANES = 16;

    /** How many textures a schema may have. */
    public static final int SAMPLES = 8;

    /** One whose model is 1 at the points where this one spends its loop budget. Empty when this one has no loop. */
    public Optional<Evaluator> budgetProbe() {
        return GlslWriter.budgetProbe(glsl).map(probe -> new Evaluator(probe, readsWorld, setsNormal));
    }
}
