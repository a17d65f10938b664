package patina.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.ron.RonWriter;
import patina.ron.TextEdit;

/**
 * Every place where a RON file may refer to another, found by shape alone, so that a component or field that this
 * version does not know is covered too.
 */
public final class WrittenRefs {
    private static final Set<String> REFERENCE_FIELDS = Set.of("id", "sub", "path");

    private final SourceText source;
    private final List<Written> found = new ArrayList<>();

    /** A span is {@link Span#NONE} where that part is left out. */
    private record Written(AssetRef ref, Span id, Span path) {}

    private WrittenRefs(SourceText source) {
        this.source = source;
    }

    public static WrittenRefs in(SourceText source) throws FindingException {
        WrittenRefs refs = new WrittenRefs(source);
        RonValue root = AssetFile.of(source, Ron.parseStreaming(source, "actors", refs::visit))
                .root();
        refs.visitParts(root);
        return refs;
    }

    public Stream<AssetRef> all() {
        return found.stream().map(Written::ref).distinct();
    }

    /** The text with the ids and paths that the function changes, and every other character as it was. */
    public SourceText replaced(UnaryOperator<AssetRef> change) {
        List<TextEdit> edits = new ArrayList<>();
        for (Written written : found) {
            AssetRef after = change.apply(written.ref());
            if (!written.path().isNone() && !after.path().equals(written.ref().path())) {
                edits.add(quoted(written.path(), after.path()));
            }
            if (!Objects.equals(after.id(), written.ref().id())) {
                edits.add(quoted(written.id(), String.valueOf(after.id())));
            }
        }
        return source.withText(TextEdit.apply(source.text(), edits));
    }

    private static TextEdit quoted(Span span, String text) {
        return new TextEdit(span, RonWriter.write(Ron.string(text), "", "\n"));
    }

    private void visit(RonValue value) {
        if (value instanceof RonValue.Str text
                && !AssetPaths.fileName(text.value()).equals(text.value())) {
            found.add(new Written(AssetRef.typed(text.value()), Span.NONE, text.span()));
        } else if (value instanceof RonValue.Struct struct
                && struct.get("id") instanceof RonValue.Str id
                && AssetId.parse(id.value()).isPresent()
                && (struct.get("path") != null
                        || struct.fields().stream()
                                .allMatch(field -> REFERENCE_FIELDS.contains(Reading.nameOf(field.key()))))) {
            RonValue.Str path = struct.get("path") instanceof RonValue.Str hint ? hint : Ron.string("");
            String sub = struct.get("sub") instanceof RonValue.Str part ? part.value() : "";
            found.add(new Written(
                    new AssetRef(AssetId.parse(id.value()).orElseThrow(), sub, path.value()), id.span(), path.span()));
        } else {
            visitParts(value);
        }
    }

    private void visitParts(RonValue value) {
        if (value instanceof RonValue.Struct struct) {
            struct.fields().stream()
                    .filter(field -> !Reading.nameOf(field.key()).equals("name"))
                    .forEach(field -> visit(field.value()));
        } else if (value instanceof RonValue.Dict dict) {
            dict.entries().forEach(entry -> visit(entry.value()));
        } else if (value instanceof RonValue.Seq list) {
            list.items().forEach(this::visit);
        } else if (value instanceof RonValue.Tuple tuple) {
            tuple.items().forEach(this::visit);
        }
    }
}
