// Reads a material's row and samples its textures. A row is 34 vec4s:
//    0-15  the parameter lanes
//      16  tiling in xy, offset in zw
//      17  the cutoff in x
//   18-33  per texture, the two rows of its UV transform; the w of the first is its UV set, and the w of the
//          second is 1 where green is flipped
uniform samplerBuffer u_materials;
uniform sampler2D u_texture0;
uniform sampler2D u_texture1;
uniform sampler2D u_texture2;
uniform sampler2D u_texture3;
uniform sampler2D u_texture4;
uniform sampler2D u_texture5;
uniform sampler2D u_texture6;

vec4 material_vector(int index) {
    return texelFetch(u_materials, 34 * v_material + index);
}

// Spelled out, so that every compiler drops the lanes that the shader does not read.
SurfaceParams material_params() {
    return SurfaceParams(vec4[16](
        material_vector(0), material_vector(1), material_vector(2), material_vector(3),
        material_vector(4), material_vector(5), material_vector(6), material_vector(7),
        material_vector(8), material_vector(9), material_vector(10), material_vector(11),
        material_vector(12), material_vector(13), material_vector(14), material_vector(15)));
}

float material_cutoff() {
    return material_vector(17).x;
}

vec2 material_uv(int slot) {
    vec4 tiling = material_vector(16);
#ifdef UV_TRANSFORMS
    vec4 u_row = material_vector(18 + 2 * slot);
    vec4 v_row = material_vector(19 + 2 * slot);
    vec3 uv = vec3((u_row.w > 0.5 ? v_uv1 : v_uv0) * tiling.xy + tiling.zw, 1.0);
    return vec2(dot(u_row.xyz, uv), dot(v_row.xyz, uv));
#else
    return v_uv0 * tiling.xy + tiling.zw;
#endif
}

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
