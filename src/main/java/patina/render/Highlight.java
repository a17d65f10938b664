package patina.render;

import patina.scene.SurfaceId;

/** The target of a drop, outlined in green when it is accepted and in red when it is not. */
public record Highlight(SurfaceId surface, boolean accepted) {}
