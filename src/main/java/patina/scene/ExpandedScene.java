package patina.scene;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import patina.asset.AssetRef;
import patina.geometry.Vec3;

/**
 * A scene with the members of its placed prefabs as actors of their own and with no hidden actor, which is what is drawn and picked. Follows
 * edits by diffing. Confined to one thread at a time.
 */
public final class ExpandedScene {
    private static final Actor WORK_LIGHT = new Actor(
            ActorId.of("work light"),
            "Work light",
            new Transform(Vec3.ZERO, new Vec3(-48, -15, 0), Vec3.ONE),
            List.of(Light.of(Light.Kind.DIRECTIONAL)));

    private final Map<ActorId, List<Member>> membersOf = new HashMap<>();
    private final Map<ActorId, Member> byDerivedId = new HashMap<>();
    private final Map<AssetRef, Optional<StoredScene>> files = new HashMap<>();
    private final VisibleScene visible = new VisibleScene();
    private Scene source = Scene.EMPTY;
    private Scene expanded = Scene.EMPTY;
    private List<SurfaceId> askedFaces = List.of();
    private Set<SurfaceId> drawnFaces = Set.of();

    /** A prefab has no sun of its own as a rule, so it is shown by itself under this one. */
    public static Scene withWorkLight(Scene scene) {
        return scene.with(WORK_LIGHT);
    }

    /** Has later updates treat those actors as hidden, though not what is under them. The set must never change. */
    public void leaveOut(Set<ActorId> actors) {
        visible.leaveOut(actors);
    }

    /** Gives that same scene while it has no placed prefab and nothing hidden. */
    public Scene update(Scene level, SceneAssets assets) {
        Scene current = visible.update(level);
        Set<ActorId> affected = new LinkedHashSet<>();
        boolean startsPlain = membersOf.isEmpty();
        if (source.size() == 0 && !holdsPlacedPrefab(current)) {
            source = current;
        }
        for (ActorChange change : current.changesSince(source)) {
            Actor after = change.after();
            if (!startsPlain || (after != null && after.has(PlacedPrefab.class))) {
                affected.add(change.id());
            }
        }
        if (files.entrySet().stream()
                .anyMatch(file -> !assets.prefab(file.getKey()).equals(file.getValue()))) {
            files.clear();
            affected.addAll(membersOf.keySet());
        }
        if (startsPlain) {
            expanded = current;
        } else if (!expanded.environment().equals(current.environment())) {
            expanded = expanded.withEnvironment(current.environment());
        }
        for (ActorId id : affected) {
            dropMembers(id);
            Actor actor = current.actor(id).orElse(null);
            if (actor != null && actor.has(PlacedPrefab.class)) {
                expand(actor, assets);
            } else if (!startsPlain) {
                expanded = actor == null ? expanded.without(id) : expanded.with(actor);
            }
        }
        source = current;
        return membersOf.isEmpty() ? current : expanded;
    }

    private static boolean holdsPlacedPrefab(Scene scene) {
        return scene.actors().stream().anyMatch(actor -> actor.has(PlacedPrefab.class));
    }

    private void dropMembers(ActorId placed) {
        for (Member member : Objects.requireNonNullElse(membersOf.remove(placed), List.<Member>of())) {
            byDerivedId.remove(member.actor().id());
            expanded = expanded.without(member.actor().id());
        }
    }

    private void expand(Actor actor, SceneAssets assets) {
        Expansion expansion = Expansion.of(actor, assets);
        files.putAll(expansion.files());
        membersOf.put(actor.id(), expansion.members());
        expanded = expanded.with(Expansion.shell(actor));
        for (Member member : expansion.members()) {
            byDerivedId.put(member.actor().id(), member);
            expanded = expanded.with(member.actor());
        }
    }

    /** What the level calls a surface of the expanded scene. */
    public SurfaceId inLevel(SurfaceId drawn) {
        Member member = byDerivedId.get(drawn.actor());
        return member == null ? drawn : member.inLevel(drawn.component(), drawn.part());
    }

    /** The surface of the expanded scene that shows one of the level. */
    public SurfaceId drawn(SurfaceId surface) {
        return membersOf.getOrDefault(surface.actor(), List.of()).stream()
                .flatMap(member -> member.own(surface).stream())
                .findFirst()
                .orElse(surface);
    }

    /** Those actors of the level, what is under them, and their members. */
    public Set<ActorId> drawn(Collection<ActorId> actors) {
        Set<ActorId> family = source.hierarchy().withDescendants(actors);
        Set<ActorId> drawn = new HashSet<>(family);
        family.forEach(id -> membersOf
                .getOrDefault(id, List.of())
                .forEach(member -> drawn.add(member.actor().id())));
        return drawn;
    }

    /** The surfaces that show those of the level. It is asked for every frame, so the same list gives the same set at no cost. */
    public Set<SurfaceId> drawnFaces(List<SurfaceId> faces) {
        if (!faces.equals(askedFaces)) {
            drawnFaces = faces.stream().map(this::drawn).collect(Collectors.toUnmodifiableSet());
        }
        askedFaces = faces;
        return drawnFaces;
    }
}
