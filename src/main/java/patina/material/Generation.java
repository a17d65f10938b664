package patina.material;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.material.ShaderSchema.Named;
import patina.material.ShaderSchema.TextureSlot;

/**
 * A schema and its evaluator as they were at one moment. They stay together, since the schema says what is in each lane.
 *
 * @param shader null for a schema that names no evaluator, which draws as the standard shader
 */
public record Generation(ShaderSchema schema, @Nullable CompiledShader shader) {
    public static final Generation STANDARD = new Generation(Standard.SCHEMA, null);

    /** This generation, finding its values under the names that a later schema has given them. */
    public Generation followingRenamesOf(ShaderSchema later) {
        return new Generation(
                new ShaderSchema(
                        schema.evaluator(),
                        schema.stock(),
                        schema.params().stream()
                                .map(param -> param.alsoNamed(otherNames(param, later.params())))
                                .toList(),
                        schema.textures().stream()
                                .map(slot ->
                                        new TextureSlot(slot.name(), slot.role(), otherNames(slot, later.textures())))
                                .toList()),
                shader);
    }

    private static List<String> otherNames(Named own, List<? extends Named> later) {
        return Stream.concat(
                        later.stream()
                                .filter(each -> each.answersTo(own.name()))
                                .flatMap(Named::names),
                        own.names())
                .filter(name -> !name.equals(own.name()))
                .distinct()
                .toList();
    }
}
