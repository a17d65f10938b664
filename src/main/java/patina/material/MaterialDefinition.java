package patina.material;

import java.util.Map;
import patina.asset.AssetRef;

/** What a material file holds: the values that it sets itself, by name. */
public sealed interface MaterialDefinition extends MaterialSource permits Material, MaterialInstance {
    Map<String, ParamValue> params();

    Map<String, AssetRef> textures();
}
