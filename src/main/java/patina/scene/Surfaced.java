package patina.scene;

import java.util.Map;

/** A component with surfaces that take materials. Each is known by a part: a slot id, a face id, a path or empty. */
public sealed interface Surfaced extends Component permits Primitive, Brush, Terrain, ModelRenderer, PlacedPrefab {
    /** What is stored per part, in a stable order. */
    Map<String, Look> looks();

    Surfaced withLook(String part, Look look);
}
