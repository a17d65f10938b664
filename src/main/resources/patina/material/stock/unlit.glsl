Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    return surface_matte(param(base_color) * texel(base_color), false);
}
