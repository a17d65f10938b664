// The whole picture of an orthographic view, as a plane for the grid.
#include "camera.glsl"

out vec2 v_ground;    // metres to the right of the eye, and above it

void main() {
    vec2 clip = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    v_ground = clip * vec2(camera.right.w, camera.up.w);
    gl_Position = vec4(clip, 0.0, 1.0);
}
