// The first texture is doubled, so that it can brighten as well as darken, and then multiplied by the second.
Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    vec4 first = filled(base_color) ? vec4(2.0, 2.0, 2.0, 1.0) * texel(base_color) : vec4(1.0);
    vec2 uv = input_uv(param(second_uv_set).x >= 0.5 ? 1 : 0) * param(second_tiling).xy + param(second_offset).xy;
    vec4 second = filled(second) ? sample_slot(slot(second), uv) : vec4(1.0);
    vec4 tint = param(base_color) * mix(vec4(1.0), point.vertex_color, param(vertex_color).x);
    return surface_matte(tint * first * second, param(lit).x >= 0.5);
}
