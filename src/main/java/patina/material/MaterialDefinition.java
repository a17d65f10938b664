package patina.material;

import java.util.LinkedHashMap;
import java.util.Map;
import patina.asset.AssetRef;

/** What a material file holds: the values that it sets itself, by name. */
public sealed interface MaterialDefinition extends MaterialSource permits Material, MaterialInstance {
    Map<String, ParamValue> params();

    Map<String, AssetRef> textures();

    /** The same shader and render state, or the same base, with other values. */
    MaterialDefinition withValues(Map<String, ParamValue> params, Map<String, AssetRef> textures);

    /** This definition with every value that the other sets. */
    default MaterialDefinition overlaidWith(MaterialDefinition other) {
        Map<String, ParamValue> params = new LinkedHashMap<>(params());
        Map<String, AssetRef> textures = new LinkedHashMap<>(textures());
        params.putAll(other.params());
        textures.putAll(other.textures());
        return withValues(params, textures);
    }
}
