// Evaluates a material and writes what the pass asks for: coverage, a view mode's value, or lit colour.
in vec3 v_relative;
in vec3 v_normal;
in vec2 v_uv0;
in vec2 v_uv1;
in vec4 v_tangent;
in vec4 v_color;
flat in int v_material;

layout(location = 0) out vec4 o_color;
#ifdef OUTPUT_BAKED
// The rest of a surface, as SurfaceBaker.java lays it out.
layout(location = 1) out vec4 o_emissive_unlit;
layout(location = 2) out vec4 o_normal_reflectance;
layout(location = 3) out vec4 o_occlusion_roughness_metallic;
#endif

#include "camera.glsl"
#include "abi.glsl"
#include "material.glsl"
#include "normal.glsl"
#include "display.glsl"
#if defined(CHECKER)
#include "checker.glsl"
#elif defined(EVALUATOR)
#include "inputs.glsl"
#include "evaluator"
#include "tame.glsl"
#else
#include "standard.glsl"
#endif
#ifdef OUTPUT_LIT
#include "brdf.glsl"
#include "sky.glsl"
#include "fog.glsl"
#include "expose.glsl"
#include "falloff.glsl"
#include "shadow_filter.glsl"
#ifdef AMBIENT_OCCLUSION
#include "occlusion.glsl"
#endif
#ifdef SUN_SHADOW
#include "shadow.glsl"
#endif
#include "lights.glsl"
#endif
#if defined(OUTPUT_UV_CHECKER) || defined(OUTPUT_TEXEL_DENSITY)
#include "mapping.glsl"
#endif
#ifdef OUTPUT_MATERIAL
uniform samplerBuffer u_material_colors;
#endif

void main() {
    vec3 front = unit(v_normal);
    float side = gl_FrontFacing ? 1.0 : -1.0;
#ifdef OUTPUT_COVERAGE
    // The sun sees the back of a single-sided surface too, and must find the same holes there.
    side = material_vector(17).y < 0.5 ? 1.0 : side;
#endif
    SurfaceInput point = SurfaceInput(material_uv0(), v_relative + camera.position.xyz, side * front, v_color);
    Surface surface = evaluate(point, material_params(), material_samples());
#ifdef EVALUATOR
    surface = tamed(surface);
#endif
    // Before the discard, after which derivatives are undefined.
    vec3 normal = side * (is_faceted(surface) ? face_normal(front) : mapped_normal(front, surface.normal_ts));
#ifdef OUTPUT_LIT
    measure_crease_step(v_relative);
#endif
#if defined(AMBIENT_OCCLUSION) && !defined(BLEND)
    surface.occlusion = clamp(surface.occlusion, 0.0, 1.0) * ambient_occlusion(v_relative);
#elif defined(OUTPUT_UV_CHECKER)
    vec3 mapping = uv_checker();
#elif defined(OUTPUT_TEXEL_DENSITY)
    vec3 mapping = texel_density();
#endif
#ifdef CUTOUT
    if (is_hole(surface.base_color.a, material_vector(17))) {
        discard;
    }
#endif

#ifdef BLEND
    float coverage = coverage_of(surface.base_color.a, material_vector(17));
    if (coverage < 0.5 / 255.0) {
        discard;
    }
#endif

#if defined(OUTPUT_COVERAGE)
    o_color = vec4(1.0);
#elif defined(OUTPUT_BAKED)
    o_color = surface.base_color;
    o_emissive_unlit = vec4(surface.emissive, surface.model == SURFACE_MODEL_UNLIT ? 1.0 : 0.0);
    o_normal_reflectance = vec4(unit(surface.normal_ts), surface.reflectance);
    o_occlusion_roughness_metallic = vec4(surface.occlusion, surface.perceptual_roughness, surface.metallic, 0.0);
#elif defined(OUTPUT_BASE_COLOR)
    o_color = vec4(srgb_encode(surface.base_color.rgb), 1.0);
#elif defined(OUTPUT_NORMAL)
    o_color = vec4(0.5 * normal + 0.5, 1.0);
#elif defined(OUTPUT_ROUGHNESS)
    o_color = vec4(vec3(surface.perceptual_roughness), 1.0);
#elif defined(OUTPUT_UV_CHECKER) || defined(OUTPUT_TEXEL_DENSITY)
    o_color = vec4(mapping, 1.0);
#elif defined(OUTPUT_MATERIAL)
    o_color = vec4(texelFetch(u_material_colors, v_material).rgb, 1.0);
#elif defined(OUTPUT_METALLIC)
    o_color = vec4(vec3(surface.metallic), 1.0);
#else
#ifdef SKETCH
    float shade = 0.4 + 0.25 * dot(normal, vec3(0.36, 0.8, 0.48));
    vec3 radiance = shade * surface.base_color.rgb / sky.zenith.w + surface.emissive;
#else
    vec3 radiance = radiance_of(surface, v_relative, normal, point.world_normal);
#endif
#ifdef FOG
    radiance = fogged(radiance, length(v_relative));
#endif
    o_color = vec4(developed(radiance), 1.0);
#ifdef BLEND
    o_color *= coverage;
#endif
#endif
}
