// A matte surface that gives way to a mirrored panorama, whose alpha marks its highlights.

// The middle of the image lies towards -Z, and its top straight up.
vec2 w_panorama(vec3 direction) {
    // The tiny shift keeps atan defined at the poles.
    return vec2(0.5 + atan(direction.x, 1e-9 - direction.z) / 6.2831853, acos(clamp(direction.y, -1.0, 1.0)) / 3.14159265);
}

Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    Surface surface = surface_matte(param(base_color) * texel(base_color), true);
    surface.emissive = param(emissive).rgb;
    surface.normal_ts = (2.0 * texel(normal).xyz - 1.0) * vec3(param(normal_scale).xx, 1.0);
    vec3 normal = input_normal(surface.normal_ts);
    vec3 to_eye = input_to_eye();
    if (filled(environment)) {
        vec4 mirrored = sample_slot_sharp(slot(environment), w_panorama(reflect(-to_eye, normal)));
        float share = param(amount).x * pow(max(1.0 - abs(dot(normal, to_eye)), 1e-6), max(param(fresnel).x, 0.0));
        surface.base_color.rgb *= 1.0 - share;
        surface.emissive = mix(surface.emissive, mirrored.rgb, share) + param(specular).rgb * mirrored.a;
    }
    return surface;
}
