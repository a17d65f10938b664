package patina.material;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The typed parameters and texture slots of a shader. A parameter's place in the list is its lane, and a texture's is
 * its sample.
 *
 * @param evaluator the path of a WGSL surface function, if the shader has one
 * @param stock the built-in surface function that it has instead
 */
public record ShaderSchema(
        @Nullable String evaluator, @Nullable StockShader stock, List<Param> params, List<TextureSlot> textures) {
    /** A parameter or a texture slot, which may have been renamed. */
    public sealed interface Named {
        String name();

        /** Values under these names count as its own. */
        List<String> formerNames();

        /** The present name first. */
        default Stream<String> names() {
            return Stream.concat(Stream.of(name()), formerNames().stream());
        }

        default boolean answersTo(String written) {
            return name().equals(written) || formerNames().contains(written);
        }

        /** Its value among some that are known by name. The present name wins over a former one. */
        default <T> Optional<T> valueIn(Map<String, T> values) {
            return names().map(values::get).filter(Objects::nonNull).findFirst();
        }
    }

    /** A parameter. {@code min} and {@code max} are the range that an editor offers for a Float. */
    public record Param(
            String name, ParamKind kind, double min, double max, ParamValue defaultValue, List<String> formerNames)
            implements Named {
        public Param {
            formerNames = List.copyOf(formerNames);
        }

        public Param(String name, ParamKind kind, double min, double max, ParamValue defaultValue) {
            this(name, kind, min, max, defaultValue, List.of());
        }

        Param alsoNamed(List<String> others) {
            return new Param(name, kind, min, max, defaultValue, others);
        }

        /** Whether the editor may save the value. A colour may pass 1, though its alpha may not. */
        public boolean allows(ParamValue value) {
            return kind.accept(value)
                    .filter(typed -> switch (kind) {
                        case FLOAT -> typed.get(0) >= min && typed.get(0) <= max;
                        case COLOR -> typed.numbers().stream().allMatch(number -> number >= 0) && typed.get(3) <= 1;
                        case VEC2, VEC3, VEC4, CHANNEL, SWITCH, COMPARE -> true;
                    })
                    .isPresent();
        }

        static Param number(String name, double max, double defaultValue) {
            return new Param(name, ParamKind.FLOAT, 0, max, ParamValue.of(defaultValue));
        }

        static Param vector(String name, ParamKind kind, double... defaultValue) {
            return new Param(name, kind, 0, 1, ParamValue.of(defaultValue));
        }
    }

    public record TextureSlot(String name, TextureRole role, List<String> formerNames) implements Named {
        public TextureSlot {
            formerNames = List.copyOf(formerNames);
        }

        public TextureSlot(String name, TextureRole role) {
            this(name, role, List.of());
        }
    }

    /** Every shader has these without declaring them, and they take no lane: textures are read at uv * tiling + offset. */
    public static final List<Param> UV_PARAMS = List.of(
            Param.vector(Standard.TILING, ParamKind.VEC2, 1, 1), Param.vector(Standard.OFFSET, ParamKind.VEC2, 0, 0));

    public ShaderSchema {
        params = List.copyOf(params);
        textures = List.copyOf(textures);
    }

    public ShaderSchema(@Nullable String evaluator, List<Param> params, List<TextureSlot> textures) {
        this(evaluator, null, params, textures);
    }

    /** The parameter that a built-in shader reads for one of its own: of that kind, and with that name now or before. */
    public Optional<Param> standingFor(Param wanted) {
        return paramKnownAs(wanted.name()).filter(own -> own.kind() == wanted.kind());
    }

    /** The same for a texture slot and its role. */
    public Optional<TextureSlot> standingFor(TextureSlot wanted) {
        return textureKnownAs(wanted.name()).filter(own -> own.role() == wanted.role());
    }

    /** Everything that a material of this shader may set. */
    public List<Param> settableParams() {
        return Stream.concat(params.stream(), UV_PARAMS.stream()).toList();
    }

    public Optional<Param> param(String name) {
        return settableParams().stream()
                .filter(param -> param.name().equals(name))
                .findFirst();
    }

    public Optional<TextureSlot> texture(String name) {
        return textures.stream().filter(slot -> slot.name().equals(name)).findFirst();
    }

    /** The parameter that has this name, or had it. */
    public Optional<Param> paramKnownAs(String name) {
        return settableParams().stream().filter(param -> param.answersTo(name)).findFirst();
    }

    /** The texture slot that has this name, or had it. */
    public Optional<TextureSlot> textureKnownAs(String name) {
        return textures.stream().filter(slot -> slot.answersTo(name)).findFirst();
    }

    /** Those of the values that a parameter takes, under its present name. */
    public Map<String, ParamValue> accepted(Map<String, ParamValue> values) {
        Map<String, ParamValue> accepted = new HashMap<>();
        for (Param param : settableParams()) {
            param.valueIn(values).flatMap(param.kind()::accept).ifPresent(value -> accepted.put(param.name(), value));
        }
        return accepted;
    }

    /** The slot that a texture dropped on a surface fills: {@code base_color}, or else the first colour slot. */
    public Optional<TextureSlot> baseColorSlot() {
        return textureKnownAs(Standard.BASE_COLOR)
                .or(() -> textures.stream()
                        .filter(slot ->
                                slot.role() == TextureRole.COLOR && !slot.name().equals(Standard.EMISSIVE))
                        .findFirst());
    }
}
