package patina.surface.check;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Span;
import patina.surface.parse.Name;
import patina.surface.parse.Problems;

/** The names of one block, before those around it. */
final class Scope implements Names {
    private record Entry(Name name, Symbol symbol) {}

    private final Names outer;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    Scope(Names outer) {
        this.outer = outer;
    }

    void declare(Name name, Symbol symbol, Problems problems) {
        Entry first = entries.putIfAbsent(name.text(), new Entry(name, symbol));
        if (first != null) {
            reportDuplicate(name, first.name(), problems);
        }
    }

    static void reportDuplicate(Name name, Name first, Problems problems) {
        problems.report(
                Code.DUPLICATE_NAME,
                name.span(),
                name + " is already declared on line " + problems.lineOf(first.span())
                        + ". Give one of them another name.");
    }

    void markSkippedBy(Span jump) {
        entries.replaceAll((text, entry) ->
                entry.name().span().start() > jump.start() ? new Entry(entry.name(), new Symbol.Skipped(jump)) : entry);
    }

    @Override
    public @Nullable Symbol find(Name name) {
        Entry entry = entries.get(name.text());
        return entry != null ? entry.symbol() : outer.find(name);
    }

    @Override
    public Stream<String> all() {
        return Stream.concat(entries.keySet().stream(), outer.all());
    }
}
