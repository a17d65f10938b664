// A quad over the whole picture, behind everything.
out vec2 v_clip;

void main() {
    v_clip = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    gl_Position = vec4(v_clip, 1.0, 1.0);
}
