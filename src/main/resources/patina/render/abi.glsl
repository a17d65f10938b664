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

struct Surface {
    vec4 base_color;
    vec3 normal_ts;
    vec3 emissive;
    float metallic;
    float perceptual_roughness;
    float reflectance;
    float occlusion;
    uint model;
};

Surface surface_default() {
    return Surface(vec4(1.0), vec3(0.0, 0.0, 1.0), vec3(0.0), 0.0, 0.5, 0.5, 1.0, SURFACE_MODEL_LIT);
}
