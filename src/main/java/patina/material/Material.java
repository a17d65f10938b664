package patina.material;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;

/**
 * A shader, a render state, and values for the shader's parameters and textures.
 *
 * @param shader a schema file, or null for the standard shader
 */
public record Material(
        @Nullable AssetRef shader,
        RenderState renderState,
        Map<String, ParamValue> params,
        Map<String, AssetRef> textures)
        implements MaterialDefinition {
    public Material {
        params = Collections.unmodifiableMap(new LinkedHashMap<>(params));
        textures = Collections.unmodifiableMap(new LinkedHashMap<>(textures));
    }

    @Override
    public Material withValues(Map<String, ParamValue> newParams, Map<String, AssetRef> newTextures) {
        return new Material(shader, renderState, newParams, newTextures);
    }
}
