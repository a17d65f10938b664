#include "develop.glsl"

uniform sampler2D u_source;

void main() {
    // What covers a pixel in part keeps its own colour, and is premultiplied again as it is shown.
    vec4 light = textureLod(u_source, 0.5 * v_clip + 0.5, 0.0);
    o_color = light.a * shown(vec4(light.rgb / max(light.a, 1e-6), 1.0), glow());
}
