// Needs sky.glsl and display.glsl.

// What a lit pass writes: the shown colour, or the exposed light where a post chain is to finish it.
vec3 developed(vec3 radiance) {
    vec3 exposed = clamp(sky.zenith.w * radiance, 0.0, 65000.0);
    return sky.horizon.w > 0.0 ? exposed : srgb_encode(tone_map(exposed));
}
