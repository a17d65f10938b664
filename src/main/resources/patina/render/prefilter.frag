// One face and level of the sky's cube: the panorama as a GGX lobe mirrors it, seen head on. Karis, "Real Shading in
// Unreal Engine 4" (2013). At alpha 1 that is the plain cosine, so the last level is the diffuse light too.
#include "panorama.glsl"

uniform vec4 u_filter;    // the face, in OpenGL's order; its side in texels; alpha

in vec2 v_clip;
out vec4 o_color;

const float PI = 3.14159265;

vec3 face_direction(int face, vec2 at) {
    float side = (face & 1) == 0 ? 1.0 : -1.0;
    return normalize(face < 2 ? vec3(side, -at.y, -side * at.x)
        : face < 4 ? vec3(at.x, side, side * at.y) : vec3(side * at.x, -at.y, side));
}

// Follows the lobe, and blurs each read by the gap to its neighbours: Krivanek and Colbert, "Real-time Shading with
// Filtered Importance Sampling" (2008).
vec3 narrow_lobe(vec3 axis, float alpha, float texel) {
    int count = alpha < 0.01 ? 1 : alpha < 0.05 ? 32 : 192;
    vec3 right = normalize(cross(abs(axis.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), axis));
    mat3 to_world = mat3(right, cross(axis, right), axis);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < count; i++) {
        float share = count == 1 ? 0.0 : (float(i) + 0.5) / float(count);
        float cosine2 = (1.0 - share) / (1.0 - share + alpha * alpha * share);
        float around = 2.39996323 * float(i);
        vec3 light = vec3(2.0 * sqrt(cosine2 * (1.0 - cosine2)) * vec2(cos(around), sin(around)), 2.0 * cosine2 - 1.0);
        float gap = count == 1 ? 0.0 : sqrt(4.0 * PI / float(count)) * (1.0 - cosine2 + cosine2 * alpha * alpha) / alpha;
        sum += max(light.z, 0.0) * vec4(panorama(to_world * light, max(1.5 * gap, texel)), 1.0);
    }
    return sum.rgb / sum.a;
}

// Adds up the whole of a small copy, so that a sun of a few texels is neither missed nor counted twice.
vec3 wide_lobe(vec3 axis, float alpha) {
    const int ROWS = 32;
    float level = log2(float(textureSize(u_panorama, 0).y) / float(ROWS));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 2 * ROWS * ROWS; i++) {
        vec2 uv = (vec2(i % (2 * ROWS), i / (2 * ROWS)) + 0.5) / vec2(2 * ROWS, ROWS);
        float ring = sin(PI * uv.y);
        float cosine = dot(axis, vec3(-ring * sin(2.0 * PI * uv.x), cos(PI * uv.y), ring * cos(2.0 * PI * uv.x)));
        float spread = 1.0 + 0.5 * (1.0 + cosine) * (alpha * alpha - 1.0);
        sum += ring * max(cosine, 0.0) / (spread * spread) * vec4(textureLod(u_panorama, uv, level).rgb, 1.0);
    }
    return sum.rgb / sum.a;
}

void main() {
    vec3 axis = face_direction(int(u_filter.x), v_clip);
    if (u_filter.z < 0.3) {
        o_color = vec4(narrow_lobe(axis, u_filter.z, 2.0 / u_filter.y), 1.0);
    } else {
        o_color = vec4(wide_lobe(axis, u_filter.z), 1.0);
    }
}
