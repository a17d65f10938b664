package patina.material;

/** What a surface names as its material: a shared asset, or one written inline as the typed form allows. */
public sealed interface MaterialSource permits MaterialRef, MaterialDefinition {}
