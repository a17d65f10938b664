package patina.scene;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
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
import patina.asset.Mentions;
import patina.asset.Reading;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.Position;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.Ron;
import patina.ron.RonPatch;
import patina.ron.RonValue;
import patina.ron.TextEdit;

/** The text of a level and the scene that it holds. Immutable: a save gives a new one. */
public final class LevelFile {
    /** The word that starts a prefab, which is otherwise a level. */
    public static final String PREFAB = "Prefab";

    private final AssetFile file;
    private final Scene scene;
    private final Map<String, AssetRef> materialTable;
    private final List<Placement> placements;
    private final Map<ActorId, Integer> indexOfActor = new HashMap<>();
    private final List<Finding> findings;
    private final Mentions mentions;

    LevelFile(
            AssetFile file,
            Scene scene,
            Map<String, AssetRef> materialTable,
            List<Placement> placements,
            List<Finding> findings,
            Mentions mentions) {
        this.file = file;
        this.scene = scene;
        this.materialTable = materialTable;
        this.placements = placements;
        this.findings = findings;
        this.mentions = mentions;
        for (int i = 0; i < placements.size(); i++) {
            ActorId actor = placements.get(i).actor();
            if (actor != null) {
                indexOfActor.put(actor, i);
            }
        }
    }

    public static LevelFile read(SourceText source) throws FindingException {
        return LevelReader.read(source, Untouched.NONE);
    }

    /** A new level file that holds the scene. */
    public static LevelFile create(String path, AssetId id, Scene scene) {
        LevelFile empty = readOwn(
                AssetFile.create(path, id, root(LevelReader.ROOT, Environment.DEFAULT, Map.of())), Untouched.NONE);
        return empty.holding(scene, id, UnaryOperator.identity());
    }

    /** What a new prefab is saved from. */
    public static LevelFile emptyPrefab() {
        return readOwn(
                AssetFile.create("Untitled", AssetId.random(), root(PREFAB, Environment.DEFAULT, Map.of())),
                Untouched.NONE);
    }

    private static LevelFile readOwn(SourceText written, Untouched untouched) {
        try {
            return LevelReader.read(written, untouched);
        } catch (FindingException broken) {
            throw new IllegalStateException(
                    "The text made for a save does not read back: " + broken.getMessage(), broken);
        }
    }

    public String path() {
        return file.source().file();
    }

    public boolean isPrefab() {
        return Reading.nameOf(file.root()).equalsIgnoreCase(PREFAB);
    }

    public SourceText source() {
        return file.source();
    }

    public Optional<AssetId> storedId() {
        return Optional.ofNullable(file.storedId());
    }

    public Scene scene() {
        return scene;
    }

    /** What reading the text found; references are not followed. */
    public List<Finding> findings() {
        return findings;
    }

    public Mentions mentions() {
        return mentions;
    }

    /** Just the file, for an actor that is not saved yet. */
    public Place placeOf(ActorId actor) {
        Integer index = indexOfActor.get(actor);
        return source().placeOf(
                        index == null ? Span.NONE : placements.get(index).span());
    }

    /** The actor in whose text a finding of this file stands. */
    public Optional<ActorId> actorAt(Position position) {
        int offset = source().offsetOf(position).orElse(-1);
        int found = Collections.binarySearch(
                placements,
                new Placement(new Span(offset, offset), null, false, false, null),
                Comparator.comparingInt(each -> each.span().start()));
        int index = found >= 0 ? found : -found - 2;
        return index >= 0 && offset < placements.get(index).span().end()
                ? Optional.ofNullable(placements.get(index).actor())
                : Optional.empty();
    }

    /** The references in the table of materials, whether or not an actor uses them. */
    public List<AssetRef> listedMaterials() {
        return List.copyOf(materialTable.values());
    }

    /** The same text under another path. */
    public LevelFile movedTo(String path) {
        return new LevelFile(
                new AssetFile(source().renamedTo(path), file.root(), file.storedId()),
                scene,
                materialTable,
                placements,
                findings,
                mentions);
    }

    /**
     * This file with another scene spliced in: only the actors that differ are touched, and in them only the values
     * that differ.
     *
     * @param target gives one form to all the references that lead to the same file
     */
    public LevelFile holding(Scene edited, AssetId id, UnaryOperator<AssetRef> target) {
        if (!(file.root() instanceof RonValue.Struct struct
                && struct.get(LevelReader.ACTORS) instanceof RonValue.Seq list)) {
            String kind = Reading.nameOf(file.root());
            SourceText withList = file.edited(id, Ron.struct(kind).build(), root(kind, Environment.DEFAULT, Map.of()));
            return readOwn(withList, Untouched.NONE).holding(edited, id, target);
        }
        Scene ordered = inOrderOfText(edited);
        List<TextEdit> edits = edits(ordered, list, id, target);
        return readOwn(
                        source().withText(TextEdit.apply(source().text(), edits)),
                        Untouched.by(edits, placements, scene))
                .knownAs(ordered);
    }

    /** The text of {@link #holding}, without the time that it takes to read it back. */
    public SourceText textHolding(Scene edited, AssetId id, UnaryOperator<AssetRef> target) {
        return file.root() instanceof RonValue.Struct struct
                        && struct.get(LevelReader.ACTORS) instanceof RonValue.Seq list
                ? source().withText(TextEdit.apply(source().text(), edits(inOrderOfText(edited), list, id, target)))
                : holding(edited, id, target).source();
    }

