// What is behind everything. A file that includes this defines sky_behind.
#include "camera.glsl"
#include "sky.glsl"
#include "fog.glsl"
#include "display.glsl"
#include "expose.glsl"

in vec2 v_clip;
out vec4 o_color;

vec3 sky_behind(vec3 direction);

void main() {
    vec3 direction = normalize(
        camera.forward.xyz + v_clip.x * camera.right.w * camera.right.xyz + v_clip.y * camera.up.w * camera.up.xyz);
    o_color = vec4(developed(hazed(sky_behind(direction), direction)), 1.0);
}
