// The passes that blur the glow: Bjorge, "Bandwidth-Efficient Rendering" (2015), with a tent on the way up.
uniform sampler2D u_source;
uniform vec4 u_bloom;    // xy: a texel of the smaller picture. Going down: exposure, threshold. Going up: the spread

in vec2 v_clip;
out vec4 o_color;

vec4 source_at(float x, float y) {
    return textureLod(u_source, 0.5 * v_clip + 0.5 + vec2(x, y) * u_bloom.xy, 0.0);
}

// Four smooth reads, which make a tent over the texels that they touch.
vec3 around(float reach) {
    return 0.25 * (source_at(-reach, -reach) + source_at(reach, -reach) + source_at(-reach, reach) + source_at(reach, reach)).rgb;
}