    /** A save moves no actor, but a scene that comes from another version of the file may have them in another order. */
    private Scene inOrderOfText(Scene edited) {
        List<Actor> actors = edited.actors();
        List<Actor> known = actors.stream()
                .filter(actor -> indexOfActor.containsKey(actor.id()))
                .toList();
        List<Actor> sorted = known.stream()
                .sorted(Comparator.comparing(actor -> Objects.requireNonNull(indexOfActor.get(actor.id()))))
                .toList();
        if (sorted.equals(known)) {
            return edited;
        }
        Iterator<Actor> next = sorted.iterator();
        Scene ordered = Scene.EMPTY.withEnvironment(edited.environment());
        for (Actor actor : actors) {
            ordered = ordered.with(indexOfActor.containsKey(actor.id()) ? next.next() : actor);
        }
        return ordered;
    }

    /** The same, with the very objects of another scene for the actors that are equal, which makes comparing the two quick. */
    public LevelFile sharingActorsWith(Scene other) {
        Actor[] shared = scene.actors().stream()
                .map(actor -> other.actor(actor.id()).filter(actor::equals).orElse(actor))
                .toArray(Actor[]::new);
        return knownAs(Scene.of(shared).withEnvironment(scene.environment()));
    }

    private List<TextEdit> edits(Scene edited, RonValue.Seq list, AssetId id, UnaryOperator<AssetRef> target) {
        String kind = Reading.nameOf(file.root());
        MaterialKeys keys = new MaterialKeys(materialTable, target);
        List<TextEdit> edits = actorEdits(edited, list.span(), new ActorEncoder(keys));
        String text = source().text();
        String spliced = TextEdit.apply(text, edits);
        String actorsText =
                spliced.substring(list.span().start(), list.span().end() + spliced.length() - text.length());
        edits.addAll(file.edits(
                id,
                root(kind, scene.environment(), materialTable),
                root(kind, edited.environment(), keys.tableFor(actorsText))));
        return edits;
    }

    private static RonValue.Struct root(String kind, Environment environment, Map<String, AssetRef> table) {
        return Ron.struct(kind)
                .unless(
                        "environment",
                        EnvironmentCodec.encode(environment),
                        EnvironmentCodec.encode(Environment.DEFAULT))
                .optional(LevelReader.MATERIALS, Encode.map(table, Encode::reference))
                .field(LevelReader.ACTORS, Ron.list(List.of()))
                .build();
    }

    private List<TextEdit> actorEdits(Scene edited, Span list, ActorEncoder encoder) {
        List<TextEdit> edits = new ArrayList<>();
        Set<Integer> removed = new HashSet<>();
        for (ActorChange change : withParentsPinned(toRewrite(edited), edited)) {
            Actor before = change.before();
            Actor after = change.after();
            if (before == null) {
                continue;
            }
            int index = Objects.requireNonNull(indexOfActor.get(before.id()));
            Placement placement = placements.get(index);
            // Encoding a removed actor too tells the table which keys may have lost their last user.
            RonValue was = encoder.actor(before, placement.idStored());
            if (after == null) {
                removed.add(index);
            } else {
                RonValue written = written(placement);
                edits.addAll(RonPatch.edits(
                        source(),
                        written,
                        TypedFaces.asWritten(was, written, before, after),
                        encoder.actor(after, true)));
            }
        }
        edits.addAll(RonPatch.editList(
                source(),
                list,
                placements.stream().map(Placement::span).toList(),
                removed,
                additions(edited, encoder)));
        return edits;
    }

    /** Overrides know a prefab's actors by id, and a derived id could pass to a namesake, so a prefab stores them all. */
    private List<ActorChange> toRewrite(Scene edited) {
        List<ActorChange> changes = new ArrayList<>(edited.changesSince(scene));
        if (Reading.nameOf(file.root()).equalsIgnoreCase(PREFAB)) {
            placements.stream()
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
                    .map(indexOfActor::get)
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
        List<Placement> naming =
                placements.stream().filter(each -> each.parentName() != null).toList();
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
            return Ron.parse(source(), placement.span());
        } catch (FindingException impossible) {
            throw new IllegalStateException("An actor that was read once no longer parses", impossible);
        }
    }

    /** New actors, by the index of the element that they go in front of. */
    private Map<Integer, List<RonValue>> additions(Scene edited, ActorEncoder encoder) {
        Map<Integer, List<RonValue>> additions = new HashMap<>();
        List<RonValue> run = new ArrayList<>();
        for (Actor actor : edited.actors()) {
            Integer index = indexOfActor.get(actor.id());
            if (index == null) {
                run.add(encoder.actor(actor, true));
            } else if (!run.isEmpty()) {
                additions.put(index, run);
                run = new ArrayList<>();
            }
        }
        if (!run.isEmpty()) {
            additions.put(placements.size(), run);
        }
        return additions;
    }

    /** Keeps the editor's own scene and ids, because a derived id shifts when an earlier namesake is removed. */
    public LevelFile knownAs(Scene edited) {
        if (edited.size() != scene.size()) {
            throw new IllegalStateException(
                    "The text made for a save holds " + scene.size() + " of " + edited.size() + " actors");
        }
        Iterator<Actor> actors = edited.actors().iterator();
        List<Placement> renamed = placements.stream()
                .map(each -> each.actor() == null
                        ? each
                        : new Placement(
                                each.span(), actors.next().id(), each.idStored(), each.plain(), each.parentName()))
                .toList();
        return new LevelFile(file, edited, materialTable, renamed, findings, mentions);
    }
}
