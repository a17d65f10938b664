package patina.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetFile;
import patina.asset.AssetRef;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.Memory;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.ron.Ron;
import patina.ron.RonValue;

/** Reads a level actor by actor, so that no tree of the whole file ever exists. */
final class LevelReader {
    static final String ROOT = "Scene";
    static final String ACTORS = "actors";
    static final String MATERIALS = "materials";

    /** About what brushes take once they are read. A level that cannot fit is refused before it is tried. */
    private static final long BYTES_PER_CHARACTER = 3;

    private final SourceText source;
    private final Reading in;
    private final Untouched untouched;
    private final ParentLinks parents;
    private final List<Placement> placements = new ArrayList<>();
    private @Nullable Map<String, AssetRef> assumedTable;
    private @Nullable ActorDecoder decoder;
    private Scene scene = Scene.EMPTY;

    private LevelReader(SourceText source, Untouched untouched, @Nullable Map<String, AssetRef> table) {
        this.untouched = untouched;
        this.source = source;
        this.in = new Reading(source);
        this.parents = new ParentLinks(in);
        this.assumedTable = table;
    }

    static LevelFile read(SourceText source, Untouched untouched) throws FindingException {
        if (source.isDecoded()) {
            Memory.require(BYTES_PER_CHARACTER * source.text().length(), Place.inFile(source.file()));
        }
        return new LevelReader(source, untouched, null).read();
    }

    private LevelFile read() throws FindingException {
        AssetFile file = AssetFile.of(source, Ron.parseStreaming(untouched.blankedIn(source), ACTORS, this::add));
        if (Stream.of(ROOT, LevelFile.PREFAB).noneMatch(Reading.nameOf(file.root())::equalsIgnoreCase)) {
            throw in.invalid(file.root(), "This file is not a level. A level starts with `Scene(`.");
        }
        Fields fields = in.fields(file.root(), ACTORS, MATERIALS, "environment", "version", "id");
        RonValue list = file.root() instanceof RonValue.Struct struct ? struct.get(ACTORS) : null;
        if (list != null) {
            // Anything but a list has no place that a save could add actors to.
            in.items(list);
        }
        Map<String, AssetRef> table = fields.get(MATERIALS, in.mapOf(in::reference), Map.of());
        if (assumedTable != null && !assumedTable.equals(table)) {
            // The table stands after the actors, so they were read without it.
            return new LevelReader(source, untouched, table).read();
        }
        Environment environment =
                fields.get("environment", value -> EnvironmentCodec.decode(in, value), Environment.DEFAULT);
        Scene linked = parents.link(scene);
        placements.replaceAll(parents::completed);
        return new LevelFile(
                file, linked.withEnvironment(environment), table, placements, in.findings(), in.mentions());
    }

    private void add(RonValue element) {
        if (decoder == null) {
            assumedTable = assumedTable != null
                    ? assumedTable
                    : tableBefore(element.span().start());
            decoder = new ActorDecoder(in, assumedTable);
        }
        Actor known = untouched.at(element.span());
        if (known != null) {
            decoder.reserve(known.id());
            Optional.ofNullable(known.parent())
                    .ifPresent(parent -> parents.add(known.id(), new WrittenParent(parent.toString(), element.span())));
            place(element, known, true, true);
            return;
        }
        int remarksBefore = in.remarkCount();
        in.attempt(element, decoder::actor)
                .ifPresentOrElse(
                        decoded -> {
                            place(
                                    element,
                                    decoded.actor(),
                                    decoded.idStored(),
                                    decoded.idStored() && in.remarkCount() == remarksBefore);
                            Optional.ofNullable(decoded.parent())
                                    .ifPresent(parent ->
                                            parents.add(decoded.actor().id(), parent));
                        },
                        () -> placements.add(new Placement(element.span(), null, false, false, null)));
    }

    private void place(RonValue element, Actor actor, boolean idStored, boolean plain) {
        scene = scene.with(actor);
        placements.add(new Placement(element.span(), actor.id(), idStored, plain, null));
    }

    /** Faces need the material table while the file is still streaming, so the text so far is closed and parsed. */
    private Map<String, AssetRef> tableBefore(int firstActor) {
        Reading head = new Reading(source.withText(source.text().substring(0, firstActor) + "])"));
        try {
            return head.fields(Ron.parse(head.source()), MATERIALS)
                    .get(MATERIALS, head.mapOf(head::reference), Map.of());
        } catch (FindingException reportedByTheFullRead) {
            return Map.of();
        }
    }
}
