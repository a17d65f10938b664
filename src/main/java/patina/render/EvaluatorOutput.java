package patina.render;

import java.util.List;

/**
 * A {@code Surface} as an evaluator returned it, neither clamped nor normalised.
 *
 * @param model the whole {@code u32}
 */
public record EvaluatorOutput(
        List<Float> baseColor,
        List<Float> normalTs,
        List<Float> emissive,
        float metallic,
        float perceptualRoughness,
        float reflectance,
        float occlusion,
        long model) {}
