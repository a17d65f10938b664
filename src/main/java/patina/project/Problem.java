package patina.project;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.finding.Position;
import patina.material.MaterialDefinition;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;

/**
 * A finding with what it is about, which is what leading to it and mending it need.
 *
 * @param actor the one actor of the finding's level or prefab that it concerns
 * @param reference the reference that is at fault, or that leads to the file that is
 * @param material the material that is at fault, in a file of its own or inline
 * @param name the material's parameter or texture slot, or the actor's orphaned part
 */
public record Problem(
        Finding finding,
        @Nullable ActorId actor,
        @Nullable Dependency reference,
        @Nullable MaterialDefinition material,
        @Nullable String name) {
    /** By file, then from the top down. The same on every machine. */
    static final Comparator<Problem> ORDER = Comparator.comparing(
            Problem::finding,
            Comparator.<Finding, String>comparing(
                            each -> Objects.requireNonNullElse(each.place().file(), ""))
                    .thenComparing(
                            each -> each.place().position(),
                            Comparator.nullsFirst(
                                    Comparator.comparingInt(Position::line).thenComparingInt(Position::column)))
                    .thenComparing(Finding::severity)
                    .thenComparing(each -> each.code().id())
                    .thenComparing(Finding::message));

    public static Problem of(Finding finding) {
        return new Problem(finding, null, null, null, null);
    }

    static Problem of(Finding finding, Dependency reference) {
        return new Problem(finding, null, reference, null, null);
    }

    static Problem of(Finding finding, @Nullable ActorId actor, @Nullable String part) {
        return new Problem(finding, actor, null, null, part);
    }

    /** Empty for a finding that has no file. */
    public String file() {
        return Objects.requireNonNullElse(finding.place().file(), "");
    }

    /** Whether it names something that actors could have, if its file is a level or a prefab. */
    public boolean mayConcernActors() {
        return actor != null || reference != null || material != null;
    }

    /** The actors of its level or prefab that it concerns: all that use a faulty reference, for one. */
    public List<Actor> actorsIn(Scene scene) {
        if (actor != null) {
            return scene.actor(actor).stream().toList();
        }
        return scene.actors().stream().filter(this::concerns).toList();
    }

    private boolean concerns(Actor candidate) {
        SceneUsage usage = SceneUsage.of(Scene.of(candidate.withParent(null)));
        if (material != null) {
            return usage.looks().stream().anyMatch(look -> material.equals(look.material()));
        }
        return LevelCheck.directDependencies(usage).contains(reference);
    }
}
