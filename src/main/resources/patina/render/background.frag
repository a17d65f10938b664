// The sky, where nothing is in front of it.
#include "camera.glsl"
#include "sky.glsl"
#include "display.glsl"

in vec2 v_clip;
out vec4 o_color;

void main() {
    vec3 ray = camera.forward.xyz + v_clip.x * camera.right.w * camera.right.xyz + v_clip.y * camera.up.w * camera.up.xyz;
    o_color = vec4(srgb_encode(tone_map(sky.zenith.w * sky_radiance(normalize(ray).y))), 1.0);
}
