// Adds up the light that leaves a surface. The loops test at their end: llvmpipe runs a whole round after a test that
// fails at the start, which would cost one light more for each pixel.
#include "lighting.glsl"

// Laid out by Clusters.java.
uniform isamplerBuffer u_clusters;

#ifdef LOCAL_SHADOW
#include "local_shadow.glsl"
#endif

const ivec3 CLUSTERS = ivec3(16, 9, 24);

// A pixel on a crease is shaded at its centre, where a floor may already run under the wall. So shadows are looked up
// half a pixel's depth nearer to the eye (xyz), and a pixel's width nearer to the light (w, in metres).
vec4 crease_step;

// It takes derivatives.
void measure_crease_step(vec3 relative) {
    float depth = dot(relative, camera.forward.xyz);
    float back = 0.5 * fwidth(depth);
    crease_step.xyz = camera.forward.w > 0.0 ? -back * camera.forward.xyz : -min(back / max(depth, 1e-6), 0.05) * relative;
    crease_step.w = min(length(dFdx(relative)), length(dFdy(relative)));
}

vec3 out_of_crease(vec3 point, vec3 to_light) {
    return point + crease_step.xyz + crease_step.w * to_light;
}

vec3 sky_light(Shading shading, float occlusion) {
    // A rough lobe leans from the mirror direction to the normal: Lagarde and de Rousiers, "Moving Frostbite to
    // Physically Based Rendering" (2014).
    vec3 lobe = unit(mix(reflect(-shading.to_eye, shading.normal), shading.normal, shading.alpha * shading.alpha));
    return occlusion * (shading.specular_albedo * environment_specular(lobe, shading.alpha)
        + shading.diffuse * max(1.0 - shading.specular_albedo, 0.0) * environment_diffuse(shading.normal));
}

vec3 directional_light(Shading shading, vec3 relative, vec3 geometric_normal) {
    float visibility = 1.0;
#ifdef SUN_SHADOW
    visibility = sun_visibility(out_of_crease(relative, lighting.suns[0].xyz), geometric_normal, lighting.suns[0].xyz);
#endif
#ifdef MORE_SUNS
    vec3 sum = vec3(0.0);
    int i = 0;
    do {
        sum += visibility * lighting.suns[2 * i + 1].rgb * reflected(shading, lighting.suns[2 * i].xyz);
        visibility = 1.0;
    } while (++i < int(lighting.sun_count.x));
    return sum;
#else
    // Without any directional light, the first has no power.
    return visibility * lighting.suns[1].rgb * reflected(shading, lighting.suns[0].xyz);
#endif
}

vec3 local_light(Shading shading, vec3 relative, vec3 geometric_normal) {
    float slice = log2(max(dot(relative, camera.forward.xyz), 1e-6)) * lighting.cluster_scale.z + 1.0;
    ivec3 cell = clamp(ivec3(vec3(gl_FragCoord.xy * lighting.cluster_scale.xy, slice)), ivec3(0), CLUSTERS - 1);
    int list = texelFetch(u_clusters, (cell.z * CLUSTERS.y + cell.y) * CLUSTERS.x + cell.x).x;
    int end = (list >> 9) + (list & 511);
    vec3 sum = vec3(0.0);
    int i = list >> 9;
    do {
        int light = 3 * texelFetch(u_clusters, i).x;
        vec4 place = texelFetch(u_lights, light);
        vec4 cone = texelFetch(u_lights, light + 2);
        vec3 to_light;
        float arrives = light_falloff(place.xyz - relative, place.w, cone, to_light);
        vec4 power = texelFetch(u_lights, light + 1);
#ifdef LOCAL_SHADOW
        arrives *= local_visibility(power.w, out_of_crease(relative - place.xyz, to_light), geometric_normal, to_light);
#endif
        sum += power.rgb * arrives * reflected(shading, to_light);
    } while (++i < end);
    return (list & 511) == 0 ? vec3(0.0) : sum;
}

#ifdef PER_VERTEX
in vec2 v_sun_factors;
in vec3 v_diffuse_light;
in vec3 v_specular_light;

// What vertex_light.glsl has gathered.
vec3 vertex_light(Shading shading, vec3 relative, vec3 geometric_normal) {
    vec3 sun = lighting.suns[1].rgb;
#ifdef SUN_SHADOW
    sun *= sun_visibility(out_of_crease(relative, lighting.suns[0].xyz), geometric_normal, lighting.suns[0].xyz);
#endif
    return shading.diffuse * max(v_diffuse_light + sun * v_sun_factors.x, 0.0)
        + shading.highlight.rgb * max(v_specular_light + sun * v_sun_factors.y, 0.0);
}
#endif

vec3 radiance_of(Surface surface, vec3 relative, vec3 normal, vec3 geometric_normal) {
    if (surface.model == SURFACE_MODEL_UNLIT) {
        return surface.base_color.rgb + surface.emissive;
    }
    Shading shading = shading_of(surface, normal, camera.forward.w > 0.0 ? -camera.forward.xyz : unit(-relative));
    return surface.emissive + sky_light(shading, clamp(surface.occlusion, 0.0, 1.0))
#ifdef PER_VERTEX
        + vertex_light(shading, relative, geometric_normal);
#elif defined(LOCAL_LIGHTS)
        + directional_light(shading, relative, geometric_normal) + local_light(shading, relative, geometric_normal);
#else
        + directional_light(shading, relative, geometric_normal);
#endif
}
