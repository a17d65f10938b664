// The sun's shadow.
layout(std140) uniform Shadow {
    mat4 relative_to_sun;    // xy: metres across the sun's view; z: depth as the maps hold it
    vec4 cascades[4];        // finest first. xy: centre; z: half the side; w: see sun_visibility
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

    float lift = texel * shadow_lift(normal, to_sun);
    vec3 point = (shadow.relative_to_sun * vec4(relative + lift * normal, 1.0)).xyz;
    // A few roundings of a float, which come to millimetres in a level of kilometres.
    point.z -= 3e-7;
    // The map wraps round. In octal, w is the layer, and then by how many eighths the map has scrolled along x and y.
    vec2 scroll = vec2(floor(8.0 * fract(cascade.w)) / 8.0, fract(8.0 * cascade.w));
    vec2 uv = (point.xy - cascade.xy) / (2.0 * cascade.z) + 0.5 + scroll;
    return shadow_filtered(u_shadow, SHADOW_SIDE, uv, vec2(floor(cascade.w), point.z));
}
