// Draws just outside the edges of a mask. The output is premultiplied.
uniform sampler2D u_mask;    // the selection's visible part and all of it; then the same for the target
uniform vec4 u_outline;      // the target's colour, and the width in pixels
uniform vec4 u_tint;         // in x, the opacity of the selection's colour over its visible part

out vec4 o_color;

const vec3 SELECTION_COLOR = vec3(1.0, 0.6, 0.1);
const float HIDDEN_STRENGTH = 0.35;

vec4 mask(int x, int y) {
    return texelFetch(u_mask, clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), textureSize(u_mask, 0) - 1), 0);
}

void main() {
    int far = int(u_outline.w);
    int near = int(0.7 * u_outline.w + 0.5);
    vec4 here = mask(0, 0);
    vec4 around = max(
        max(max(mask(far, 0), mask(-far, 0)), max(mask(0, far), mask(0, -far))),
        max(max(mask(near, near), mask(-near, near)), max(mask(near, -near), mask(-near, -near))));
    vec4 edge = max(around - here, 0.0);
    // The selection's line stays off the target, whose colour is the preview.
    float selection = max(max(edge.x, HIDDEN_STRENGTH * edge.y), u_tint.x * here.x) * (1.0 - here.z);
    float target = max(edge.z, HIDDEN_STRENGTH * edge.w);
    o_color = mix(vec4(SELECTION_COLOR, 1.0) * selection, vec4(u_outline.rgb, 1.0), target);
}
