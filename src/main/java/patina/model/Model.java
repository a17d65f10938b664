package patina.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The default scene of an imported model. Immutable, and equal only to itself, so it can key a cache. */
public final class Model {
    private final List<ModelNode> nodes;
    private final List<Draw> draws;
    private final List<Clip> clips;
    private final Pose restPose;

    public Model(List<ModelNode> nodes, List<Draw> draws, List<Clip> clips) {
        this.nodes = List.copyOf(nodes);
        this.draws = List.copyOf(draws);
        this.clips = List.copyOf(clips);
        this.restPose = new Pose(this.nodes, this.draws, List.of(), 0);
    }

    public List<ModelNode> nodes() {
        return nodes;
    }

    public List<Draw> draws() {
        return draws;
    }

    public List<Clip> clips() {
        return clips;
    }

    public Optional<Draw> draw(String slotId) {
        return draws.stream().filter(draw -> draw.slotId().equals(slotId)).findFirst();
    }

    public Optional<Clip> clip(@Nullable String name) {
        return clips.stream().filter(clip -> clip.name().equals(name)).findFirst();
    }

    public long triangleCount() {
        return draws.stream().mapToLong(draw -> draw.mesh().triangleCount()).sum();
    }

    /** Whether joints or morph targets move any vertex, so that the model belongs in a skinned renderer. */
    public boolean deforms() {
        return draws.stream()
                .anyMatch(draw -> draw.skin() != null || draw.deformation().hasMorphTargets());
    }

    public Pose restPose() {
        return restPose;
    }

    /** The pose at a time in seconds; the rest pose when the model has no such clip. */
    public Pose pose(@Nullable String clipName, double time) {
        return clip(clipName)
                .map(clip -> new Pose(nodes, draws, clip.tracks(), clip.wrap(time)))
                .orElse(restPose);
    }
}
