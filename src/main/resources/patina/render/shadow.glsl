// The sun's shadow.
layout(std140) uniform Shadow {
    mat4 relative_to_sun;    // xy: metres across the sun's view; z: depth as the maps hold it
    vec4 cascades[4];        // finest first. xy: centre; z: half the side; w: layer
} shadow;

uniform sampler2DArrayShadow u_shadow;

const float SHADOW_SIDE = 2048.0;

vec4 finer_if_inside(vec4 cascade, vec4 finer, vec2 across) {
    vec2 from_centre = abs(across - finer.xy);
    return max(from_centre.x, from_centre.y) < 0.99 * finer.z ? finer : cascade;
}

// 1 in full sun and 0 in full shadow. The normal is the geometry's own, before normal mapping.
float sun_visibility(vec3 relative, vec3 normal, vec3 to_sun) {
    vec2 across = (shadow.relative_to_sun * vec4(relative, 1.0)).xy;
    vec4 cascade = finer_if_inside(shadow.cascades[3], shadow.cascades[2], across);
    cascade = finer_if_inside(cascade, shadow.cascades[1], across);
    cascade = finer_if_inside(cascade, shadow.cascades[0], across);
    float texel = 2.0 * cascade.z / SHADOW_SIDE;

    // Holbert, "Saying Goodbye to Shadow Acne" (2011). The filter has next to no weight past 2.1 texels, so the
    // point is lifted until its own plane is below it that far out. Along the normal, that opens no gap under a caster.
    float cosine = dot(normal, to_sun);
    float lift = texel * (0.3 + 2.1 * sqrt(max(1.0 - cosine * cosine, 0.0)));
    vec3 point = (shadow.relative_to_sun * vec4(relative + lift * normal, 1.0)).xyz;
    // A few roundings of a float, which come to millimetres in a level of kilometres.
    point.z -= 3e-7;
    vec2 uv = (point.xy - cascade.xy) / (2.0 * cascade.z) + 0.5;

#ifdef DRAFT
    return texture(u_shadow, vec4(uv, cascade.w, point.z));
#else
    // A cubic B-spline over 4 x 4 texels rounds off their steps, and takes only four bilinear comparisons: Sigg and
    // Hadwiger, "Fast Third-Order Texture Filtering" (2005).
    vec2 at = uv * SHADOW_SIDE - 0.5;
    vec2 f = fract(at);
    vec2 g = 1.0 - f;
    vec2 second = 2.0 / 3.0 - 0.5 * f * f * (2.0 - f);
    vec2 fourth = f * f * f / 6.0;
    vec2 low_share = g * g * g / 6.0 + second;
    vec2 low = (floor(at) - 0.5 + second / low_share) / SHADOW_SIDE;
    vec2 high = (floor(at) + 1.5 + fourth / (1.0 - low_share)) / SHADOW_SIDE;
    vec2 layer_depth = vec2(cascade.w, point.z);
    return mix(
        mix(texture(u_shadow, vec4(high, layer_depth)), texture(u_shadow, vec4(low.x, high.y, layer_depth)), low_share.x),
        mix(texture(u_shadow, vec4(high.x, low.y, layer_depth)), texture(u_shadow, vec4(low, layer_depth)), low_share.x),
        low_share.y);
#endif
}
