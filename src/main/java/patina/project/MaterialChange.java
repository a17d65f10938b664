package patina.project;

import patina.asset.AssetRef;
import patina.material.MaterialDefinition;

/** One material that is to be saved: what its file is expected to hold, and what it should hold. */
public record MaterialChange(AssetRef material, MaterialDefinition before, MaterialDefinition after) {}
