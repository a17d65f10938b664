// Turns a tangent-space normal into a world-space one, for the front of a surface.

vec3 unit(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}

// The triangle's own, on the side of the given one.
vec3 face_normal(vec3 normal) {
    vec3 across = unit(cross(unit(dFdx(v_relative)), unit(dFdy(v_relative))));
    return dot(across, normal) < 0.0 ? -across : across;
}

vec3 mapped_normal(vec3 normal, vec3 normal_ts) {
#if defined(NORMAL_MAP) && defined(TANGENTS)
    vec3 right = unit(v_tangent.xyz - normal * dot(normal, v_tangent.xyz));
    vec3 up = cross(normal, right) * (v_tangent.w < 0.0 ? -1.0 : 1.0);
    return unit(mat3(right, up, normal) * normal_ts);
#elif defined(NORMAL_MAP)
    // The gradients of U and V over the surface: Schueler, "Normal Mapping without Precomputed Tangents" (2006, 2013).
#if !defined(EVALUATOR)
    vec2 uv = material_uv(1);
#elif defined(NORMAL_SAMPLE)
    vec2 uv = material_uv(NORMAL_SAMPLE);
#else
    vec2 uv = material_uv0();
#endif
    vec3 step_x = dFdx(v_relative);
    vec3 step_y = dFdy(v_relative);
    vec3 across_y = cross(step_y, normal);
    vec3 across_x = cross(normal, step_x);
    float side = dot(step_x, across_y) < 0.0 ? -1.0 : 1.0;
    vec3 right = side * unit(across_y * dFdx(uv.x) + across_x * dFdy(uv.x));
    // V runs down the image, and green points up it.
    vec3 up = -side * unit(across_y * dFdx(uv.y) + across_x * dFdy(uv.y));
    // Where the UVs stand still, as on a mesh that has none, there is no tangent space.
    return dot(right, right) + dot(up, up) < 0.5 ? normal : unit(mat3(right, up, normal) * normal_ts);
#else
    return normal;
#endif
}
