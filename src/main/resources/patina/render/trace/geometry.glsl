// Finds what a ray hits. RayGeometry.java, BoxTree.java and TriangleSoup.java describe the buffer.
uniform isamplerBuffer u_geometry;
// For each surface, four times its material's handle plus the two flags below.
uniform isamplerBuffer u_surfaces;
// In x, the link to the tree over the instances.
uniform ivec4 u_root;

const int TWO_SIDED = 1;
const int SEE_THROUGH = 2;

const int END = -2147483647 - 1;
const int LEAVE_INSTANCE = END + 1;

struct Ray {
    vec3 origin;
    vec3 direction;
    float reach;
};

struct Hit {
    float distance;
    int instance;    // its texel; negative for a miss
    int triangle;    // likewise
    int surface;     // as u_surfaces has it
    vec2 weights;    // of the second and third corner
};

const Hit NO_HIT = Hit(0.0, -1, -1, 0, vec2(0.0));

vec4 geometry_vector(int texel) {
    return intBitsToFloat(texelFetch(u_geometry, texel));
}

mat3x4 instance_from_world(int instance) {
    return mat3x4(geometry_vector(instance), geometry_vector(instance + 1), geometry_vector(instance + 2));
}

vec3 reciprocal(vec3 direction) {
    return 1.0 / mix(direction, vec3(1e-20), lessThan(abs(direction), vec3(1e-20)));
}

// How far along the ray the box begins; negative if the ray misses it. The far side is moved out by a few roundings:
// Ize, "Robust BVH Ray Traversal" (2013).
float entry_into(ivec4 low, ivec4 high, vec3 origin, vec3 per_step, float reach) {
    vec3 a = (intBitsToFloat(low.xyz) - origin) * per_step;
    vec3 b = (intBitsToFloat(high.xyz) - origin) * per_step;
    vec3 near = min(a, b);
    vec3 far = max(a, b);
    float entry = max(max(near.x, near.y), max(near.z, 0.0));
    return entry <= min(min(far.x, far.y), min(far.z, reach)) * 1.000001 ? entry : -1.0;
}

// The order of hits along a ray. Those at one distance have an order too, so that a hole in one shows the other.
bool precedes(Hit a, Hit b) {
    return a.distance < b.distance
        || a.distance == b.distance && (a.instance < b.instance || a.instance == b.instance && a.triangle < b.triangle);
}

