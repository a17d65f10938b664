Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    Surface surface = surface_matte(param(base_color) * texel(base_color), true);
    surface.emissive = param(emissive).rgb;
    surface.model = param(faceted).x >= 0.5 ? SURFACE_MODEL_FACETED : SURFACE_MODEL_LAMBERT;
    return surface;
}
