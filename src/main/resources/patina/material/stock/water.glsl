// Five sine waves and two drifting copies of a ripple map. Each wave fits a tile of UV a whole number of times.

// The wave's slope along U and V, and its height. Longer waves run faster, as they do on deep water.
vec3 w_wave(vec2 uv, float time, vec2 crests, float weight) {
    float phase = 6.2831853 * fract(dot(crests, uv) - 0.2 * sqrt(length(crests)) * time);
    return weight * vec3(normalize(crests) * cos(phase), sin(phase));
}

Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    float time = input_time() * param(speed).x;
    vec2 uv = point.uv0;
    vec3 swell = w_wave(uv, time, vec2(1.0, 0.0), 0.3) + w_wave(uv, time, vec2(1.0, 2.0), 0.25)
        + w_wave(uv, time, vec2(2.0, -3.0), 0.2) + w_wave(uv, time, vec2(-5.0, 2.0), 0.15)
        + w_wave(uv, time, vec2(4.0, 7.0), 0.1);
    // V runs down the image, and the normal's y up it.
    vec2 lean = param(steepness).x * vec2(-swell.x, swell.y);
    vec2 drift = param(flow).xy * time;
    if (filled(normal)) {
        vec2 ripples = sample_slot(slot(normal), uv - drift).xy + sample_slot(slot(normal), 2.0 * uv + drift.yx).xy - 1.0;
        lean += param(normal_scale).x * ripples;
    }
    Surface surface = surface_default();
    surface.normal_ts = vec3(lean, 1.0);
    surface.base_color = mix(param(base_color), param(crest_color), 0.5 + 0.5 * swell.z);
    surface.base_color *= filled(base_color) ? sample_slot(slot(base_color), uv - drift) : vec4(1.0);
    // At a grazing angle water mirrors the sky, and hides what is under it.
    float grazing = 1.0 - min(abs(dot(input_normal(surface.normal_ts), input_to_eye())), 1.0);
    surface.base_color.a = mix(surface.base_color.a, 1.0, grazing * grazing * grazing * grazing * grazing);
    surface.perceptual_roughness = param(perceptual_roughness).x;
    surface.reflectance = param(reflectance).x;
    return surface;
}
