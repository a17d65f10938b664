package patina.probe;

import java.util.List;
import org.jspecify.annotations.Nullable;
import patina.render.DrawPlan;

/**
 * All that a probe found. Its components, in snake case, are the fields of {@code patina probe --json}. Null stands for
 * "there is none", and what cannot be told is said under {@code unknown}.
 *
 * @param omitted how many more surfaces match
 * @param notes about matching actors that have no surface, and about what no probe can tell
 */
public record ProbeReport(
        String level,
        CameraFacts camera,
        EnvironmentFacts environment,
        FogFacts fog,
        List<LightFacts> lights,
        int lightsOmitted,
        List<SurfaceFacts> surfaces,
        int omitted,
        List<String> notes) {
    /** {@code name} is null for a view that no camera actor gives. {@code orthoHeight} is null in perspective, and the field of view is vertical. */
    public record CameraFacts(
            @Nullable String name,
            List<Double> position,
            List<Double> rotationDegrees,
            double fovDegrees,
            @Nullable Double orthoHeight,
            String view) {}

    /** {@code exposure} is the stops in force. {@code image} is null under the procedural sky. */
    public record EnvironmentFacts(
            double exposure, double skyIntensity, @Nullable String image, boolean ambientOcclusion, boolean bloom) {}

    public record FogFacts(
            boolean enabled, String mode, List<Double> color, double start, double end, double density) {}

    /** {@code range} is null for a directional light. */
    public record LightFacts(
            String actor,
            String kind,
            boolean enabled,
            boolean hidden,
            List<Double> color,
            double intensity,
            @Nullable Double range,
            boolean shadows,
            List<Double> position) {}

    /**
     * One surface.
     *
     * @param material the path of the effective material; null for one that has no file
     * @param base the path of the Material that holds its shader: an instance's base, or else the material itself
     * @param materialKind {@code material}, {@code instance}, {@code inline}, {@code source}, {@code default} or {@code missing}
     * @param shader the path of its schema, or {@code standard}; null when that cannot be told
     */
    public record SurfaceFacts(
            String actor,
            String actorId,
            String slot,
            String slotId,
            @Nullable String material,
            @Nullable String base,
            String materialKind,
            @Nullable String shader,
            List<Value> values,
            List<Texture> textures,
            List<DrawPlan.Step> passes,
            String variant,
            State renderState,
            List<Cause> causes,
            List<String> unknown) {}

    /**
     * {@code source} is the id of an {@link Origin}, and {@code file} the one that holds the value. {@code word} is how a
     * file spells a switch, a channel or a comparison.
     */
    public record Value(
            String name,
            List<Double> value,
            @Nullable String word,
            String source,
            @Nullable String file) {}

    /**
     * One texture slot.
     *
     * @param colorSpace as uploaded: {@code srgb}, {@code linear} or {@code unknown}; null for an empty slot
     */
    public record Texture(
            String slot,
            String role,
            @Nullable String file,
            String source,
            @Nullable String colorSpace,
            @Nullable String format,
            @Nullable Integer width,
            @Nullable Integer height) {}

    /** {@code cutoff} is null unless it counts, and {@code compare} unless the shader is the alpha test. */
    public record State(
            String alpha,
            @Nullable Double cutoff,
            @Nullable String compare,
            boolean doubleSided,
            boolean depthWrite,
            boolean mirrored) {}

    /** {@code effect} is {@code invisible}, {@code washed-out}, {@code dark} or {@code wrong}. */
    public record Cause(String code, String effect, String message) {}
}
