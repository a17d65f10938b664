package patina.render.stage;

import patina.material.ResolvedMaterial;

/** A row of a stage's material table, as it is at one moment. */
public record StagedMaterial(int handle, ResolvedMaterial drawn, MaterialState state) {}
