// Smooths the noise of few samples, after Schied et al., "Spatiotemporal Variance-Guided Filtering" (2017). It works on
// the light that falls on surfaces, so their colours stay sharp, and stops at edges and wherever a difference is more
// than the noise explains.
#include "trace/luminance.glsl"

uniform sampler2D u_light_sum;
uniform sampler2D u_guide_sum;
uniform sampler2D u_shape_sum;
uniform sampler2D u_picture;
// The number of samples; the pixels between taps; how much of the smoothed picture to show; the picture's height.
uniform vec4 u_filter;

out vec4 o_color;

ivec2 neighbour(int tap, int gap) {
    return clamp(ivec2(gl_FragCoord.xy) + gap * ivec2(tap % 3 - 1, tap / 3 - 1), ivec2(0), textureSize(u_light_sum, 0) - 1);
}

// The light that fell on a colour. A channel that the colour lacks says nothing, so the luminance stands in there.
vec3 light_under(vec3 radiance, vec3 color) {
    const float DARK = 0.02;
    return (radiance + DARK * luminance(radiance) / (luminance(color) + 1e-4)) / (color + DARK);
}

#if defined(SEPARATE)
// Gives the light without the colour, and the variance of its luminance.
void main() {
    float samples = u_filter.x;
    vec3 sums = vec3(0.0);
    o_color = vec4(0.0);
    for (int tap = 0; tap < 9; tap++) {
        vec3 radiance = texelFetch(u_light_sum, neighbour(tap, 1), 0).rgb / samples;
        vec4 guide = texelFetch(u_guide_sum, neighbour(tap, 1), 0) / samples;
        float mean = luminance(radiance);
        float scale = luminance(guide.rgb) + 1e-4;
        sums += vec3(mean / scale, vec2(mean * mean, max(guide.a - mean * mean, 0.0)) / (scale * scale)) / 9.0;
        o_color.rgb = tap == 4 ? light_under(radiance, guide.rgb) : o_color.rgb;
    }
    // A few samples say little about their own spread, so at first that among neighbours stands in.
    o_color.a = samples < 4.0 ? max(sums.y - sums.x * sums.x, 0.0) : sums.z / (samples - 1.0);
}
#elif defined(SMOOTH)
void main() {
    vec4 centre = texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0);
    vec4 shape = texelFetch(u_shape_sum, ivec2(gl_FragCoord.xy), 0) / u_filter.x;
    // The change of distance over a tap that a surface seen at a grazing angle has.
    float slope = 10.0 * shape.w * u_filter.y / u_filter.w + 1e-6;
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int tap = 0; tap < 9; tap++) {
        ivec2 at = neighbour(tap, int(u_filter.y));
        vec4 other = texelFetch(u_picture, at, 0);
        vec4 apart = texelFetch(u_shape_sum, at, 0) / u_filter.x - shape;
        // A far noisier neighbour, such as a highlight on glass, is not trusted more for that, or it would leave a lattice.
        float noise = sqrt(centre.a + min(other.a, 16.0 * centre.a));
        float unlike = 12.0 * dot(apart.xyz, apart.xyz) + abs(apart.w) / slope
            + abs(luminance(other.rgb - centre.rgb)) / (2.5 * noise + 1e-6);
        float weight = (tap == 4 ? 4.0 : tap % 2 == 1 ? 2.0 : 1.0) * exp(-min(unlike, 30.0));
        sum += vec4(weight * other.rgb, weight * weight * other.a);
        total += weight;
    }
    o_color = shape.w == 0.0 ? centre : vec4(sum.rgb / total, sum.a / (total * total));
}
#else
uniform vec4 u_backdrop;

// Puts the colour back.
void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    o_color = texelFetch(u_light_sum, at, 0) / u_filter.x;
    if (u_filter.z > 0.0) {
        vec3 color = texelFetch(u_guide_sum, at, 0).rgb / u_filter.x;
        vec3 change = texelFetch(u_picture, at, 0).rgb - light_under(o_color.rgb, color);
        o_color.rgb = max(o_color.rgb + u_filter.z * color * change, 0.0);
    }
    o_color += (1.0 - o_color.a) * u_backdrop;
}
#endif
