package patina.edit.pick;

import patina.scene.SurfaceId;

/** The surface that a ray meets first, and how far along the ray. */
public record Hit(SurfaceId surface, double distance) {}
