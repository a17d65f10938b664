// How much of what is behind it a surface hides. "State" is vector 17 of a material's row.

bool state_blends(vec4 state) {
    return (int(state.z) & 256) != 0;
}

bool state_cuts_out(vec4 state) {
    return (int(state.z) & 512) != 0;
}

// The test of a Cutout material, for pixels, shadows and rays alike.
bool is_hole(float alpha, vec4 state) {
    return alpha < state.x;
}

// 1 when Opaque, 0 or 1 under Cutout, and the alpha under Blend.
float coverage_of(float alpha, vec4 state) {
    return state_blends(state) ? clamp(alpha, 0.0, 1.0) : float(!state_cuts_out(state) || !is_hole(alpha, state));
}

// The eight compare functions, as bits for less (1), equal (2) and greater (4). Both sides are taken in the 256 steps
// of an image's alpha, or nothing would ever be equal.
bool alpha_passes(float alpha, float reference, int compare) {
    ivec2 steps = ivec2(255.0 * clamp(vec2(alpha, reference), 0.0, 1.0) + 0.5);
    return (compare >> (1 + sign(steps.x - steps.y)) & 1) != 0;
}
