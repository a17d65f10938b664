package patina.scene.file;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Spelling;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Hierarchy;
import patina.scene.Scene;

/**
 * Gives the actors of a file their parents, once all of them are read. A link that cannot hold becomes a finding: the
 * actor stands at the top, and its text stays as it is.
 */
final class ParentLinks {
    /** Each hint compares with every name, which a file with thousands of faults could not afford. */
    private static final int MOST_HINTS = 20;

    private final Reading in;
    private final Map<ActorId, WrittenParent> written = new LinkedHashMap<>();
    private final Map<ActorId, String> byName = new HashMap<>();
    private final Set<ActorId> remarked = new HashSet<>();
    private final Map<String, List<ActorId>> namesakes = new HashMap<>();
    private @Nullable ActorNames names;

    ParentLinks(Reading in) {
        this.in = in;
    }

    void add(ActorId child, WrittenParent parent) {
        written.put(child, parent);
    }

    Scene link(Scene unlinked) {
        Map<ActorId, ActorId> parents = new LinkedHashMap<>();
        written.forEach((child, parent) -> find(child, parent, unlinked).ifPresent(id -> parents.put(child, id)));
        Map<ActorId, Integer> depths = new HashMap<>();
        for (ActorId child : List.copyOf(parents.keySet())) {
            settle(child, parents, depths, unlinked);
        }
        return parents.isEmpty()
                ? unlinked
                : Scene.of(unlinked.actors().stream()
                        .map(actor -> actor.withParent(parents.get(actor.id())))
                        .toList());
    }

    /** With what linking has learnt about that actor's text. */
    Placement completed(Placement placement) {
        ActorId actor = placement.actor();
        return byName.containsKey(actor) || remarked.contains(actor)
                ? new Placement(placement.span(), actor, placement.idStored(), false, byName.get(actor))
                : placement;
    }

    private Optional<ActorId> find(ActorId child, WrittenParent parent, Scene scene) {
        ActorId id = ActorId.of(parent.text());
        if (scene.actor(id).isPresent()) {
            return Optional.of(id);
        }
        names = names != null ? names : new ActorNames(scene);
        List<ActorId> called = namesakes.computeIfAbsent(parent.text(), names::called);
        if (called.isEmpty()) {
            String hint = remarked.size() >= MOST_HINTS
                    ? ""
                    : Spelling.nearest(
                                    parent.text(),
                                    scene.actors().stream().map(Actor::name).toList())
                            .map(name -> " Did you mean `" + name + "`?")
                            .orElse("");
            report(
                    child,
                    Code.MISSING_PARENT,
                    "No actor has the id or name `" + parent.text() + "`, so `" + nameOf(child, scene)
                            + "` stands at the top of the outliner. Correct or remove this field, or drag the actor"
                            + " onto a parent."
                            + hint);
            return Optional.empty();
        }
        if (called.size() > 1) {
            report(
                    child,
                    Code.INVALID_VALUE,
                    called.size() + " actors are called `" + parent.text()
                            + "`, and the first is taken as the parent. Rename the others, or write the parent's id"
                            + " here.");
        }
        byName.put(child, parent.text());
        return Optional.of(called.get(0));
    }

    /** Gives an actor and its ancestors their depths, and cuts the link that closes a circle or lies too deep. */
    private void settle(ActorId start, Map<ActorId, ActorId> parents, Map<ActorId, Integer> depths, Scene scene) {
        Set<ActorId> seen = new HashSet<>();
        Deque<ActorId> climbed = new ArrayDeque<>();
        for (ActorId at = start; at != null && !depths.containsKey(at); at = parents.get(at)) {
            seen.add(at);
            climbed.push(at);
            if (seen.contains(parents.get(at))) {
                parents.remove(at);
                report(
                        at,
                        Code.PARENT_CYCLE,
                        "This parent puts `" + nameOf(at, scene)
                                + "` under itself, so it stands at the top of the outliner. Remove this field, or name"
                                + " another parent.");
            }
        }
        for (ActorId at : climbed) {
            int depth = depths.getOrDefault(parents.get(at), -1) + 1;
            if (depth > Hierarchy.MAX_DEPTH) {
                parents.remove(at);
                report(
                        at,
                        Code.LIMIT_EXCEEDED,
                        "`" + nameOf(at, scene) + "` has more than " + Hierarchy.MAX_DEPTH
                                + " ancestors, so it stands at the top of the outliner. Name a parent that lies less"
                                + " deep.");
            }
            depths.put(at, depth > Hierarchy.MAX_DEPTH ? 0 : depth);
        }
    }

    private static String nameOf(ActorId id, Scene scene) {
        return scene.actor(id).orElseThrow().name();
    }

    private void report(ActorId child, Code code, String message) {
        remarked.add(child);
        in.report(Finding.warning(
                code,
                in.source().placeOf(Objects.requireNonNull(written.get(child)).span()),
                message));
    }

    /** Whether every link was written as an id, and holds. */
    boolean areSound() {
        return byName.isEmpty() && remarked.isEmpty();
    }
}
