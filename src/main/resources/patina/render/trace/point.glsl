// Turns a hit into a Surface, with the raster's own material rows and evaluators. It stands in for surface.vert and for
// inputs.glsl, and so fills the variables that material.glsl reads.

// Nine texels a material, as RayMaterials.java writes them: the first is below, and the rest place its images.
uniform isamplerBuffer u_ray_materials;
uniform sampler2DArray u_atlas;

int v_material;
vec2 v_uv0;
vec2 v_uv1;

#include "material.glsl"
#include "tame.glsl"

struct RayMaterial {
    int evaluator;
    int filled_slots;
    int turned_normal_slot;    // negative, unless the normal map is turned or mirrored, so that tangents do not fit it
    float glow_density;        // the chance, for each square metre of it, that a ray is aimed there
};

struct Point {
    RayMaterial material;
    vec3 position;
    vec3 to_eye;
    float side;         // 1 on the front and -1 on the back
    vec3 front;         // the vertex normal
    mat3 tangent_space; // of the front
    vec3 face;          // the triangle's normal, on the side that the ray came from
    vec3 lifted;        // where rays to lights start
    float clearance;
    vec4 color;
};

// The one that is being evaluated.
Point here;

vec2 input_uv(int set) {
    return set == 1 ? v_uv1 : v_uv0;
}

vec3 input_to_eye() {
    return here.to_eye;
}

vec3 input_normal(vec3 normal_ts) {
    return here.side * (here.tangent_space[0] == vec3(0.0) ? here.front : unit(here.tangent_space * normal_ts));
}

float input_time() {
    return material_vector(17).w;
}

bool input_blends() {
    return state_blends(material_vector(17));
}

bool slot_filled(int slot) {
    return (int(material_vector(17).z) >> slot & 1) != 0;
}

// The many samples of a pixel filter the image, so there are no mipmaps. A border of one texel continues it as it wraps.
vec4 read_atlas(int slot, vec2 uv, bool off_the_poles) {
    ivec4 place = texelFetch(u_ray_materials, 9 * v_material + 1 + slot);
    vec2 size = vec2(place.y & 0xffff, place.y >> 16);
    ivec2 wrap = ivec2(place.w, place.w >> 2) & 3;
    uv.y = off_the_poles ? clamp(uv.y, 0.5 / size.y, 1.0 - 0.5 / size.y) : uv.y;
    vec2 wrapped = mix(fract(uv), 1.0 - abs(2.0 * fract(0.5 * uv) - 1.0), equal(wrap, ivec2(2)));
    vec2 at = clamp(mix(wrapped, uv, equal(wrap, ivec2(1))), 0.0, 1.0) * size;
    at = (place.w & 16) != 0 ? at : min(floor(at), size - 1.0) + 0.5;
    at = (at + vec2(place.x & 0xffff, place.x >> 16)) / vec2(textureSize(u_atlas, 0).xy);
    vec4 texel = textureLod(u_atlas, vec3(at, place.z), 0.0);
    texel.g = mix(texel.g, 1.0 - texel.g, material_vector(19 + 2 * slot).w);
    return texel;
}

vec2 transformed_uv(int slot, vec2 uv) {
    return vec2(dot(material_vector(18 + 2 * slot).xyz, vec3(uv, 1.0)), dot(material_vector(19 + 2 * slot).xyz, vec3(uv, 1.0)));
}

vec4 sample_slot(int slot, vec2 uv) {
    return read_atlas(slot, transformed_uv(slot, uv), false);
}

vec4 sample_slot_sharp(int slot, vec2 uv) {
    return read_atlas(slot, transformed_uv(slot, uv), true);
}

#define evaluate evaluate_standard
#include "standard.glsl"
#undef evaluate
#define evaluate evaluate_checker
#include "checker.glsl"
#undef evaluate
// Defines evaluate_any, which switches over those two and every evaluator of the scene.
#include "evaluator"

mat3x4 vertex_vectors(Facet facet, int which) {
    return mat3x4(
        geometry_vector(facet.vertices.x + which),
        geometry_vector(facet.vertices.y + which),
        geometry_vector(facet.vertices.z + which));
}

