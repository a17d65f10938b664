// Places the vertices of brushes, instanced meshes and skins, for every pass that draws surfaces.
#include "camera.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv0;
layout(location = 3) in vec2 a_uv1;
layout(location = 4) in vec4 a_tangent;
layout(location = 5) in vec4 a_color;
layout(location = 6) in ivec4 a_joints;
layout(location = 7) in vec4 a_weights;
layout(location = 8) in float a_material;
// An affine matrix is held transposed: each column here is one of its three rows.
layout(location = 9) in mat3x4 a_to_world;

// The depth, colour and mask passes must agree on depth to the last bit.
invariant gl_Position;

out vec3 v_relative;
out vec3 v_normal;
out vec2 v_uv0;
out vec2 v_uv1;
out vec4 v_tangent;
out vec4 v_color;
flat out int v_material;

#ifdef SKINNED
uniform samplerBuffer u_joints;

mat3x4 joint(int index) {
    return mat3x4(texelFetch(u_joints, 3 * index), texelFetch(u_joints, 3 * index + 1), texelFetch(u_joints, 3 * index + 2));
}
#endif

vec3 unit(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}

void transform(mat3x4 rows, inout vec3 position, inout vec3 normal, inout vec4 tangent) {
    vec3 x = rows[0].xyz;
    vec3 y = rows[1].xyz;
    vec3 z = rows[2].xyz;
    // Cofactors carry normals as the inverse transpose does, but for the determinant's sign.
    mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y));
    float handedness = dot(x, cofactors[0]) < 0.0 ? -1.0 : 1.0;
    position = vec4(position, 1.0) * rows;
    normal = unit(normal * cofactors) * handedness;
    tangent = vec4(unit(vec4(tangent.xyz, 0.0) * rows), tangent.w * handedness);
}

#if defined(PER_VERTEX) && defined(OUTPUT_LIT)
#include "vertex_light.glsl"
#endif

void main() {
    vec3 position = a_position;
    vec3 normal = a_normal;
    vec4 tangent = a_tangent;
#ifdef SKINNED
    mat3x4 skin = a_weights.x * joint(a_joints.x) + a_weights.y * joint(a_joints.y)
        + a_weights.z * joint(a_joints.z) + a_weights.w * joint(a_joints.w);
    transform(skin, position, normal, tangent);
#endif
#ifdef MERGED
    position -= camera.position.xyz;
#else
    // The eye comes off the translation first, so that a small mesh far from the origin keeps its detail.
    mat3x4 to_relative = a_to_world;
    to_relative[0].w -= camera.position.x;
    to_relative[1].w -= camera.position.y;
    to_relative[2].w -= camera.position.z;
    transform(to_relative, position, normal, tangent);
#endif
    gl_Position = camera.relative_to_clip * vec4(position, 1.0);
    v_relative = position;
    v_normal = normal;
    v_uv0 = a_uv0;
    v_uv1 = a_uv1;
    v_tangent = tangent;
    v_color = vec4(1.0);
#ifdef VERTEX_COLORS
    v_color = a_color;
#endif
    v_material = int(a_material);
#if defined(PER_VERTEX) && defined(OUTPUT_LIT)
    light_vertex(position, normal, int(a_material));
#endif
}