// The first hit behind one that the ray has passed. A solid hit within the given distance ends the search, though a
// nearer one may exist.
Hit next_hit(Ray ray, Hit passed, bool both_sides, float blocks_within) {
    Hit best = Hit(ray.reach, -1, -1, 0, vec2(0.0));
    // Twice BoxTree.MAX_DEPTH, and the two marks.
    int stack[56];
    stack[0] = END;
    int top = 0;
    int link = u_root.x;
    int instance = -1;
    ivec4 block = ivec4(0);
    vec3 origin = ray.origin;
    vec3 direction = ray.direction;
    vec3 per_step = reciprocal(direction);
    // The loops test at their end: llvmpipe runs a whole round after a test that fails at the start.
    do {
        while (link >= 0) {
            int node = block.x + link;
            ivec4 first_low = texelFetch(u_geometry, node);
            ivec4 first_high = texelFetch(u_geometry, node + 1);
            float first = entry_into(first_low, first_high, origin, per_step, best.distance);
            float second = entry_into(
                texelFetch(u_geometry, node + 2), texelFetch(u_geometry, node + 3), origin, per_step, best.distance);
            bool second_nearer = first < 0.0 || second >= 0.0 && second < first;
            link = second_nearer ? first_high.w : first_low.w;
            if (min(first, second) >= 0.0) {
                stack[++top] = second_nearer ? first_low.w : first_high.w;
            } else if (max(first, second) < 0.0) {
                link = stack[top--];
            }
            if (link < 0) {
                break;
            }
        }
        if (link == END) {
            break;
        }
        int texel = block.x + (~link >> 3);
        int triangles = ~link & 7;
        if (link == LEAVE_INSTANCE) {
            block.x = 0;
            origin = ray.origin;
            per_step = reciprocal(ray.direction);
            link = stack[top--];
        } else if (triangles == 0) {
            instance = texel;
            mat3x4 from_world = instance_from_world(instance);
            block = texelFetch(u_geometry, instance + 3);
            origin = vec4(ray.origin, 1.0) * from_world;
            direction = vec4(ray.direction, 0.0) * from_world;
            per_step = reciprocal(direction);
            stack[++top] = LEAVE_INSTANCE;
            link = block.y;
        } else {
            link = stack[top--];
            do {
                // Moeller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection" (1997). Triangles overlap by
                // a hair, so that no ray slips between two.
                vec3 corner = geometry_vector(texel).xyz;
                vec3 edge1 = geometry_vector(texel + 1).xyz - corner;
                vec3 edge2 = geometry_vector(texel + 2).xyz - corner;
                vec3 across = cross(direction, edge2);
                vec3 along = cross(origin - corner, edge1);
                float facing = dot(edge1, across);
                vec3 found = vec3(dot(origin - corner, across), dot(direction, along), dot(edge2, along)) / facing;
                Hit candidate = Hit(found.z, instance, texel, 0, found.xy);
                if (facing != 0.0 && min(found.x, found.y) >= -1e-5 && found.x + found.y <= 1.00001
                        && precedes(passed, candidate) && precedes(candidate, best)) {
                    candidate.surface = texelFetch(u_surfaces, block.z + texelFetch(u_geometry, texel + 3).x).x;
                    if (facing > 0.0 || both_sides || (candidate.surface & TWO_SIDED) != 0) {
                        best = candidate;
                        link = found.z < blocks_within && (candidate.surface & SEE_THROUGH) == 0 ? END : link;
                    }
                }
                texel += 4;
            } while (--triangles > 0 && link != END);
        }
    } while (link != END);
    return best;
}

// A triangle's first corner and the edges from it, in the world, and the normal of its front.
struct Facet {
    vec3 corner;
    vec3 edge1;
    vec3 edge2;
    vec3 normal;
    mat3 normals_to_world;
    mat3 to_world;
    ivec3 vertices;    // their texels
};

Facet facet_of(int instance, int triangle) {
    mat3x4 from_world = instance_from_world(instance);
    ivec4 a = texelFetch(u_geometry, triangle);
    ivec4 b = texelFetch(u_geometry, triangle + 1);
    ivec4 c = texelFetch(u_geometry, triangle + 2);
    vec3 corner = intBitsToFloat(a.xyz);
    vec3 edge1 = intBitsToFloat(b.xyz) - corner;
    vec3 edge2 = intBitsToFloat(c.xyz) - corner;
    Facet facet;
    facet.normals_to_world = mat3(from_world);
    facet.to_world = inverse(transpose(facet.normals_to_world));
    facet.corner = facet.to_world * (corner - vec3(from_world[0].w, from_world[1].w, from_world[2].w));
    facet.edge1 = facet.to_world * edge1;
    facet.edge2 = facet.to_world * edge2;
    facet.normal = unit(facet.normals_to_world * cross(unit(edge1), unit(edge2)));
    facet.vertices = texelFetch(u_geometry, instance + 3).x + ivec3(a.w, b.w, c.w);
    return facet;
}

vec3 point_on(Facet facet, vec2 weights) {
    return facet.corner + weights.x * facet.edge1 + weights.y * facet.edge2;
}

// How far off a surface a ray starts, so that rounding cannot put it behind.
float clearance_of(Facet facet) {
    vec3 size = abs(facet.corner) + abs(facet.edge1) + abs(facet.edge2);
    return 1e-5 + 2e-6 * max(size.x, max(size.y, size.z));
}
