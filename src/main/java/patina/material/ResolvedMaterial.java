package patina.material;

import java.util.HashMap;
import java.util.Map;

/**
 * Everything needed to draw a surface, with no reference left to follow. Equal values draw equal pictures.
 *
 * @param params the values that something set; {@link #param} adds the defaults
 * @param unresolved true for the stand-in that draws as a checker
 */
public record ResolvedMaterial(
        ShaderSchema schema,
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

    public static ResolvedMaterial standard(
            RenderState renderState, Map<String, ParamValue> params, Map<String, ResolvedTexture> textures) {
        return new ResolvedMaterial(Standard.SCHEMA, renderState, params, textures, false);
    }

    /** The value of a parameter that the schema has. */
    public ParamValue param(String name) {
        ParamValue set = params.get(name);
        return set != null ? set : schema.param(name).orElseThrow().defaultValue();
    }

    public ResolvedMaterial with(String name, ParamValue value) {
        Map<String, ParamValue> changed = new HashMap<>(params);
        changed.put(name, value);
        return new ResolvedMaterial(schema, renderState, changed, textures, unresolved);
    }

    /** This material with another base-colour texture, as one surface shows it after a texture drop. */
    public ResolvedMaterial withBaseColorTexture(ResolvedTexture texture) {
        Map<String, ResolvedTexture> replaced = new HashMap<>(textures);
        schema.baseColorSlot().ifPresent(slot -> replaced.put(slot.name(), texture));
        return new ResolvedMaterial(schema, renderState, params, replaced, unresolved);
    }

    /** The nearest standard material: what has a standard name and type carries over, as does the base-colour slot. */
    public ResolvedMaterial asStandard() {
        if (schema.equals(Standard.SCHEMA)) {
            return this;
        }
        Map<String, ParamValue> sharedParams = new HashMap<>();
        for (ShaderSchema.Param wanted : Standard.SCHEMA.settableParams()) {
            schema.param(wanted.name())
                    .filter(own -> own.kind() == wanted.kind())
                    .ifPresent(own -> sharedParams.put(own.name(), param(own.name())));
        }
        Map<String, ResolvedTexture> sharedTextures = new HashMap<>(textures);
        sharedTextures.keySet().removeIf(name -> !Standard.SCHEMA.texture(name).equals(schema.texture(name)));
        schema.baseColorSlot()
                .map(slot -> textures.get(slot.name()))
                .ifPresent(texture -> sharedTextures.put(Standard.BASE_COLOR, texture));
        return standard(renderState, sharedParams, sharedTextures);
    }
}
