// The level's fog. Needs sky.glsl, whose block holds values that change nothing while it is off.

// The share of a surface's light that crosses that many metres.
float fog_visibility(float metres) {
    float depth = max(metres - sky.fog.x, 0.0);
    float squared = depth * sky.fog.w;
    return clamp(1.0 - depth * sky.fog.y, 0.0, 1.0) * exp(-depth * sky.fog.z - squared * squared);
}

vec3 fogged(vec3 radiance, float metres) {
    float visibility = fog_visibility(metres);
    return visibility * radiance + (1.0 - visibility) * sky.fog_color.rgb;
}

// The sky as it is seen in a unit direction: all fog up to the horizon, and clear from the haze's height.
vec3 hazed(vec3 radiance, vec3 direction) {
    float haze = sky.fog_color.w;
    float clear = haze > 0.0 ? smoothstep(0.0, max(haze, 1e-6), direction.y) : 1.0;
    return clear * radiance + (1.0 - clear) * sky.fog_color.rgb;
}
