// Directions, and the tangent space of a surface's front. Its columns are right, up and the normal.

vec3 unit(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}

mat3 space_of_tangent(vec3 normal, vec4 tangent) {
    vec3 right = unit(tangent.xyz - normal * dot(normal, tangent.xyz));
    return mat3(right, cross(normal, right) * (tangent.w < 0.0 ? -1.0 : 1.0), normal);
}

// From two steps over the surface and what they add to the UVs: Schueler, "Normal Mapping without Precomputed Tangents"
// (2006, 2013). Right and up are zero where the UVs stand still, as on a mesh that has none.
mat3 space_of_steps(vec3 normal, vec3 step_x, vec3 step_y, vec2 uv_x, vec2 uv_y) {
    vec3 across_y = cross(step_y, normal);
    vec3 across_x = cross(normal, step_x);
    float side = dot(step_x, across_y) < 0.0 ? -1.0 : 1.0;
    // V runs down the image, and green points up it.
    return mat3(side * unit(across_y * uv_x.x + across_x * uv_y.x), -side * unit(across_y * uv_x.y + across_x * uv_y.y), normal);
}
