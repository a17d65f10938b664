// The standard shader. Lanes and samples are in the order of its schema.
Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    Surface surface = surface_default();
    surface.base_color = params.lanes[0] * samples.values[0];
    surface.metallic = params.lanes[1].x * samples.values[2].b;
    surface.perceptual_roughness = params.lanes[2].x * samples.values[2].g;
    surface.reflectance = params.lanes[3].x;
    surface.emissive = params.lanes[4].rgb * params.lanes[5].x * samples.values[4].rgb;
    surface.normal_ts = (2.0 * samples.values[1].xyz - 1.0) * vec3(params.lanes[6].xx, 1.0);
#ifdef OCCLUSION_MAP
    surface.occlusion = mix(1.0, samples.values[3].r, params.lanes[7].x);
#endif
#ifdef VERTEX_COLORS
    surface.base_color *= mix(vec4(1.0), point.vertex_color, params.lanes[8].x);
#endif
    return surface;
}
