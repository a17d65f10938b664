package patina.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.model.identity.RetiredSlot;

/** The default scene of an imported model. Immutable, and equal only to itself, so it can key a cache. */
public final class Model {
    /** Enough for the actors of one model to stand at different times. A playing clip passes through them. */
    private static final int POSES_KEPT = 8;

    private record Moment(String clip, double time) {}

    /** Least recently used first. A pose holds its skinned meshes and their trees, which every pick would build again. */
    private final Map<Moment, Pose> recentPoses = new LinkedHashMap<>(POSES_KEPT, 1, true);

    private final List<ModelNode> nodes;
    private final List<Draw> draws;
    private final List<Clip> clips;
    private final Pose restPose;
    private final Map<String, RetiredSlot> retired;

    public Model(List<ModelNode> nodes, List<Draw> draws, List<Clip> clips) {
        this(nodes, draws, clips, List.of());
    }

    public Model(List<ModelNode> nodes, List<Draw> draws, List<Clip> clips, List<RetiredSlot> retired) {
        this.retired =
                retired.stream().collect(Collectors.toMap(old -> old.slot().id(), old -> old, (first, later) -> first));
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

    /** What a slot was called before its draw left the file. */
    public Optional<String> retiredName(String slotId) {
        return Optional.ofNullable(retired.get(slotId))
                .map(old -> old.slot().identity().name());
    }

    /** The draw that most likely took the place of one that left the file: a guess, for a person to accept. */
    public Optional<Draw> suggestionFor(String slotId) {
        return Optional.ofNullable(retired.get(slotId))
                .map(RetiredSlot::suggestion)
                .flatMap(this::draw);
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
        return clip(clipName).map(clip -> recentPose(clip, clip.wrap(time))).orElse(restPose);
    }

    private synchronized Pose recentPose(Clip clip, double time) {
        Pose pose = recentPoses.computeIfAbsent(
                new Moment(clip.name(), time), moment -> new Pose(nodes, draws, clip.tracks(), time));
        if (recentPoses.size() > POSES_KEPT) {
            recentPoses.remove(recentPoses.keySet().iterator().next());
        }
        return pose;
    }
}
