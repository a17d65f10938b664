package patina.material;

import patina.asset.AssetRef;

/** A reference to a shared Material or Material Instance. */
public record MaterialRef(AssetRef asset) implements MaterialSource {}
