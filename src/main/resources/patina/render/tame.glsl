// Brings whatever a custom evaluator returns into the ranges that lighting relies on.

// By the bits, since a compiler may assume that no number is a NaN and drop isnan.
vec4 tamed(vec4 value, float least, float most, vec4 instead_of_nan) {
    bvec4 nan = greaterThan(floatBitsToUint(value) & 0x7fffffffu, uvec4(0x7f800000u));
    return clamp(mix(value, instead_of_nan, nan), least, most);
}

Surface tamed(Surface raw) {
    // The largest half float, as for an HDR image.
    const float BRIGHTEST = 65504.0;
    vec4 color = tamed(raw.base_color, 0.0, BRIGHTEST, vec4(0.0, 0.0, 0.0, 1.0));
    vec3 normal = tamed(vec4(raw.normal_ts, 0.0), -1e9, 1e9, vec4(0.0)).xyz;
    vec4 shares = tamed(
        vec4(raw.metallic, raw.perceptual_roughness, raw.reflectance, raw.occlusion), 0.0, 1.0, vec4(0.0, 0.5, 0.5, 1.0));
    return Surface(
        vec4(color.rgb, min(color.a, 1.0)),
        dot(normal, normal) < 1e-18 ? vec3(0.0, 0.0, 1.0) : normal,
        tamed(vec4(raw.emissive, 0.0), 0.0, BRIGHTEST, vec4(0.0)).rgb,
        shares.x, shares.y, shares.z, shares.w, raw.model, raw.specular);
}
