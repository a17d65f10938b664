package patina.material;

/**
 * What a surface names as its material: a shared asset, or one written inline as the typed form allows. A scene that is
 * only shown, and never saved, may also hold one that is resolved already.
 */
public sealed interface MaterialSource permits MaterialRef, MaterialDefinition, ResolvedMaterial {}
