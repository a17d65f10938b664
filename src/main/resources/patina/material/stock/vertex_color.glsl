Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    return surface_matte(param(base_color) * texel(base_color) * point.vertex_color, param(lit).x >= 0.5);
}
