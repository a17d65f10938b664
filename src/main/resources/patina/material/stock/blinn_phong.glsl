Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    vec4 color = param(base_color) * texel(base_color) * mix(vec4(1.0), point.vertex_color, param(vertex_color).x);
    Surface surface = surface_matte(color, true);
    float shininess = max(param(shininess).x, 1.0);
    surface.specular = vec4(param(specular).rgb * texel(specular).rgb, shininess);
    // The roughness whose GGX lobe is as wide, for view modes and bounced rays.
    surface.perceptual_roughness = pow(2.0 / (shininess + 2.0), 0.25);
    surface.emissive = param(emissive).rgb;
    surface.model = SURFACE_MODEL_BLINN_PHONG;
    return surface;
}
