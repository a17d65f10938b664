// A square of the ground under the eye.
#include "camera.glsl"

uniform vec4 u_grid;    // z: metres at which the grid has faded away

out vec2 v_ground;      // x and z, from the eye

void main() {
    v_ground = u_grid.z * (2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0);
    gl_Position = camera.relative_to_clip * vec4(v_ground.x, -camera.position.y, v_ground.y, 1.0);
}
