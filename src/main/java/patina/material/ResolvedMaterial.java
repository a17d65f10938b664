package patina.material;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.surface.Evaluator;

/**
 * Everything needed to draw a surface, with no reference left to follow. Equal values draw equal pictures.
 *
 * @param shader null where the standard shader draws it, as {@link #asStandard}
 * @param params the values that something set; {@link #param} adds the defaults
 * @param unresolved true for the stand-in that draws as a checker
 */
public record ResolvedMaterial(
        ShaderSchema schema,
        @Nullable CompiledShader shader,
        RenderState renderState,
        Map<String, ParamValue> params,
        Map<String, ResolvedTexture> textures,
        boolean unresolved)
        implements MaterialSource {
    /** What a primitive or face with no material shows. */
    public static final ResolvedMaterial DEFAULT = standard(
            RenderState.DEFAULT,
            Map.of(Standard.BASE_COLOR, ParamValue.of(0.5, 0.5, 0.5, 1), Standard.ROUGHNESS, ParamValue.of(0.8)),
            Map.of());

    public static final ResolvedMaterial UNRESOLVED =
            new ResolvedMaterial(Standard.SCHEMA, RenderState.DEFAULT, Map.of(), Map.of(), true);

    public ResolvedMaterial {
        params = Map.copyOf(params);
        textures = Map.copyOf(textures);
    }

    /** With no evaluator. */
    public ResolvedMaterial(
            ShaderSchema schema,
            RenderState renderState,
            Map<String, ParamValue> params,
            Map<String, ResolvedTexture> textures,
            boolean unresolved) {
        this(schema, null, renderState, params, textures, unresolved);
    }

    public static ResolvedMaterial standard(
            RenderState renderState, Map<String, ParamValue> params, Map<String, ResolvedTexture> textures) {
        return new ResolvedMaterial(Standard.SCHEMA, renderState, params, textures, false);
    }

    /** It reads the lanes and samples of {@link #schema}, and is given uv × tiling + offset as {@code uv0}. */
    public Optional<Evaluator> evaluator() {
        return Optional.ofNullable(shader).map(CompiledShader::evaluator);
    }

    /** The same values in the lanes and samples of an earlier generation. */
    public ResolvedMaterial drawnBy(Generation earlier) {
        ShaderSchema layout = earlier.followingRenamesOf(schema).schema();
        Map<String, ResolvedTexture> placed = new HashMap<>();
        layout.textures()
                .forEach(slot -> slot.valueIn(textures).ifPresent(texture -> placed.put(slot.name(), texture)));
        return new ResolvedMaterial(layout, earlier.shader(), renderState, layout.accepted(params), placed, unresolved);
    }

    /** The value of a parameter that the schema has. */
    public ParamValue param(String name) {
        ParamValue set = params.get(name);
        return set != null ? set : schema.param(name).orElseThrow().defaultValue();
    }

    public ResolvedMaterial with(String name, ParamValue value) {
        Map<String, ParamValue> changed = new HashMap<>(params);
        changed.put(name, value);
        return new ResolvedMaterial(schema, shader, renderState, changed, textures, unresolved);
    }

    /** This material with another base-colour texture, as one surface shows it after a texture drop. */
    public ResolvedMaterial withBaseColorTexture(ResolvedTexture texture) {
        Map<String, ResolvedTexture> replaced = new HashMap<>(textures);
        schema.baseColorSlot().ifPresent(slot -> replaced.put(slot.name(), texture));
        return new ResolvedMaterial(schema, shader, renderState, params, replaced, unresolved);
    }

    /** The nearest standard material: what has a standard name and type carries over, as does the base-colour slot. */
    public ResolvedMaterial asStandard() {
        if (schema.equals(Standard.SCHEMA)) {
            return this;
        }
        Map<String, ParamValue> sharedParams = new HashMap<>();
        for (ShaderSchema.Param wanted : Standard.SCHEMA.settableParams()) {
            schema.standingFor(wanted).ifPresent(own -> sharedParams.put(wanted.name(), param(own.name())));
        }
        Map<String, ResolvedTexture> sharedTextures = new HashMap<>();
        for (ShaderSchema.TextureSlot wanted : Standard.SCHEMA.textures()) {
            schema.standingFor(wanted)
                    .map(own -> textures.get(own.name()))
                    .ifPresent(texture -> sharedTextures.put(wanted.name(), texture));
        }
        schema.baseColorSlot()
                .map(slot -> textures.get(slot.name()))
                .ifPresent(texture -> sharedTextures.put(Standard.BASE_COLOR, texture));
        return standard(renderState, sharedParams, sharedTextures);
    }
}
