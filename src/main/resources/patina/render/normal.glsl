// Turns a tangent-space normal into a world-space one, for the front of a surface.
#include "space.glsl"

// The triangle's own, on the side of the given one.
vec3 face_normal(vec3 normal) {
    vec3 across = unit(cross(unit(dFdx(v_relative)), unit(dFdy(v_relative))));
    return dot(across, normal) < 0.0 ? -across : across;
}

vec3 mapped_normal(vec3 normal, vec3 normal_ts) {
#if defined(NORMAL_MAP) && defined(TANGENTS)
    return unit(space_of_tangent(normal, v_tangent) * normal_ts);
#elif defined(NORMAL_MAP)
#if !defined(EVALUATOR)
    vec2 uv = material_uv(1);
#elif defined(NORMAL_SAMPLE)
    vec2 uv = material_uv(NORMAL_SAMPLE);
#else
    vec2 uv = material_uv0();
#endif
    mat3 space = space_of_steps(normal, dFdx(v_relative), dFdy(v_relative), dFdx(uv), dFdy(uv));
    return dot(space[0], space[0]) + dot(space[1], space[1]) < 0.5 ? normal : unit(space * normal_ts);
#else
    return normal;
#endif
}
