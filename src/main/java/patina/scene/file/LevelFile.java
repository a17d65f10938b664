package patina.scene.file;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetRef;
import patina.asset.Digest;
import patina.asset.Mentions;
import patina.asset.Reading;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Memory;
import patina.finding.Place;
import patina.finding.Position;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.ron.TextEdit;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Environment;
import patina.scene.Scene;
import patina.scene.StoredScene;

/** The text of a level and the scene that it holds. Immutable: a save gives a new one. */
public final class LevelFile implements StoredScene {
    /** The word that starts a prefab, which is otherwise a level. */
    public static final String PREFAB = "Prefab";

    private final AssetFile file;
    private final Scene scene;
    private final Map<String, AssetRef> materialTable;
    private final Placements placements;
    private final List<Finding> findings;
    private final Mentions mentions;
    private volatile @Nullable String digest;

    LevelFile(
            AssetFile file,
            Scene scene,
            Map<String, AssetRef> materialTable,
            Placements placements,
            List<Finding> findings,
            Mentions mentions) {
        this.file = file;
        this.scene = scene;
        this.materialTable = materialTable;
        this.placements = placements;
        this.findings = findings;
        this.mentions = mentions;
    }

    public static LevelFile read(SourceText source) throws FindingException {
        return read(source, Headway.unwatched());
    }

    public static LevelFile read(SourceText source, Headway headway) throws FindingException {
        return LevelReader.read(source, table -> new ReadAhead(source.text(), table), headway);
    }

    /** A new level file that holds the scene. */
    public static LevelFile create(String path, AssetId id, Scene scene) {
        return empty(path, id, LevelReader.ROOT).holding(scene, id, UnaryOperator.identity());
    }

    /** The text of {@link #create}, without the time that it takes to read it back. */
    public static SourceText textOf(String path, AssetId id, Scene scene, Headway headway) {
        return empty(path, id, LevelReader.ROOT).textHolding(scene, id, UnaryOperator.identity(), headway);
    }

    /** What a new prefab is saved from. */
    public static LevelFile emptyPrefab() {
        return empty("Untitled", AssetId.random(), PREFAB);
    }

    private static LevelFile empty(String path, AssetId id, String kind) {
        return readOwn(AssetFile.create(path, id, LevelEdits.root(kind, Environment.DEFAULT, Map.of())));
    }

    private static LevelFile readOwn(SourceText written) {
        return readBack(() -> read(written));
    }

    private static LevelFile readBack(Memory.Work<LevelFile> reading) {
        try {
            return reading.run();
        } catch (FindingException broken) {
            throw new IllegalStateException(
                    "The text made for a save does not read back: " + broken.getMessage(), broken);
        }
    }

    @Override
    public String path() {
        return file.source().file();
    }

    public boolean isPrefab() {
        return Reading.nameOf(file.root()).equalsIgnoreCase(PREFAB);
    }

    public SourceText source() {
        return file.source();
    }

    /** That of the text, worked out once. */
    public String digest() {
        String known = digest;
        if (known == null) {
            known = Digest.of(source().text());
            digest = known;
        }
        return known;
    }

    public Optional<AssetId> storedId() {
        return Optional.ofNullable(file.storedId());
    }

    @Override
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
        int index = placements.indexOf(actor, scene);
        return source().placeOf(index < 0 ? Span.NONE : placements.get(index).span());
    }

    /** The actor in whose text a finding of this file stands. */
    public Optional<ActorId> actorAt(Position position) {
        return placements.at(source().offsetOf(position).orElse(-1)).map(Placement::actor);
    }

    /** How many actors went through the general decoder to make this, which is where the time of a large level goes. */
    int decodedActors() {
        return placements.decoded();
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
        Span list = actorList();
        if (list == null) {
            return withActorList(id).holding(edited, id, target);
        }
        Scene ordered = placements.inOrderOfText(edited, scene);
        List<TextEdit> edits = edits(Headway.unwatched()).toHold(ordered, list, id, target);
        SourceText saved = source().withText(TextEdit.apply(source().text(), edits));
        return placements.areRegular() && keepsEveryParent(ordered)
                ? readBack(() -> LevelReader.readSaved(
                        saved,
                        table -> new Untouched(edits, placements, new PlainActorReader(saved.text(), table)),
                        ordered))
                : readOwn(saved).knownAs(ordered);
    }

    private @Nullable Span actorList() {
        return file.root() instanceof RonValue.Struct struct
                        && struct.get(LevelReader.ACTORS) instanceof RonValue.Seq list
                ? list.span()
                : null;
    }

    private LevelFile withActorList(AssetId id) {
        String kind = Reading.nameOf(file.root());
        return readOwn(file.edited(id, Ron.struct(kind).build(), LevelEdits.root(kind, Environment.DEFAULT, Map.of())));
    }

    /** A link that leads nowhere gets its finding only from reading all the actors. */
    private boolean keepsEveryParent(Scene edited) {
        return edited.changesSince(scene).stream().allMatch(change -> {
            Actor after = change.after();
            ActorId parent = after == null ? null : after.parent();
            return after == null
                    ? edited.hierarchy().children(change.id()).isEmpty()
                    : parent == null || edited.actor(parent).isPresent();
        });
    }

    private LevelEdits edits(Headway headway) {
        return new LevelEdits(file, scene, materialTable, placements, headway);
    }

    /** The text of {@link #holding}, without the time that it takes to read it back. */
    public SourceText textHolding(Scene edited, AssetId id, UnaryOperator<AssetRef> target) {
        return textHolding(edited, id, target, Headway.unwatched());
    }

    private SourceText textHolding(Scene edited, AssetId id, UnaryOperator<AssetRef> target, Headway headway) {
        Span list = actorList();
        if (list == null) {
            return withActorList(id).textHolding(edited, id, target, headway);
        }
        List<TextEdit> edits = edits(headway).toHold(placements.inOrderOfText(edited, scene), list, id, target);
        return source().withText(TextEdit.apply(source().text(), edits));
    }

    /** The same, with the very objects of another scene for the actors that are equal, which makes comparing the two quick. */
    public LevelFile sharingActorsWith(Scene other) {
        Actor[] shared = scene.actors().stream()
                .map(actor -> other.actor(actor.id()).filter(actor::equals).orElse(actor))
                .toArray(Actor[]::new);
        return knownAs(Scene.of(shared).withEnvironment(scene.environment()));
    }

    /** Keeps the editor's own scene and ids, because a derived id shifts when an earlier namesake is removed. */
    public LevelFile knownAs(Scene edited) {
        return new LevelFile(file, edited, materialTable, placements.renamed(edited), findings, mentions);
    }
}
