// Places the ends of brush edges, which are in world space.
#include "camera.glsl"

layout(location = 0) in vec3 a_position;

void main() {
    gl_Position = camera.relative_to_clip * vec4(a_position - camera.position.xyz, 1.0);
}
