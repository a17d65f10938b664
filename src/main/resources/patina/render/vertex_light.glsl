// Classic lighting at the vertices, after Gouraud (1971). The first sun is kept apart, so that each pixel can shade it.
#include "abi.glsl"
#include "evaluator"
#include "brdf.glsl"
#include "falloff.glsl"
#include "lighting.glsl"
#ifdef LOCAL_SHADOW
#include "shadow_filter.glsl"
#include "local_shadow.glsl"
#endif

uniform samplerBuffer u_materials;

out vec2 v_sun_factors;
out vec3 v_diffuse_light;
out vec3 v_specular_light;

// The shader is run with white textures, for its exponent alone.
float shininess_of(int row) {
    SurfaceParams params;
    for (int lane = 0; lane < 16; lane++) {
        params.lanes[lane] = texelFetch(u_materials, row + lane);
    }
    const vec4 white = vec4(1.0);
    SurfaceSamples samples = SurfaceSamples(vec4[8](white, white, white, white, white, white, white, white));
    return evaluate(SurfaceInput(vec2(0.0), vec3(0.0), vec3(0.0), white), params, samples).specular.w;
}

void light_vertex(vec3 relative, vec3 normal, int material) {
    float shininess = shininess_of(34 * material);
    vec3 to_eye = camera.forward.w > 0.0 ? -camera.forward.xyz : unit(-relative);
    if (texelFetch(u_materials, 34 * material + 17).y > 0.5 && dot(normal, to_eye) < 0.0) {
        normal = -normal;
    }
    v_sun_factors = blinn_phong(normal, to_eye, lighting.suns[0].xyz, shininess);
    vec3 diffuse = vec3(0.0);
    vec3 specular = vec3(0.0);
    for (int i = 1; i < int(lighting.sun_count.x); i++) {
        vec2 factors = blinn_phong(normal, to_eye, lighting.suns[2 * i].xyz, shininess);
        diffuse += lighting.suns[2 * i + 1].rgb * factors.x;
        specular += lighting.suns[2 * i + 1].rgb * factors.y;
    }
    // A vertex may lie outside the view, where there are no clusters.
    for (int i = 0; i < int(lighting.sun_count.y); i++) {
        vec4 place = texelFetch(u_lights, 3 * i);
        vec3 to_light;
        float arrives = light_falloff(place.xyz - relative, place.w, texelFetch(u_lights, 3 * i + 2), to_light);
        vec4 source = texelFetch(u_lights, 3 * i + 1);
#ifdef LOCAL_SHADOW
        arrives *= local_visibility(source.w, relative - place.xyz, normal, to_light);
#endif
        vec3 power = arrives * source.rgb;
        vec2 factors = blinn_phong(normal, to_eye, to_light, shininess);
        diffuse += power * factors.x;
        specular += power * factors.y;
    }
    v_diffuse_light = diffuse;
    v_specular_light = specular;
}
