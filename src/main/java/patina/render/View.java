package patina.render;

import patina.geometry.Viewpoint;

/** Where a picture is taken from, and its size in device pixels. */
public record View(Viewpoint viewpoint, int width, int height, ViewMode mode) {}
