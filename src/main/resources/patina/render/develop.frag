#include "develop.glsl"

uniform sampler2D u_source;

void main() {
    o_color = shown(textureLod(u_source, 0.5 * v_clip + 0.5, 0.0), glow());
}
