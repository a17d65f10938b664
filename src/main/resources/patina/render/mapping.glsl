// The view modes that show how a texture lies on a surface. They give sRGB, and take derivatives.

// The texture that they speak of: that of the base colour, or else the first that the material has.
#if defined(BASE_COLOR_SAMPLE)
#define MAIN_SLOT BASE_COLOR_SAMPLE
#elif defined(SAMPLE_0) || defined(BASE_COLOR_MAP)
#define MAIN_SLOT 0
#elif defined(SAMPLE_1) || (defined(NORMAL_MAP) && !defined(EVALUATOR))
#define MAIN_SLOT 1
#elif defined(SAMPLE_2) || defined(METALLIC_ROUGHNESS_MAP)
#define MAIN_SLOT 2
#elif defined(SAMPLE_3) || defined(ROUGHNESS_MAP)
#define MAIN_SLOT 3
#elif defined(SAMPLE_4) || defined(METALLIC_MAP)
#define MAIN_SLOT 4
#elif defined(SAMPLE_5) || defined(OCCLUSION_MAP)
#define MAIN_SLOT 5
#elif defined(SAMPLE_6) || defined(EMISSIVE_MAP)
#define MAIN_SLOT 6
#elif defined(SAMPLE_7)
#define MAIN_SLOT 7
#else
#define MAIN_SLOT 8    // none
#endif

vec2 main_uv() {
#if MAIN_SLOT < 8
    return material_uv(MAIN_SLOT);
#else
    return material_uv0();
#endif
}

vec2 main_size() {
#if MAIN_SLOT == 8
    return vec2(0.0);
#elif MAIN_SLOT == 0
    return vec2(textureSize(u_texture0, 0));
#elif MAIN_SLOT == 1
    return vec2(textureSize(u_texture1, 0));
#elif MAIN_SLOT == 2
    return vec2(textureSize(u_texture2, 0));
#elif MAIN_SLOT == 3
    return vec2(textureSize(u_texture3, 0));
#elif MAIN_SLOT == 4
    return vec2(textureSize(u_texture4, 0));
#elif MAIN_SLOT == 5
    return vec2(textureSize(u_texture5, 0));
#elif MAIN_SLOT == 6
    return vec2(textureSize(u_texture6, 0));
#else
    return vec2(textureSize(u_texture7, 0));
#endif
}

// The share of a pixel that lies on the odd squares of a chessboard, counted in squares.
float odd_squares(vec2 at) {
    vec2 width = max(fwidth(at), 1e-3);
    vec2 wave = 2.0 * (abs(fract(0.5 * (at - 0.5 * width)) - 0.5) - abs(fract(0.5 * (at + 0.5 * width)) - 0.5)) / width;
    return 0.5 - 0.5 * wave.x * wave.y;
}

// 8 x 8 squares to a repeat. Red grows with U and green with V, so that a turn, a mirror or a seam shows.
vec3 uv_checker() {
    vec2 uv = main_uv();
    vec2 along = floor(8.0 * fract(uv)) / 7.0;
    return vec3(0.25 + 0.7 * along, 0.6) * (1.0 - 0.45 * odd_squares(8.0 * uv));
}

// TexelDensity.java has the same scale: blue, cyan, green, yellow and red from 16 texels a metre, four times as many each.
vec3 texel_density() {
    vec2 texels = main_uv() * main_size();
    float texel_area = abs(determinant(mat2(dFdx(texels), dFdy(texels))));
    float area = length(cross(dFdx(v_relative), dFdy(v_relative)));
    float stop = clamp(0.25 * log2(max(texel_area, 1e-30) / max(area, 1e-30)) - 2.0, 0.0, 4.0);
    vec3 color = clamp(vec3(stop - 2.0, min(stop, 4.0 - stop), 2.0 - stop), 0.0, 1.0);
    // What turns away is darker, or a level of even density would have no shape.
    float shade = 0.55 + 0.45 * abs(dot(unit(v_normal), camera.forward.xyz));
    return shade * (main_size().x > 0.0 ? (0.15 + 0.75 * color) * (1.0 - 0.12 * odd_squares(texels / 64.0)) : vec3(0.5));
}
