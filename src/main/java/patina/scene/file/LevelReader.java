package patina.scene.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetFile;
import patina.asset.AssetRef;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.finding.Memory;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Environment;
import patina.scene.Scene;

/** Reads a level actor by actor, so that no tree of the whole file ever exists. */
final class LevelReader {
    static final String ROOT = "Scene";
    static final String ACTORS = "actors";
    static final String MATERIALS = "materials";

    /** About what brushes take once they are read. A level that cannot fit is refused before it is tried. */
    private static final long BYTES_PER_CHARACTER = 3;

    private final SourceText source;
    private final Function<Map<String, AssetRef>, Shortcuts> shortcutsFor;
    private final Headway headway;
    private final Reading in;
    private final ParentLinks parents;
    private final List<Placement> placements = new ArrayList<>();
    private final List<Actor> actors = new ArrayList<>();
    private @Nullable Map<String, AssetRef> assumedTable;
    private @Nullable Readers readers;
    private int decodedCount;

    /** They wait for the table of materials. */
    private record Readers(ActorDecoder decoder, Shortcuts shortcuts) {}

    /** What stands around the actors. */
    private record Frame(AssetFile file, Map<String, AssetRef> table, Environment environment) {}

    private LevelReader(
            SourceText source,
            Function<Map<String, AssetRef>, Shortcuts> shortcutsFor,
            Headway headway,
            @Nullable Map<String, AssetRef> table) {
        this.source = source;
        this.shortcutsFor = shortcutsFor;
        this.headway = headway;
        this.in = new Reading(source);
        this.parents = new ParentLinks(in);
        this.assumedTable = table;
    }

    /** {@code shortcutsFor} is given the table of materials. */
    static LevelFile read(SourceText source, Function<Map<String, AssetRef>, Shortcuts> shortcutsFor, Headway headway)
            throws FindingException {
        if (source.isDecoded()) {
            Memory.require(BYTES_PER_CHARACTER * source.text().length(), Place.inFile(source.file()));
        }
        return new LevelReader(source, shortcutsFor, headway, null).read(null);
    }

    /** Reads only what a save has written, and the actors that have findings or mentions. The file holds {@code saved}. */
    static LevelFile readSaved(SourceText source, Function<Map<String, AssetRef>, Shortcuts> untouched, Scene saved)
            throws FindingException {
        return new LevelReader(source, untouched, Headway.unwatched(), null).read(saved);
    }

    private LevelFile read(@Nullable Scene saved) throws FindingException {
        Frame frame = frame(AssetFile.of(source, Ron.parseStreaming(source, ACTORS, this::knownEnd, this::add)));
        if (assumedTable != null && !assumedTable.equals(frame.table())) {
            // The table stands after the actors, so they were read without it.
            return new LevelReader(source, shortcutsFor, headway, frame.table()).read(saved);
        }
        Scene scene = saved;
        if (scene == null) {
            scene = parents.link(Scene.of(actors)).withEnvironment(frame.environment());
            if (!parents.areSound()) {
                placements.replaceAll(parents::completed);
            }
        }
        Placements placed = new Placements(placements, parents.areSound(), decodedCount);
        if (saved != null && (placements.size() != saved.size() || !placed.areRegular())) {
            placed = placed.renamed(saved);
        }
        return new LevelFile(frame.file(), scene, frame.table(), placed, in.findings(), in.mentions());
    }

    private Frame frame(AssetFile file) throws FindingException {
        if (Stream.of(ROOT, LevelFile.PREFAB).noneMatch(Reading.nameOf(file.root())::equalsIgnoreCase)) {
            throw in.invalid(file.root(), "This file is not a level. A level starts with `Scene(`.");
        }
        Fields fields = in.fields(file.root(), ACTORS, MATERIALS, "environment", "version", "id");
        RonValue list = file.root() instanceof RonValue.Struct struct ? struct.get(ACTORS) : null;
        if (list != null) {
            // Anything but a list has no place that a save could add actors to.
            in.items(list);
        }
        return new Frame(
                file,
                fields.get(MATERIALS, in.mapOf(in::reference), Map.of()),
                fields.get("environment", value -> EnvironmentCodec.decode(in, value), Environment.DEFAULT));
    }

    private Readers readers(int firstActor) {
        if (readers == null) {
            assumedTable = assumedTable != null ? assumedTable : tableBefore(firstActor);
            readers = new Readers(new ActorDecoder(in, assumedTable), shortcutsFor.apply(assumedTable));
        }
        return readers;
    }

    private int knownEnd(int start) {
        Shortcuts.Known known = known(start);
        return known == null ? -1 : known.span().end();
    }

    /** An actor whose id is taken is left to the decoder, which reports it. */
    private Shortcuts.@Nullable Known known(int start) {
        Readers ready = readers(start);
        Shortcuts.Known known = ready.shortcuts().at(start);
        return known instanceof Shortcuts.PlainActor plain
                        && ready.decoder().isTaken(plain.actor().id())
                ? null
                : known;
    }

    private void add(RonValue element) {
        int start = element.span().start();
        headway.reach(start, source.text().length());
        ActorDecoder decoder = readers(start).decoder();
        Shortcuts.Known known = known(start);
        if (known instanceof Shortcuts.Unchanged run && run.span().equals(element.span())) {
            placements.addAll(run.placements());
        } else if (known instanceof Shortcuts.PlainActor plain) {
            decoder.reserve(plain.actor().id());
            place(element, new ActorDecoder.Decoded(plain.actor(), true, plain.parent()), true);
        } else {
            decodedCount++;
            int remarksBefore = in.remarkCount();
            in.attempt(element, decoder::actor)
                    .ifPresentOrElse(
                            decoded -> place(element, decoded, decoded.idStored() && in.remarkCount() == remarksBefore),
                            () -> placements.add(new Placement(element.span(), null, false, false, null)));
        }
    }

    private void place(RonValue element, ActorDecoder.Decoded decoded, boolean plain) {
        ActorId id = decoded.actor().id();
        actors.add(decoded.actor());
        placements.add(new Placement(element.span(), id, decoded.idStored(), plain, null));
        WrittenParent parent = decoded.parent();
        if (parent != null) {
            parents.add(id, parent);
        }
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
