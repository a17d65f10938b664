// Calls an evaluator once for each pixel of a row, on inputs that the compiler cannot see, and writes what it returns.
#include "abi.glsl"
#include "evaluator"

// Per pixel 27 vec4s: uv0, the position, the normal, 16 lanes and 8 samples.
uniform samplerBuffer u_materials;

layout(location = 0) out vec4 o_base_color;
layout(location = 1) out vec4 o_normal_metallic;
layout(location = 2) out vec4 o_emissive_roughness;
layout(location = 3) out vec4 o_rest;

vec4 given(int index) {
    return texelFetch(u_materials, 27 * int(gl_FragCoord.x) + index);
}

void main() {
    Surface surface = evaluate(
        SurfaceInput(given(0).xy, given(1).xyz, given(2).xyz, vec4(1.0)),
        SurfaceParams(vec4[16](
            given(3), given(4), given(5), given(6), given(7), given(8), given(9), given(10),
            given(11), given(12), given(13), given(14), given(15), given(16), given(17), given(18))),
        SurfaceSamples(vec4[8](given(19), given(20), given(21), given(22), given(23), given(24), given(25), given(26))));
    o_base_color = surface.base_color;
    o_normal_metallic = vec4(surface.normal_ts, surface.metallic);
    o_emissive_roughness = vec4(surface.emissive, surface.perceptual_roughness);
    // A float holds half of a u32 exactly.
    o_rest = vec4(surface.reflectance, surface.occlusion, surface.model >> 16, surface.model & 0xffffu);
}
