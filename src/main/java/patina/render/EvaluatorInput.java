package patina.render;

import java.nio.FloatBuffer;
import java.util.List;
import patina.geometry.Vec3;
import patina.material.ParamValue;
import patina.surface.Evaluator;

/**
 * The arguments of one call of {@code evaluate}. Each number reaches the driver as the nearest 32-bit float.
 *
 * @param lanes up to 16; those left out are zero
 * @param samples up to 8; those left out are white
 */
public record EvaluatorInput(
        ParamValue uv0, Vec3 worldPosition, Vec3 worldNormal, List<ParamValue> lanes, List<ParamValue> samples) {
    /** In vec4s, as {@code run.frag} reads them. */
    static final int LENGTH = 3 + Evaluator.LANES + Evaluator.SAMPLES;

    public EvaluatorInput {
        lanes = List.copyOf(lanes);
        samples = List.copyOf(samples);
        if (lanes.size() > Evaluator.LANES || samples.size() > Evaluator.SAMPLES) {
            throw new IllegalArgumentException("Too many lanes or samples: " + lanes.size() + ", " + samples.size());
        }
    }

    void writeTo(FloatBuffer out) {
        put(out, uv0);
        put(out, ParamValue.of(worldPosition.x(), worldPosition.y(), worldPosition.z()));
        put(out, ParamValue.of(worldNormal.x(), worldNormal.y(), worldNormal.z()));
        for (int lane = 0; lane < Evaluator.LANES; lane++) {
            put(out, lane < lanes.size() ? lanes.get(lane) : ParamValue.of());
        }
        for (int sample = 0; sample < Evaluator.SAMPLES; sample++) {
            put(out, sample < samples.size() ? samples.get(sample) : ParamValue.of(1, 1, 1, 1));
        }
    }

    private static void put(FloatBuffer out, ParamValue vector) {
        for (int component = 0; component < 4; component++) {
            out.put((float) vector.get(component));
        }
    }
}