// A ray from a flat triangle of a smooth mesh would be shadowed by the next triangle, so it starts where the smooth
// surface would be: Hanika, "Hacking the Shadow Terminator" (2021).
vec3 smooth_lift(Facet facet, mat3 normals, vec3 weights) {
    vec3 from_corner = weights.y * facet.edge1 + weights.z * facet.edge2;
    vec3 below = vec3(
        dot(from_corner, normals[0]), dot(from_corner - facet.edge1, normals[1]), dot(from_corner - facet.edge2, normals[2]));
    return normals * (weights * max(-below, 0.0));
}

void set_tangent_space(Facet facet, vec3 weights, mat3x4 uvs) {
    vec4 tangent = vertex_vectors(facet, 2) * weights;
    tangent = vec4(facet.to_world * tangent.xyz, tangent.w * sign(determinant(facet.to_world)));
    here.tangent_space = space_of_tangent(here.front, tangent);
    int slot = here.material.turned_normal_slot;
    if (slot >= 0) {
        bool filled = slot < 8;
        mat2 steps = filled && material_vector(18 + 2 * slot).w > 0.5
            ? mat2(uvs[1].zw - uvs[0].zw, uvs[2].zw - uvs[0].zw)
            : mat2(uvs[1].xy - uvs[0].xy, uvs[2].xy - uvs[0].xy);
        vec2 tiling = material_vector(16).xy;
        mat2 turn = filled ? transpose(mat2(material_vector(18 + 2 * slot).xy, material_vector(19 + 2 * slot).xy)) : mat2(1.0);
        here.tangent_space =
            space_of_steps(here.front, facet.edge1, facet.edge2, turn * (steps[0] * tiling), turn * (steps[1] * tiling));
    }
    here.tangent_space[0] = tangent.xyz == vec3(0.0) ? vec3(0.0) : here.tangent_space[0];
}

void move_to(Hit hit, Ray ray) {
    Facet facet = facet_of(hit.instance, hit.triangle);
    vec3 weights = vec3(1.0 - hit.weights.x - hit.weights.y, hit.weights);
    v_material = hit.surface >> 2;
    ivec4 material = texelFetch(u_ray_materials, 9 * v_material);
    here.material = RayMaterial(material.x, material.y, material.z, intBitsToFloat(material.w));
    here.position = point_on(facet, hit.weights);
    here.to_eye = -ray.direction;
    here.face = dot(facet.normal, ray.direction) > 0.0 ? -facet.normal : facet.normal;
    // A shadow ray meets the back of a single-sided surface too, and must find the same holes there.
    here.side = (hit.surface & TWO_SIDED) != 0 ? dot(here.face, facet.normal) > 0.0 ? 1.0 : -1.0 : 1.0;
    here.clearance = clearance_of(facet);

    mat3x4 stored = vertex_vectors(facet, 0);
    mat3 normals = facet.normals_to_world * mat3(stored);
    normals = mat3(unit(normals[0]), unit(normals[1]), unit(normals[2]));
    here.front = normals * weights == vec3(0.0) ? facet.normal : unit(normals * weights);
    here.lifted = here.position + here.face * (here.clearance + max(dot(smooth_lift(facet, here.side * normals, weights), here.face), 0.0));
    here.color = stored[0].w > 0.0 ? vertex_vectors(facet, 3) * weights : vec4(1.0);
    mat3x4 uvs = vertex_vectors(facet, 1);
    v_uv0 = (uvs * weights).xy;
    v_uv1 = (uvs * weights).zw;
    set_tangent_space(facet, weights, uvs);
}

// Drivers inline every call, so a program calls this in one place.
Surface evaluate_here() {
    SurfaceSamples samples = material_samples();
    int slots = here.material.filled_slots;
    do {
        int lowest = slots & -slots;
        int slot = max((floatBitsToInt(float(lowest)) >> 23) - 127, 0);
        if (slots != 0) {
            vec4 texel = read_atlas(slot, material_uv(slot), false);
            for (int i = 0; i < 8; i++) {
                samples.values[i] = i == slot ? texel : samples.values[i];
            }
        }
        slots -= lowest;
    } while (slots != 0);
    SurfaceInput point = SurfaceInput(material_uv0(), here.position, here.side * here.front, here.color);
    return tamed(evaluate_any(here.material.evaluator, point, samples));
}
