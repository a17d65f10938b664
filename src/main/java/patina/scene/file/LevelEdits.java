package patina.scene.file;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Span;
import patina.ron.Ron;
import patina.ron.RonPatch;
import patina.ron.RonValue;
import patina.ron.TextEdit;
import patina.scene.Actor;
import patina.scene.ActorChange;
import patina.scene.ActorId;
import patina.scene.Environment;
import patina.scene.Scene;

/** Works out the edits of a level's text that make it hold another scene than the one that it has. */
record LevelEdits(
        AssetFile file, Scene scene, Map<String, AssetRef> materialTable, Placements placements, Headway headway) {
    /** {@code edited} has its actors in the order of the text, whose list of actors is {@code list}. */
    List<TextEdit> toHold(Scene edited, Span list, AssetId id, UnaryOperator<AssetRef> target) {
        String kind = Reading.nameOf(file.root());
        MaterialKeys keys = new MaterialKeys(materialTable, target);
        List<TextEdit> edits = actorEdits(edited, list, new ActorEncoder(keys));
        Map<String, AssetRef> table = keys.tableFor(file.source().text(), list, edits);
        if (!table.equals(materialTable)
                || !edited.environment().equals(scene.environment())
                || !id.equals(file.storedId())) {
            Set<String> kept = EnvironmentCodec.effectsToKeep(file, scene.environment());
            edits.addAll(file.edits(
                    id,
                    root(kind, EnvironmentCodec.encode(scene.environment(), kept), materialTable),
                    root(kind, EnvironmentCodec.encode(edited.environment(), kept), table)));
        }
        return edits;
    }

    static RonValue.Struct root(String kind, Environment environment, Map<String, AssetRef> table) {
        return root(kind, EnvironmentCodec.encode(environment, Set.of()), table);
    }

    private static RonValue.Struct root(String kind, RonValue environment, Map<String, AssetRef> table) {
        return Ron.struct(kind)
                .unless("environment", environment, EnvironmentCodec.encode(Environment.DEFAULT, Set.of()))
                .optional(LevelReader.MATERIALS, Encode.map(table, Encode::reference))
                .field(LevelReader.ACTORS, Ron.list(List.of()))
                .build();
    }

    private List<TextEdit> actorEdits(Scene edited, Span list, ActorEncoder encoder) {
        List<TextEdit> edits = new ArrayList<>();
        List<ActorChange> changes = edited.changesSince(scene);
        Set<Integer> removed = new HashSet<>();
        for (ActorChange change : withParentsPinned(toRewrite(changes, edited), edited)) {
            Actor before = change.before();
            Actor after = change.after();
            if (before == null) {
                continue;
            }
            int index = placements.indexOf(before.id(), scene);
            Placement placement = placements.get(index);
            // Encoding a removed actor too tells the table which keys may have lost their last user.
            RonValue was = encoder.actor(before, placement.idStored());
            if (after == null) {
                removed.add(index);
            } else {
                RonValue written = written(placement);
                edits.addAll(RonPatch.edits(
                        file.source(),
                        written,
                        TypedFaces.asWritten(was, written, before, after),
                        encoder.actor(after, true)));
            }
        }
        edits.addAll(RonPatch.editList(
                file.source(), list, placements.spans(), removed, additions(changes, removed, edited, encoder)));
        return edits;
    }

    /** Overrides know a prefab's actors by id, and a derived id could pass to a namesake, so a prefab stores them all. */
    private List<ActorChange> toRewrite(List<ActorChange> changed, Scene edited) {
        List<ActorChange> changes = new ArrayList<>(changed);
        if (Reading.nameOf(file.root()).equalsIgnoreCase(LevelFile.PREFAB)) {
            placements.all().stream()
                    .filter(placement -> !placement.idStored())
                    .map(Placement::actor)
                    .filter(Objects::nonNull)
                    .flatMap(id ->
                            scene.actor(id).filter(actor -> edited.actor(id).equals(Optional.of(actor))).stream())
                    .forEach(unchanged -> changes.add(new ActorChange(unchanged, unchanged)));
        }
        return changes;
    }

    /**
     * Adds what keeps each child with its parent: a name that no longer leads there gives way to the id, and a parent
     * whose id is newly written stores it.
     */
    private Collection<ActorChange> withParentsPinned(List<ActorChange> changes, Scene edited) {
        Map<ActorId, ActorChange> all = new LinkedHashMap<>();
        changes.forEach(change -> all.put(change.id(), change));
        for (ActorId child : misnaming(edited)) {
            Actor after = edited.actor(child).orElseThrow();
            // Any value but the one to come makes the patch replace or remove the name.
            all.put(child, new ActorChange(scene.actor(child).orElseThrow().withParent(child), after));
        }
        for (ActorChange change : List.copyOf(all.values())) {
            Optional<ActorId> was = Optional.ofNullable(change.before()).map(Actor::parent);
            Optional.ofNullable(change.after())
                    .map(Actor::parent)
                    .filter(parent -> !was.equals(Optional.of(parent)))
                    .map(parent -> placements.indexOf(parent, scene))
                    .filter(index -> index >= 0)
                    .map(placements::get)
                    .filter(parent -> !parent.idStored())
                    .map(Placement::actor)
                    .flatMap(scene::actor)
                    .ifPresent(parent -> all.putIfAbsent(parent.id(), new ActorChange(parent, parent)));
        }
        return all.values();
    }

    /** The actors whose text gives their parent by a name that would lead elsewhere in the edited scene. */
    private List<ActorId> misnaming(Scene edited) {
        List<Placement> naming = placements.areRegular()
                ? List.of()
                : placements.all().stream()
                        .filter(each -> each.parentName() != null)
                        .toList();
        if (naming.isEmpty()) {
            return List.of();
        }
        ActorNames names = new ActorNames(edited);
        Map<String, List<ActorId>> called = new HashMap<>();
        return naming.stream()
                .flatMap(placement -> edited
                        .actor(Objects.requireNonNull(placement.actor()))
                        .filter(child -> child.parent() != null
                                && called.computeIfAbsent(Objects.requireNonNull(placement.parentName()), names::called)
                                                .indexOf(child.parent())
                                        != 0)
                        .stream())
                .map(Actor::id)
                .toList();
    }

    private RonValue written(Placement placement) {
        try {
            return Ron.parse(file.source(), placement.span());
        } catch (FindingException impossible) {
            throw new IllegalStateException("An actor that was read once no longer parses", impossible);
        }
    }

    /** New actors, by the index of the element that they go in front of. Each is encoded when it is asked for. */
    private Map<Integer, List<RonValue>> additions(
            List<ActorChange> changes, Set<Integer> removed, Scene edited, ActorEncoder encoder) {
        List<ActorId> added = edited.inOrder(changes.stream()
                .filter(change -> change.before() == null)
                .map(ActorChange::id)
                .toList());
        Map<Integer, List<RonValue>> additions = new HashMap<>();
        int[] before = new int[added.size()];
        Arrays.setAll(
                before,
                i -> placements.firstAfter(edited.rankOf(added.get(i)), edited, i == 0 ? 0 : before[i - 1], removed));
        List<RonValue> encoded = new AbstractList<>() {
            @Override
            public RonValue get(int index) {
                headway.reach(index, added.size());
                return encoder.actor(edited.actor(added.get(index)).orElseThrow(), true);
            }

            @Override
            public int size() {
                return added.size();
            }
        };
        int from = 0;
        for (int to = 1; to <= before.length; to++) {
            if (to == before.length || before[to] != before[from]) {
                additions.put(before[from], encoded.subList(from, to));
                from = to;
            }
        }
        return additions;
    }
}
