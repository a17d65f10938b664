// The raster's answers to what abi.glsl lets a stock shader ask.

vec2 input_uv(int set) {
    return set == 1 ? v_uv1 : v_uv0;
}

vec3 input_to_eye() {
#ifdef OUTPUT_BAKED
    return unit(v_normal);
#else
    return camera.forward.w > 0.0 ? -camera.forward.xyz : unit(-v_relative);
#endif
}

vec3 input_normal(vec3 normal_ts) {
    return (gl_FrontFacing ? 1.0 : -1.0) * mapped_normal(unit(v_normal), normal_ts);
}

float input_time() {
    return material_vector(17).w;
}

bool input_blends() {
    return state_blends(material_vector(17));
}

// From the macros and not from the row, so that the compiler drops what an empty slot would read.
const int FILLED_SLOTS = 0
#ifdef SAMPLE_0
    | 1
#endif
#ifdef SAMPLE_1
    | 2
#endif
#ifdef SAMPLE_2
    | 4
#endif
#ifdef SAMPLE_3
    | 8
#endif
#ifdef SAMPLE_4
    | 16
#endif
#ifdef SAMPLE_5
    | 32
#endif
#ifdef SAMPLE_6
    | 64
#endif
#ifdef SAMPLE_7
    | 128
#endif
    ;

bool slot_filled(int slot) {
    return (FILLED_SLOTS >> slot & 1) != 0;
}

vec4 read_slot(sampler2D image, int slot, vec2 uv, bool sharp) {
#ifdef UV_TRANSFORMS
    uv = vec2(dot(material_vector(18 + 2 * slot).xyz, vec3(uv, 1.0)), dot(material_vector(19 + 2 * slot).xyz, vec3(uv, 1.0)));
#endif
    vec4 texel;
    if (sharp) {
        // Half a texel in from the poles, where a repeating image would blend in its other end.
        float margin = 0.5 / float(textureSize(image, 0).y);
        texel = textureLod(image, vec2(uv.x, clamp(uv.y, margin, 1.0 - margin)), 0.0);
    } else {
        texel = texture(image, uv);
    }
    texel.g = mix(texel.g, 1.0 - texel.g, material_vector(19 + 2 * slot).w);
    return texel;
}

// GLSL 330 cannot index samplers. The slot is a constant at every call, so that one line remains.
vec4 read_slot(int slot, vec2 uv, bool sharp) {
#ifdef SAMPLE_0
    if (slot == 0) return read_slot(u_texture0, 0, uv, sharp);
#endif
#ifdef SAMPLE_1
    if (slot == 1) return read_slot(u_texture1, 1, uv, sharp);
#endif
#ifdef SAMPLE_2
    if (slot == 2) return read_slot(u_texture2, 2, uv, sharp);
#endif
#ifdef SAMPLE_3
    if (slot == 3) return read_slot(u_texture3, 3, uv, sharp);
#endif
#ifdef SAMPLE_4
    if (slot == 4) return read_slot(u_texture4, 4, uv, sharp);
#endif
#ifdef SAMPLE_5
    if (slot == 5) return read_slot(u_texture5, 5, uv, sharp);
#endif
#ifdef SAMPLE_6
    if (slot == 6) return read_slot(u_texture6, 6, uv, sharp);
#endif
#ifdef SAMPLE_7
    if (slot == 7) return read_slot(u_texture7, 7, uv, sharp);
#endif
    return vec4(1.0);
}

vec4 sample_slot(int slot, vec2 uv) {
    return read_slot(slot, uv, false);
}

vec4 sample_slot_sharp(int slot, vec2 uv) {
    return read_slot(slot, uv, true);
}
