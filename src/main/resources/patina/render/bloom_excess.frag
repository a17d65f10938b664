// Halves the picture, and keeps of each pixel only the light above the threshold.
#include "bloom.glsl"

vec3 excess(float x, float y) {
    vec3 light = clamp(u_bloom.z * source_at(x, y).rgb, 0.0, 65000.0);
    float peak = max(light.r, max(light.g, light.b));
    return light * (max(peak - u_bloom.w, 0.0) / max(peak, 1e-6));
}

void main() {
    o_color = vec4(0.25 * (excess(-0.25, -0.25) + excess(0.25, -0.25) + excess(-0.25, 0.25) + excess(0.25, 0.25)), 1.0);
}
