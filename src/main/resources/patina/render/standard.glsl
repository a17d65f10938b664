// The standard shader. Lanes and samples are in the order of its schema.

float w_channel(vec4 texel, vec4 lane) {
    return dot(texel, vec4(equal(ivec4(lane.xxxx), ivec4(0, 1, 2, 3))));
}

Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    Surface surface = surface_default();
    surface.base_color = params.lanes[0] * samples.values[0] * mix(vec4(1.0), point.vertex_color, params.lanes[8].x);
    surface.metallic = params.lanes[1].x * w_channel(samples.values[2] * samples.values[4], params.lanes[10]);
    surface.perceptual_roughness = params.lanes[2].x * w_channel(samples.values[2] * samples.values[3], params.lanes[9]);
    surface.reflectance = params.lanes[3].x;
    surface.emissive = params.lanes[4].rgb * params.lanes[5].x * samples.values[6].rgb;
    surface.normal_ts = (2.0 * samples.values[1].xyz - 1.0) * vec3(params.lanes[6].xx, 1.0);
    surface.occlusion = mix(1.0, w_channel(samples.values[5], params.lanes[11]), params.lanes[7].x);
    surface.model = params.lanes[12].x >= 0.5 ? SURFACE_MODEL_UNLIT : SURFACE_MODEL_LIT;
    return surface;
}
