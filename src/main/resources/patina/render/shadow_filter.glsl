// The lit share of a point in a shadow map that is so many texels wide.
float shadow_filtered(sampler2DArrayShadow maps, float side, vec2 uv, vec2 layer_depth) {
#ifdef DRAFT
    return texture(maps, vec4(uv, layer_depth));
#else
    // A cubic B-spline over 4 x 4 texels rounds off their steps, and takes only four bilinear comparisons: Sigg and
    // Hadwiger, "Fast Third-Order Texture Filtering" (2005).
    vec2 at = uv * side - 0.5;
    vec2 f = fract(at);
    vec2 g = 1.0 - f;
    vec2 second = 2.0 / 3.0 - 0.5 * f * f * (2.0 - f);
    vec2 fourth = f * f * f / 6.0;
    vec2 low_share = g * g * g / 6.0 + second;
    vec2 low = (floor(at) - 0.5 + second / low_share) / side;
    vec2 high = (floor(at) + 1.5 + fourth / (1.0 - low_share)) / side;
    return mix(
        mix(texture(maps, vec4(high, layer_depth)), texture(maps, vec4(low.x, high.y, layer_depth)), low_share.x),
        mix(texture(maps, vec4(high.x, low.y, layer_depth)), texture(maps, vec4(low, layer_depth)), low_share.x),
        low_share.y);
#endif
}

// Holbert, "Saying Goodbye to Shadow Acne" (2011). The filter has next to no weight past 2.1 texels, so a point is
// lifted by so many texels that its own plane is below it that far out. Along the normal, that opens no gap under a caster.
float shadow_lift(vec3 normal, vec3 to_light) {
    float cosine = dot(normal, to_light);
    return 0.3 + 2.1 * sqrt(max(1.0 - cosine * cosine, 0.0));
}
