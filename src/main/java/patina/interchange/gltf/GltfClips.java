package patina.interchange.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import patina.finding.FindingException;
import patina.model.Clip;
import patina.model.Track;

/** Reads a file's animations. */
final class GltfClips {
    private final GltfLimits limits;
    private final GltfAccessors accessors;
    private final GltfNodes nodes;
    private final Map<GltfAccessor, float[]> timesByAccessor = new HashMap<>();

    GltfClips(GltfLimits limits, GltfAccessors accessors, GltfNodes nodes) {
        this.limits = limits;
        this.accessors = accessors;
        this.nodes = nodes;
    }

    List<Clip> read(GltfValue list) throws FindingException {
        limits.check(list.size(), GltfLimits.CLIPS, "animations");
        List<GltfValue> animations = list.items();
        List<String> names = DistinctNames.numbered(animations.stream()
                .map(animation -> animation.name().isEmpty() ? "Animation" : animation.name())
                .toList());
        List<Clip> clips = new ArrayList<>();
        for (GltfValue animation : animations) {
            List<Track> tracks = new ArrayList<>();
            for (GltfValue channel : animation.get("channels").items()) {
                track(animation.get("samplers"), channel).ifPresent(tracks::add);
            }
            clips.add(new Clip(names.get(animation.index()), List.copyOf(tracks)));
        }
        return clips;
    }

    /** Empty for a channel that belongs to an extension, or that drives morph targets where there are none. */
    private Optional<Track> track(GltfValue samplers, GltfValue channel) throws FindingException {
        GltfValue target = channel.get("target");
        Track.Property property =
                switch (target.get("path").text()) {
                    case "translation" -> Track.Property.TRANSLATION;
                    case "rotation" -> Track.Property.ROTATION;
                    case "scale" -> Track.Property.SCALE;
                    case "weights" -> Track.Property.MORPH_WEIGHTS;
                    default -> null;
                };
        if (property == null || !target.get("node").isPresent()) {
            return Optional.empty();
        }
        int node = nodes.positionOf(target.get("node").follow("nodes"));
        int size =
                switch (property) {
                    case TRANSLATION, SCALE -> 3;
                    case ROTATION -> 4;
                    case MORPH_WEIGHTS -> nodes.all().get(node).morphWeights().size();
                };
        if (size == 0) {
            return Optional.empty();
        }
        GltfValue sampler = samplers.item(channel.get("sampler").count());
        Track.Interpolation interpolation = interpolation(sampler.get("interpolation"));
        float[] times = times(sampler.get("input"));
        GltfAccessor output = accessors.at(sampler.get("output"), property == Track.Property.MORPH_WEIGHTS ? 1 : size);
        long needed = (long) times.length * size * (interpolation == Track.Interpolation.CUBIC_SPLINE ? 3 : 1);
        long given = (long) output.count() * output.components();
        if (given != needed) {
            throw sampler.get("output").invalid("has " + given + " numbers, and its keyframes need " + needed);
        }
        return Optional.of(new Track(node, property, interpolation, times, output.all()));
    }

    private static Track.Interpolation interpolation(GltfValue name) throws FindingException {
        return switch (name.text("LINEAR")) {
            case "STEP" -> Track.Interpolation.STEP;
            case "LINEAR" -> Track.Interpolation.LINEAR;
            case "CUBICSPLINE" -> Track.Interpolation.CUBIC_SPLINE;
            default -> throw name.invalid("must be STEP, LINEAR or CUBICSPLINE");
        };
    }

    private float[] times(GltfValue input) throws FindingException {
        GltfAccessor accessor = accessors.at(input, 1);
        float[] times = timesByAccessor.get(accessor);
        if (times == null) {
            times = accessor.all();
            if (times.length == 0) {
                throw input.invalid("has no keyframe");
            }
            for (int key = 1; key < times.length; key++) {
                if (times[key] < times[key - 1]) {
                    throw input.invalid("goes back in time at keyframe " + key);
                }
            }
            timesByAccessor.put(accessor, times);
        }
        return times;
    }
}
