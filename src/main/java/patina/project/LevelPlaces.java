package patina.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import patina.asset.AssetRef;
import patina.asset.Mentions;
import patina.finding.Place;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Brush;
import patina.scene.Scene;
import patina.scene.UnknownComponent;
import patina.scene.file.LevelFile;

/**
 * What a check needs of a level's text: what reading it found, and where things stand in it.
 *
 * @param read the findings of the text, each with the actor that it lies in
 * @param spareMaterials the entries of the table of materials that no actor of the file uses
 */
record LevelPlaces(
        List<Problem> read, Mentions mentions, Function<ActorId, Place> actors, List<AssetRef> spareMaterials) {
    /** {@code usage} is that of the file's own scene. */
    static LevelPlaces of(LevelFile file, SceneUsage usage) {
        Set<AssetRef> used = LevelCheck.directDependencies(usage).stream()
                .map(Dependency::ref)
                .collect(Collectors.toSet());
        return new LevelPlaces(
                file.findings().stream()
                        .map(finding -> Problem.of(
                                finding,
                                Optional.ofNullable(finding.place().position())
                                        .flatMap(file::actorAt)
                                        .orElse(null),
                                null))
                        .toList(),
                file.mentions(),
                file::placeOf,
                file.listedMaterials().stream()
                        .filter(ref -> !used.contains(ref))
                        .toList());
    }

    /** Without a hold on the file. Only the actors that a check of this usage can name keep their places. */
    LevelPlaces detached(SceneUsage usage) {
        Map<ActorId, Place> known = new HashMap<>();
        usage.referrers().forEach(actor -> known.put(actor.id(), actors.apply(actor.id())));
        return new LevelPlaces(
                read, mentions.detached(), actor -> known.getOrDefault(actor, Place.NOWHERE), spareMaterials);
    }

    /** Without the findings that will be gone from the text once the edits are saved. */
    LevelPlaces following(Scene saved, Scene edited) {
        return new LevelPlaces(
                read.stream()
                        .filter(problem -> !isMended(problem, saved, edited))
                        .toList(),
                mentions,
                actors,
                spareMaterials);
    }

    private static boolean isMended(Problem problem, Scene saved, Scene edited) {
        Actor before =
                Optional.ofNullable(problem.actor()).flatMap(saved::actor).orElse(null);
        if (before == null) {
            return false;
        }
        Actor after = edited.actor(before.id()).orElse(null);
        if (after == null) {
            return true;
        }
        return switch (problem.finding().code()) {
            case INVALID_BRUSH ->
                after.componentsOf(Brush.class).allMatch(brush -> brush.solid().refusal() == null);
            case UNSUPPORTED_CONTENT -> before.has(UnknownComponent.class) && !after.has(UnknownComponent.class);
            case MISSING_PARENT, PARENT_CYCLE -> after.parent() != null;
            default -> false;
        };
    }
}
