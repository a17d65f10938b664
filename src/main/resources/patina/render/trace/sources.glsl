// Chooses a light, and a glowing triangle or a patch of the sky, for a surface to send rays to.

// Laid out by RayLights.java.
uniform samplerBuffer u_ray_lights;
uniform isamplerBuffer u_light_cells;
// Laid out by Emitters.java: a running sum of chances out of 2^31, an instance and a triangle. The sky's patches come
// first, with their chance for each steradian in w. A triangle has there the power of all triangles over their share of
// the chances, negated if it glows on both sides.
uniform isamplerBuffer u_emitters;
uniform ivec4 u_emitter_counts;    // all entries; the sky's columns; its rows

const int LIGHT_CELLS = 16;
// Of more lights than this in one cell, each sample looks at a share.
const int MOST_LIGHTS = 16;
const float FAR = 1e30;

// What the lights give a surface: all those without shadows, and one of the rest in the place of them all.
struct Lit {
    vec3 unshadowed;
    vec3 if_unblocked;
    Ray ray;
};

Lit light_on(Shading shading) {
    vec4 grid = texelFetch(u_ray_lights, 0);
    vec3 in_grid = (here.position - grid.xyz) * texelFetch(u_ray_lights, 1).xyz;
    ivec3 cell = ivec3(clamp(in_grid, 0.0, float(LIGHT_CELLS - 1)));
    ivec2 list = texelFetch(u_light_cells, (cell.z * LIGHT_CELLS + cell.y) * LIGHT_CELLS + cell.x).xy;
    int suns = int(grid.w);
    int looked_at = min(list.y, MOST_LIGHTS);
    float stride = float(list.y) / float(max(looked_at, 1));
    float shift = random();
    Lit lit = Lit(vec3(0.0), vec3(0.0), Ray(here.lifted, here.face, 0.0));
    float total = 0.0;
    int i = -suns;
    do {
        bool sun = i < 0;
        int listed = min(int((float(max(i, 0)) + shift) * stride), max(list.y - 1, 0));
        int light = 2 + 3 * (sun ? i + suns : texelFetch(u_light_cells, list.x + listed).x);
        vec4 place = texelFetch(u_ray_lights, light);
        vec4 power = texelFetch(u_ray_lights, light + 1);
        vec3 towards;
        float falloff = stride * light_falloff(place.xyz - here.position, place.w, texelFetch(u_ray_lights, light + 2), towards);
        vec3 given = i < looked_at ? power.rgb * (sun ? 1.0 : falloff) * reflected(shading, sun ? place.xyz : towards) : vec3(0.0);
        lit.unshadowed += given * (1.0 - power.w);
        // Each light takes the place of those before it by its share of the sum so far.
        float weight = luminance(given) * power.w;
        total += weight;
        if (weight > 0.0 && random() * total <= weight) {
            vec3 to_light = sun ? place.xyz : place.xyz - here.lifted;
            lit.if_unblocked = given / weight;
            lit.ray = Ray(here.lifted, unit(to_light), sun ? FAR : length(to_light) - 0.005);
        }
    } while (++i < looked_at);
    lit.if_unblocked *= total;
    return lit;
}

vec2 in_triangle(vec2 choice) {
    return choice.x + choice.y > 1.0 ? 1.0 - choice : choice;
}

// The patches are of one size: rows of equal height, and columns of equal angle.
vec3 in_sky_patch(int index, vec2 within) {
    vec2 at = (vec2(index % u_emitter_counts.y, index / u_emitter_counts.y) + within) / vec2(u_emitter_counts.yz);
    return on_sphere(2.0 * at.y - 1.0, at.x).xzy;
}

float sky_density(vec3 direction) {
    vec2 at = vec2(fract(atan(direction.z, direction.x + 1e-20) / (2.0 * PI)), 0.5 * direction.y + 0.5);
    ivec2 cell = clamp(ivec2(at * vec2(u_emitter_counts.yz)), ivec2(0), max(u_emitter_counts.yz - 1, 0));
    return u_emitter_counts.y == 0 ? 0.0 : intBitsToFloat(texelFetch(u_emitters, cell.y * u_emitter_counts.y + cell.x).w);
}

struct Aim {
    ivec2 target;     // an instance and a triangle; negative for the sky
    float promise;    // about how much light the ray brings if nothing blocks it
};

Ray towards_emitter(vec3 origin, out Aim aim) {
    int chosen = int(random_bits() >> 1);
    int low = 0;
    int high = max(u_emitter_counts.x - 1, 0);
    do {
        int middle = (low + high) >> 1;
        bool above = texelFetch(u_emitters, middle).x <= chosen && middle < high;
        low = above ? middle + 1 : low;
        high = above ? high : middle;
    } while (low < high);
    ivec4 entry = texelFetch(u_emitters, low);
    aim = Aim(entry.yz, 1e15);
    vec2 within = random2();
    if (entry.y < 0) {
        return Ray(origin, in_sky_patch(low, within), FAR);
    }
    Facet facet = facet_of(entry.y, entry.z);
    vec3 offset = point_on(facet, in_triangle(within)) - origin;
    float power = intBitsToFloat(entry.w);
    float facing = -dot(facet.normal, unit(offset));
    aim.promise = (power < 0.0 ? abs(power * facing) : power * max(facing, 0.0)) / max(dot(offset, offset), 1e-12);
    return Ray(origin, unit(offset), 1.001 * length(offset));
}
