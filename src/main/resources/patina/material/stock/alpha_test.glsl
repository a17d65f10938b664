// Answers with an alpha of 0 or 1, which the engine cuts at one half. Under Blend, what passes keeps its alpha.
Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    // Not the ready sample, whose alpha is raised to keep thin features: that would bias the comparison.
    vec4 color = param(base_color) * (filled(base_color) ? sample_slot(slot(base_color), point.uv0) : vec4(1.0));
    color *= mix(vec4(1.0), point.vertex_color, param(vertex_color).x);
    bool stays = alpha_passes(color.a, param(reference).x, int(param(compare).x));
    color.a = stays ? (input_blends() ? color.a : 1.0) : 0.0;
    return surface_matte(color, param(lit).x >= 0.5);
}
