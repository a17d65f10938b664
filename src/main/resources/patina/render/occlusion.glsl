// Reads what Occlusion.java has worked out: the open share of the sky, and the depth that it is for.
uniform sampler2D u_occlusion_map;

vec2 occlusion_tap(ivec2 texel, float share, float depth, float tolerance) {
    vec2 tap = texelFetch(u_occlusion_map, clamp(texel, ivec2(0), textureSize(u_occlusion_map, 0) - 1), 0).xy;
    float apart = min(abs(tap.y - depth) / tolerance, 1e4);
    return (share + 0.01) / (1.0 + 4.0 * apart * apart) * vec2(tap.x, 1.0);
}

// From the four nearest texels, and most from those that show this surface. It takes derivatives.
float ambient_occlusion(vec3 relative) {
    vec4 clip = camera.relative_to_clip * vec4(relative, 1.0);
    vec2 at = (0.5 * clip.xy / clip.w + 0.5) * vec2(textureSize(u_occlusion_map, 0)) - 0.5;
    ivec2 low = ivec2(floor(at));
    vec2 f = at - floor(at);
    float depth = dot(relative, camera.forward.xyz);
    float tolerance = 0.005 * abs(depth) + 2.0 * fwidth(depth) + 1e-9;
    vec2 sum = occlusion_tap(low, (1.0 - f.x) * (1.0 - f.y), depth, tolerance)
        + occlusion_tap(low + ivec2(1, 0), f.x * (1.0 - f.y), depth, tolerance)
        + occlusion_tap(low + ivec2(0, 1), (1.0 - f.x) * f.y, depth, tolerance)
        + occlusion_tap(low + ivec2(1, 1), f.x * f.y, depth, tolerance);
    return sum.x / sum.y;
}
