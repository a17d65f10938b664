package patina.asset;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;

/** Where a file first names each reference and parameter, so that a later check can point at the line. */
public final class Mentions {
    private final Function<Span, Place> places;
    private final Map<AssetRef, Span> references;
    private final Map<String, Span> names;
    private final Map<String, Span> latestNames = new HashMap<>();
    private final Map<Object, Map<String, Span>> namesByPart = new HashMap<>();
    private int count;

    Mentions(SourceText source) {
        this(source::placeOf, new HashMap<>(), new HashMap<>());
    }

    private Mentions(Function<Span, Place> places, Map<AssetRef, Span> references, Map<String, Span> names) {
        this.places = places;
        this.references = references;
        this.names = names;
    }

    void add(AssetRef ref, Span span) {
        references.putIfAbsent(ref, span);
        count++;
    }

    void add(String name, Span span) {
        names.putIfAbsent(name, span);
        latestNames.put(name, span);
        count++;
    }

    /** Notes that a part of the file, such as an inline material, has just been read with these names in it. */
    public void endPart(Object part, Stream<String> itsNames) {
        namesByPart.computeIfAbsent(part, first -> {
            Map<String, Span> own = new HashMap<>();
            itsNames.forEach(name -> own.put(name, latestNames.getOrDefault(name, Span.NONE)));
            return own;
        });
    }

    /** With the names of that part alone, since other parts may use the same ones. */
    public Mentions within(Object part) {
        return new Mentions(places, references, namesByPart.getOrDefault(part, Map.of()));
    }

    /** The references and the parts, without a hold on the text, which may be huge. */
    public Mentions detached() {
        Map<Span, Place> known = new HashMap<>();
        Place file = places.apply(Span.NONE);
        Stream.concat(
                        references.values().stream(),
                        namesByPart.values().stream().flatMap(own -> own.values().stream()))
                .forEach(span -> known.computeIfAbsent(span, places));
        Mentions detached = new Mentions(span -> known.getOrDefault(span, file), references, Map.of());
        detached.namesByPart.putAll(namesByPart);
        return detached;
    }

    int count() {
        return count;
    }

    /** Just the file, for a reference that is not saved yet. */
    public Place of(AssetRef ref) {
        return places.apply(references.getOrDefault(ref, Span.NONE));
    }

    public Place ofName(String name) {
        return places.apply(names.getOrDefault(name, Span.NONE));
    }
}
