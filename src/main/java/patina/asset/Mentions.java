package patina.asset;

import java.util.HashMap;
import java.util.Map;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.finding.Span;

/** Where a file first names each reference and parameter, so that a later check can point at the line. */
public final class Mentions {
    private final SourceText source;
    private final Map<AssetRef, Span> references = new HashMap<>();
    private final Map<String, Span> names = new HashMap<>();

    private int count;

    Mentions(SourceText source) {
        this.source = source;
    }

    void add(AssetRef ref, Span span) {
        references.putIfAbsent(ref, span);
        count++;
    }

    void add(String name, Span span) {
        names.putIfAbsent(name, span);
        count++;
    }

    int count() {
        return count;
    }

    /** Just the file, for a reference that is not saved yet. */
    public Place of(AssetRef ref) {
        return source.placeOf(references.getOrDefault(ref, Span.NONE));
    }

    public Place ofName(String name) {
        return source.placeOf(names.getOrDefault(name, Span.NONE));
    }
}
