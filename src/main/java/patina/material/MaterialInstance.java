package patina.material;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import patina.asset.AssetRef;

/** One base Material and only the values that differ from it. */
public record MaterialInstance(AssetRef base, Map<String, ParamValue> params, Map<String, AssetRef> textures)
        implements MaterialDefinition {
    public MaterialInstance {
        params = Collections.unmodifiableMap(new LinkedHashMap<>(params));
        textures = Collections.unmodifiableMap(new LinkedHashMap<>(textures));
    }

    @Override
    public MaterialInstance withValues(Map<String, ParamValue> newParams, Map<String, AssetRef> newTextures) {
        return new MaterialInstance(base, newParams, newTextures);
    }
}
