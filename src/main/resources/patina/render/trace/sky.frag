// The mean luminance of each patch of the sky, as sources.glsl cuts it up.
#include "trace/surroundings.glsl"
#include "trace/luminance.glsl"

// Columns and rows.
uniform vec4 u_patches;

out vec4 o_color;

const int TAPS = 8;

void main() {
    float sum = 0.0;
    for (int tap = 0; tap < TAPS * TAPS; tap++) {
        vec2 at = (floor(gl_FragCoord.xy) + (vec2(tap % TAPS, tap / TAPS) + 0.5) / float(TAPS)) / u_patches.xy;
        float height = 2.0 * at.y - 1.0;
        vec2 around = sqrt(1.0 - height * height) * vec2(cos(6.2831853 * at.x), sin(6.2831853 * at.x));
        sum += luminance(sky_towards(vec3(around.x, height, around.y)));
    }
    o_color = vec4(sum / float(TAPS * TAPS));
}
