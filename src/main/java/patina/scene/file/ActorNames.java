package patina.scene.file;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import patina.finding.Spelling;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Scene;

/** Finds the actors of a scene by name. */
final class ActorNames {
    private final Map<String, List<Actor>> byFoldedName;

    ActorNames(Scene scene) {
        byFoldedName = scene.actors().stream().collect(Collectors.groupingBy(actor -> fold(actor.name())));
    }

    private static String fold(String name) {
        return Spelling.folded(name.strip());
    }

    /** In the level's order: those of exactly that name, or else those of that name in another letter case. */
    List<ActorId> called(String name) {
        List<Actor> alike = byFoldedName.getOrDefault(fold(name), List.of());
        List<ActorId> exact = alike.stream()
                .filter(actor -> actor.name().equals(name))
                .map(Actor::id)
                .toList();
        return exact.isEmpty() ? alike.stream().map(Actor::id).toList() : exact;
    }
}
