// The standard model, with normal XY, roughness and metallic in one image.
Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    Surface surface = surface_default();
    vec4 map = texel(packed);
    vec2 lean = 2.0 * map.rg - 1.0;
    surface.base_color = param(base_color) * texel(base_color) * mix(vec4(1.0), point.vertex_color, param(vertex_color).x);
    surface.normal_ts = vec3(lean * param(normal_scale).x, sqrt(max(1.0 - dot(lean, lean), 1e-6)));
    surface.perceptual_roughness = param(perceptual_roughness).x * map.b;
    surface.metallic = param(metallic).x * map.a;
    surface.reflectance = param(reflectance).x;
    surface.occlusion = mix(1.0, texel(occlusion)[clamp(int(param(occlusion_channel).x), 0, 3)], param(occlusion_strength).x);
    surface.emissive = param(emissive).rgb * param(emissive_strength).x * texel(emissive).rgb;
    return surface;
}
