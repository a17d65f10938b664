// Lines at three spacings, each four times the last, and the two axes of their plane. The output is premultiplied.
uniform vec4 u_grid;     // the finest spacing; its strength; the distance at which all has faded; line width in pixels
uniform vec4 u_phase;    // zw: the eye's place in the plane; xy: the same, less a multiple of the widest spacing
uniform vec4 u_lines;    // their colour, and their strength
uniform vec4 u_first_axis;
uniform vec4 u_second_axis;

in vec2 v_ground;
out vec4 o_color;

// How much of a pixel is covered by lines that many pixels away.
vec2 coverage(vec2 pixels) {
    return clamp(0.5 * u_grid.w + 0.5 - pixels, 0.0, min(u_grid.w, 1.0));
}

float ruled(float spacing, vec2 metres_per_pixel) {
    vec2 pixels_per_cell = spacing / metres_per_pixel;
    vec2 cells_away = abs(fract((v_ground + u_phase.xy) / spacing + 0.5) - 0.5);
    // Lines that crowd together would shimmer, so they go first.
    vec2 shown = coverage(cells_away * pixels_per_cell) * smoothstep(2.0, 10.0, pixels_per_cell);
    return max(shown.x, shown.y);
}

void main() {
    vec2 step_x = dFdx(v_ground);
    vec2 step_y = dFdy(v_ground);
    vec2 metres_per_pixel = max(sqrt(step_x * step_x + step_y * step_y), 1e-12);
    // Each spacing takes on the strength of the next finer one as that fades, so nothing jumps.
    float strength = max(
        0.3 * u_grid.y * ruled(u_grid.x, metres_per_pixel),
        max(mix(0.3, 0.5, u_grid.y) * ruled(4.0 * u_grid.x, metres_per_pixel), 0.5 * ruled(16.0 * u_grid.x, metres_per_pixel)));
    vec4 color = vec4(u_lines.rgb, 1.0) * u_lines.a * strength;
    vec2 on_axis = coverage(abs(v_ground + u_phase.zw) / metres_per_pixel);
    color = mix(color, 0.85 * u_second_axis, on_axis.x);
    color = mix(color, 0.85 * u_first_axis, on_axis.y);
    o_color = color * (1.0 - smoothstep(0.2, 1.0, length(v_ground) / u_grid.z));
}
