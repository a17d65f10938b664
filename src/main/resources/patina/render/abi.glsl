// What a shader is given and what it returns. A shader defines:
//   Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples)

struct SurfaceInput {
    vec2 uv0;
    vec3 world_position;
    vec3 world_normal;
    vec4 vertex_color;    // for built-in shaders only
};

struct SurfaceParams {
    vec4 lanes[16];
};

// The material's textures, already sampled and in linear colour.
struct SurfaceSamples {
    vec4 values[8];
};

const uint SURFACE_MODEL_LIT = 0u;
const uint SURFACE_MODEL_UNLIT = 1u;
// The classic models, for stock shaders only.
const uint SURFACE_MODEL_LAMBERT = 2u;
const uint SURFACE_MODEL_BLINN_PHONG = 3u;
const uint SURFACE_MODEL_FACETED = 4u;    // Lambert, with the triangle's own normal

struct Surface {
    vec4 base_color;
    vec3 normal_ts;
    vec3 emissive;
    float metallic;
    float perceptual_roughness;
    float reflectance;
    float occlusion;
    uint model;
    vec4 specular;    // the highlight's colour and exponent in a classic model. Zero, and hidden, in ABI v1
};

Surface surface_default() {
    return Surface(vec4(1.0), vec3(0.0, 0.0, 1.0), vec3(0.0), 0.0, 0.5, 0.5, 1.0, SURFACE_MODEL_LIT, vec4(0.0));
}

// Lambert, or unlit.
Surface surface_matte(vec4 color, bool lit) {
    uint model = lit ? SURFACE_MODEL_LAMBERT : SURFACE_MODEL_UNLIT;
    return Surface(color, vec3(0.0, 0.0, 1.0), vec3(0.0), 0.0, 1.0, 0.0, 1.0, model, vec4(0.0, 0.0, 0.0, 1.0));
}

// A custom evaluator cannot set the exponent, so whatever model it names is standard or unlit.
bool is_classic(Surface surface) {
    return surface.specular.w > 0.0;
}

bool is_faceted(Surface surface) {
    return is_classic(surface) && surface.model == SURFACE_MODEL_FACETED;
}

#include "coverage.glsl"

// What else a stock shader may ask about the point that it evaluates. Each program that runs one defines these.
vec2 input_uv(int set);                       // of the mesh, before tiling. One with no second set gives the first
vec3 input_to_eye();
vec3 input_normal(vec3 normal_ts);            // in the world, on the side that is seen
float input_time();                           // seconds
bool input_blends();
bool slot_filled(int slot);
vec4 sample_slot(int slot, vec2 uv);          // of a filled slot, in linear colour and with green pointing up
vec4 sample_slot_sharp(int slot, vec2 uv);    // the same with no mipmaps, for a panorama, whose UVs jump
