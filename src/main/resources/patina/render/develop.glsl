// The last step of the post chain.
#include "display.glsl"

uniform sampler2D u_glow;
uniform vec4 u_develop;    // the exposure; the bloom's intensity; samples per pixel

in vec2 v_clip;
out vec4 o_color;

vec3 glow() {
    return u_develop.y * clamp(textureLod(u_glow, 0.5 * v_clip + 0.5, 0.0).rgb, 0.0, 65000.0);
}

vec4 shown(vec4 light, vec3 added) {
    return vec4(srgb_encode(tone_map(u_develop.x * light.rgb + added)), light.a);
}
