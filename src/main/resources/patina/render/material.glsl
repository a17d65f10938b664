// Reads a material's row and samples its textures. A row is 34 vec4s:
//    0-15  the parameter lanes
//      16  tiling in xy, offset in zw
//      17  the cutoff in x; y is 1 for a double-sided material; z has a bit for each filled slot, then 256 for Blend
//          and 512 for Cutout; w is the time, for an animated material
//   18-33  per texture, the two rows of its UV transform; the w of the first is its UV set, and the w of the
//          second is 1 where green is flipped. For an empty slot, the first is the value that it gives
uniform samplerBuffer u_materials;
uniform sampler2D u_texture0;
uniform sampler2D u_texture1;
uniform sampler2D u_texture2;
uniform sampler2D u_texture3;
uniform sampler2D u_texture4;
uniform sampler2D u_texture5;
uniform sampler2D u_texture6;
uniform sampler2D u_texture7;

vec4 material_vector(int index) {
    return texelFetch(u_materials, 34 * v_material + index);
}

// Spelled out, so that every compiler drops the lanes that the shader does not read.
SurfaceParams material_params() {
    SurfaceParams params = SurfaceParams(vec4[16](
        material_vector(0), material_vector(1), material_vector(2), material_vector(3),
        material_vector(4), material_vector(5), material_vector(6), material_vector(7),
        material_vector(8), material_vector(9), material_vector(10), material_vector(11),
        material_vector(12), material_vector(13), material_vector(14), material_vector(15)));
#ifndef EVALUATOR
    // What the features settle for the standard shader is made constant, so that it costs nothing for each pixel.
#ifndef OCCLUSION_MAP
    params.lanes[7] = params.lanes[11] = vec4(0.0);
#endif
#ifndef VERTEX_COLORS
    params.lanes[8] = vec4(0.0);
#endif
#if !defined(METALLIC_ROUGHNESS_MAP) && !defined(ROUGHNESS_MAP)
    params.lanes[9] = vec4(0.0);
#endif
#if !defined(METALLIC_ROUGHNESS_MAP) && !defined(METALLIC_MAP)
    params.lanes[10] = vec4(0.0);
#endif
#ifdef UNLIT
    params.lanes[12] = vec4(1.0);
#else
    params.lanes[12] = vec4(0.0);
#endif
#endif
    return params;
}

// What a shader is given as uv0: where its textures are read, short of their own transforms.
vec2 material_uv0() {
    vec4 tiling = material_vector(16);
    return v_uv0 * tiling.xy + tiling.zw;
}

vec2 material_uv(int slot) {
#ifdef UV_TRANSFORMS
    vec4 tiling = material_vector(16);
    vec4 u_row = material_vector(18 + 2 * slot);
    vec4 v_row = material_vector(19 + 2 * slot);
    vec3 uv = vec3((u_row.w > 0.5 ? v_uv1 : v_uv0) * tiling.xy + tiling.zw, 1.0);
    return vec2(dot(u_row.xyz, uv), dot(v_row.xyz, uv));
#else
    return material_uv0();
#endif
}

#ifdef EVALUATOR
vec4 material_sample(sampler2D image, int slot) {
    vec4 texel = texture(image, material_uv(slot));
    texel.g = mix(texel.g, 1.0 - texel.g, material_vector(19 + 2 * slot).w);
#if defined(CUTOUT) && defined(BASE_COLOR_SAMPLE)
    // As for the standard shader, below.
    if (slot == BASE_COLOR_SAMPLE) {
        texel.a = max(texel.a, texture(image, material_uv(slot), -2.0).a);
    }
#endif
    return texel;
}

SurfaceSamples material_samples() {
    SurfaceSamples samples = SurfaceSamples(vec4[8](
        material_vector(18), material_vector(20), material_vector(22), material_vector(24),
        material_vector(26), material_vector(28), material_vector(30), material_vector(32)));
#ifdef SAMPLE_0
    samples.values[0] = material_sample(u_texture0, 0);
#endif
#ifdef SAMPLE_1
    samples.values[1] = material_sample(u_texture1, 1);
#endif
#ifdef SAMPLE_2
    samples.values[2] = material_sample(u_texture2, 2);
#endif
#ifdef SAMPLE_3
    samples.values[3] = material_sample(u_texture3, 3);
#endif
#ifdef SAMPLE_4
    samples.values[4] = material_sample(u_texture4, 4);
#endif
#ifdef SAMPLE_5
    samples.values[5] = material_sample(u_texture5, 5);
#endif
#ifdef SAMPLE_6
    samples.values[6] = material_sample(u_texture6, 6);
#endif
#ifdef SAMPLE_7
    samples.values[7] = material_sample(u_texture7, 7);
#endif
    return samples;
}
#else
// An empty slot is white, or flat for the normal map.
SurfaceSamples material_samples() {
    const vec4 white = vec4(1.0);
    SurfaceSamples samples = SurfaceSamples(vec4[8](white, vec4(0.5, 0.5, 1.0, 1.0), white, white, white, white, white, white));
#ifdef BASE_COLOR_MAP
    samples.values[0] = texture(u_texture0, material_uv(0));
#ifdef CUTOUT
    // Mipmaps fade a thin feature to below the cutoff, so a finer level may still keep the pixel.
    samples.values[0].a = max(samples.values[0].a, texture(u_texture0, material_uv(0), -2.0).a);
#endif
#endif
#ifdef NORMAL_MAP
    samples.values[1] = texture(u_texture1, material_uv(1));
    samples.values[1].g = mix(samples.values[1].g, 1.0 - samples.values[1].g, material_vector(19 + 2 * 1).w);
#endif
#ifdef METALLIC_ROUGHNESS_MAP
    samples.values[2] = texture(u_texture2, material_uv(2));
#endif
#ifdef ROUGHNESS_MAP
    samples.values[3] = texture(u_texture3, material_uv(3));
#endif
#ifdef METALLIC_MAP
    samples.values[4] = texture(u_texture4, material_uv(4));
#endif
#ifdef OCCLUSION_MAP
    samples.values[5] = texture(u_texture5, material_uv(5));
#endif
#ifdef EMISSIVE_MAP
    samples.values[6] = texture(u_texture6, material_uv(6));
#endif
    return samples;
}
#endif
