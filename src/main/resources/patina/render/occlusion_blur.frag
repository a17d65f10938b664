// Averages the occlusion over four texels in one direction, within one surface.
uniform sampler2D u_source;
uniform vec4 u_blur;    // xy: the direction; z: the radius in metres; w: the power to raise the result to

out vec4 o_color;

vec2 tap(int steps) {
    ivec2 texel = ivec2(gl_FragCoord.xy) + steps * ivec2(u_blur.xy);
    return texelFetch(u_source, clamp(texel, ivec2(0), textureSize(u_source, 0) - 1), 0).xy;
}

void main() {
    vec2 centre = tap(0);
    float ahead = tap(1).y - centre.y;
    float behind = centre.y - tap(-1).y;
    float slope = abs(ahead) < abs(behind) ? ahead : behind;
    float tolerance = min(0.25 * u_blur.z, 0.1 * centre.y) + abs(slope);
    vec2 sum = vec2(0.0);
    for (int i = -2; i <= 2; i++) {
        vec2 other = tap(i);
        float alike = max(1.0 - abs(other.y - centre.y - float(i) * slope) / tolerance, 0.0);
        sum += (abs(i) == 2 ? 0.5 : 1.0) * alike * vec2(other.x, 1.0);
    }
    o_color = vec4(pow(max(sum.x / sum.y, 1e-6), u_blur.w), centre.y, 0.0, 0.0);
}
