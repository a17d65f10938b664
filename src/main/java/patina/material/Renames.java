package patina.material;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import patina.asset.AssetFile;
import patina.asset.Mentions;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.SourceText;
import patina.material.ShaderSchema.Named;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.ron.RonWriter;
import patina.ron.TextEdit;

/** Moves values from the names that a schema's parameters and textures had to those that they have. */
public record Renames(ShaderSchema schema) {
    /** A value under a former name stays where it is if the present name has one too, so that neither is lost. */
    public MaterialDefinition appliedTo(MaterialDefinition definition) {
        Map<String, String> params = moves(definition.params(), schema.params());
        Map<String, String> textures = moves(definition.textures(), schema.textures());
        return params.isEmpty() && textures.isEmpty()
                ? definition
                : definition.withValues(moved(definition.params(), params), moved(definition.textures(), textures));
    }

    /** The same in a material's file, whose other text stays as it is. {@code written} is what the file holds. */
    public SourceText appliedTo(AssetFile file, MaterialDefinition written) {
        List<TextEdit> edits = Stream.concat(
                        keyEdits(file.root(), "params", moves(written.params(), schema.params())),
                        keyEdits(file.root(), "textures", moves(written.textures(), schema.textures())))
                .toList();
        return file.source().withText(TextEdit.apply(file.source().text(), edits));
    }

    private static Stream<TextEdit> keyEdits(RonValue root, String field, Map<String, String> moves) {
        RonValue value = root instanceof RonValue.Struct struct ? struct.get(field) : null;
        if (value instanceof RonValue.Tuple some && some.items().size() == 1) {
            value = some.items().get(0);
        }
        return (value instanceof RonValue.Dict map ? map.entries() : List.<RonValue.Entry>of())
                .stream()
                        .map(RonValue.Entry::key)
                        .filter(RonValue.Str.class::isInstance)
                        .map(RonValue.Str.class::cast)
                        .filter(key -> moves.containsKey(key.value()))
                        .map(key -> new TextEdit(
                                key.span(),
                                RonWriter.write(Ron.string(moves.getOrDefault(key.value(), key.value())), "", "\n")));
    }

    /** One for each value that a file holds under a former name. */
    public List<Finding> findings(MaterialDefinition written, Mentions mentions) {
        return Stream.concat(
                        findings(written.params(), schema.params(), mentions),
                        findings(written.textures(), schema.textures(), mentions))
                .toList();
    }

    private static Stream<Finding> findings(Map<String, ?> values, List<? extends Named> known, Mentions mentions) {
        Map<String, String> moves = moves(values, known);
        return known.stream()
                .flatMap(named -> named.formerNames().stream()
                        .filter(values::containsKey)
                        .map(former -> {
                            String cause = "The shader has renamed `" + former + "` to `" + named.name() + "`";
                            return moves.containsKey(former)
                                    ? Finding.warning(
                                            Code.RENAMED_PARAMETER,
                                            mentions.ofName(former),
                                            cause
                                                    + ", and the value follows. Write the new name, as the next save"
                                                    + " of a material file does.")
                                    : Finding.warning(
                                            Code.UNKNOWN_PARAMETER,
                                            mentions.ofName(former),
                                            cause
                                                    + ", which has a value already, so this one is kept but has no"
                                                    + " effect. Remove it.");
                        }));
    }

    private static Map<String, String> moves(Map<String, ?> values, List<? extends Named> known) {
        Map<String, String> moves = new HashMap<>();
        for (Named named : known) {
            if (!named.formerNames().isEmpty() && !values.containsKey(named.name())) {
                named.formerNames().stream()
                        .filter(values::containsKey)
                        .findFirst()
                        .ifPresent(former -> moves.put(former, named.name()));
            }
        }
        return moves;
    }

    private static <T> Map<String, T> moved(Map<String, T> values, Map<String, String> moves) {
        Map<String, T> moved = new LinkedHashMap<>();
        values.forEach((name, value) -> moved.put(moves.getOrDefault(name, name), value));
        return moved;
    }
}
