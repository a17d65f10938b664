// Follows paths from the eye. The fragment and the compute program differ only in where they add them up.
#define EVALUATOR
#define UV_TRANSFORMS
#include "camera.glsl"
#include "abi.glsl"
#include "space.glsl"
#include "brdf.glsl"
#include "trace/surroundings.glsl"
#include "fog.glsl"
#include "falloff.glsl"
#include "trace/luminance.glsl"
#include "trace/random.glsl"
#include "trace/geometry.glsl"
#include "trace/point.glsl"
#include "trace/scatter.glsl"
#include "trace/sources.glsl"

// The picture's width and height, the first sample's number, and one of the four values below.
uniform ivec4 u_film;
// In x, how many paths to follow for each pixel.
uniform ivec4 u_paths;

const int SKY_BEHIND = 0;
const int NOTHING_BEHIND = 1;
// Each pixel looks straight at the triangle of one entry of u_emitters, to learn how brightly its material glows.
const int SURVEY = 2;
// In the place of its light, a path gives the number of its rays.
const int RAY_COUNT = 3;

const int MOST_BOUNCES = 16;
// Those that pass a hole count too.
const int MOST_RAYS = 160;
// Light that has bounced adds no more than this to a sample, in units of white, which keeps rare bright paths from
// standing out as dots.
const float BRIGHTEST_BOUNCE = 24.0;
const float SPARED_BELOW = 0.5;
const vec3 UP = vec3(0.0, 1.0, 0.0);

const int TO_LIGHT = 0;
const int TO_EMITTER = 1;
const int ONWARDS = 2;

struct Sample {
    vec4 light;    // premultiplied radiance, and coverage
    vec4 guide;    // the colour of what the eye sees, and the square of the radiance's luminance
    vec4 shape;    // its normal and its distance; zero for the sky
};

// A ray that waits its turn. What it finds counts by weight / (density + the density of being aimed at as an emitter):
// the balance heuristic of Veach and Guibas, "Optimally Combining Sampling Techniques" (1995).
struct Errand {
    Ray ray;
    vec3 weight;
    float density;
};

Ray from_eye(ivec2 pixel, vec2 within) {
    if (u_film.w == SURVEY) {
        ivec2 target = texelFetch(u_emitters, pixel.y * u_film.x + pixel.x).yz;
        Facet facet = facet_of(target.x, target.y);
        float gap = 4.0 * clearance_of(facet);
        return Ray(point_on(facet, in_triangle(random2())) + gap * facet.normal, -facet.normal, 2.0 * gap);
    }
    vec2 clip = 2.0 * (vec2(pixel) + within) / vec2(u_film.xy) - 1.0;
    vec3 across = clip.x * camera.right.w * camera.right.xyz + clip.y * camera.up.w * camera.up.xyz;
    return camera.forward.w > 0.0
        ? Ray(camera.position.xyz + across, camera.forward.xyz, FAR)
        : Ray(camera.position.xyz, unit(camera.forward.xyz + across), FAR);
}

// Russian roulette: a ray is dropped, or goes on for those that were.
vec3 roulette(vec3 weight, float chance) {
    return random() < chance ? weight / min(chance, 1.0) : vec3(0.0);
}

// The path that is being followed.
struct Path {
    int index;               // the sample's number
    int kind;                // of the errand
    Errand errand;
    Errand to_emitter;
    Errand onwards;
    Aim aim;
    bool could_be_aimed;     // whether a ray to an emitter might have gone where the onward one goes
    Hit passed;
    float coverage_needed;   // what a surface must exceed to stop the errand's ray
    int surfaces_met;
    int rays;
    vec3 sum;
};

Path path;
Sample total;
uint pixel_seed;

void begin_path(ivec2 pixel) {
    random_state = scrambled(pixel_seed + scrambled(uint(path.index)));
    Ray ray = from_eye(pixel, path.index == 0 ? vec2(0.5) : spread(pixel_seed, path.index, PIXEL_STEPS));
    Errand none = Errand(ray, vec3(0.0), 1.0);
    float coverage = spread(pixel_seed, path.index, COVERAGE_STEPS).x;
    path = Path(path.index, ONWARDS, Errand(ray, vec3(1.0), 1.0), none, none, Aim(ivec2(-1), 0.0), false, NO_HIT, coverage, 0, 0, vec3(0.0));
}

void add_light(vec3 radiance) {
    float brightness = sky.zenith.w * luminance(radiance);
    path.sum += path.surfaces_met > 1 && brightness > BRIGHTEST_BOUNCE ? radiance * (BRIGHTEST_BOUNCE / brightness) : radiance;
}

// Notes what the eye sees. Fog lies between the two, as in the raster, and does not scatter light.
void see_first(Hit hit, vec3 color, vec3 normal) {
    bool found = hit.instance >= 0;
    if (!found && u_film.w != SKY_BEHIND) {
        path.errand.weight = vec3(0.0);
        return;
    }
    vec3 direction = path.errand.ray.direction;
    path.sum = found ? fogged(vec3(0.0), hit.distance) : hazed(vec3(0.0), direction);
    path.errand.weight = (found ? fogged(vec3(1.0), hit.distance) : hazed(vec3(1.0), direction)) - path.sum;
    total.light.a += 1.0;
    total.guide.rgb += path.sum + path.errand.weight * color;
    total.shape += found ? vec4(normal, hit.distance) : vec4(0.0);
}

// Lights the surface that a path has come to, and readies the three rays that leave it.
Errand scatter_from(Shading shading, float occlusion) {
    path.surfaces_met++;
    vec3 carried = path.errand.weight / path.errand.density;
    Lit lit = light_on(shading);
    add_light(carried * lit.unshadowed);
    Errand to_light = Errand(lit.ray, carried * lit.if_unblocked, 1.0);

    shading = for_surroundings(shading);
    carried *= occlusion;
    vec3 origin = here.position + here.clearance * here.face;
    if (u_emitter_counts.x > 0) {
        Ray ray = towards_emitter(origin, path.aim);
        vec3 weight = dot(ray.direction, here.face) > 0.0 ? carried * reflected(shading, ray.direction) : vec3(0.0);
        path.to_emitter = Errand(ray, weight, scatter_density(shading, ray.direction));
    }

    vec2 choice = path.surfaces_met == 1 ? spread(pixel_seed, path.index, BOUNCE_STEPS) : random2();
    vec3 direction = unit(scattered(shading, choice));
    vec3 weight = carried * reflected(shading, direction);
    float density = max(scatter_density(shading, direction), 1e-12);
    // A direction that a leaning normal sends into the surface is folded back out, so that its light is not lost.
    path.could_be_aimed = dot(direction, here.face) > 0.0;
    direction = path.could_be_aimed ? direction : reflect(direction, here.face);
    float brightest = max(weight.r, max(weight.g, weight.b)) / density;
    path.onwards = Errand(Ray(origin, direction, FAR), roulette(weight, path.surfaces_met == 1 ? 1.0 : brightest), density);
    return to_light;
}

void take_next_errand(Errand to_light) {
    if (to_light.weight != vec3(0.0)) {
        path.kind = TO_LIGHT;
        path.errand = to_light;
    } else {
        // A ray to an emitter is spared where it promises little beside the light that the path has already.
        float promised = luminance(path.to_emitter.weight) * path.aim.promise;
        vec3 weight = roulette(path.to_emitter.weight, promised / max(SPARED_BELOW * luminance(path.sum), 1e-20));
        path.kind = weight != vec3(0.0) ? TO_EMITTER : ONWARDS;
        path.errand = path.onwards;
        if (path.kind == TO_EMITTER) {
            path.errand = Errand(path.to_emitter.ray, weight, path.to_emitter.density);
        }
        path.to_emitter.weight = vec3(0.0);
    }
    path.passed = NO_HIT;
    path.coverage_needed = random();
}

// Takes in what the errand's ray has come to, and moves on to the next.
void arrive(Hit hit, Surface surface, bool counts) {
    bool found = hit.instance >= 0;
    bool unlit = surface.model == SURFACE_MODEL_UNLIT;
    Errand to_light = Errand(path.errand.ray, vec3(0.0), 1.0);
    if (path.kind == TO_LIGHT && !found) {
        add_light(path.errand.weight);
    }
    if (counts) {
        vec3 direction = path.errand.ray.direction;
        vec3 emitted = surface.emissive + (unlit ? surface.base_color.rgb : vec3(0.0));
        float aimed = here.material.glow_density * hit.distance * hit.distance / max(dot(here.face, here.to_eye), 1e-6);
        if (!found) {
            emitted = sky_towards(direction);
            aimed = sky_density(direction);
        }
        Shading shading = shading_of(surface, is_faceted(surface) ? here.face : input_normal(surface.normal_ts), here.to_eye);
        if (path.surfaces_met == 0) {
            see_first(hit, emitted + (found && !unlit ? shading.diffuse + shading.specular_albedo : vec3(0.0)), shading.normal);
            path.sum = u_film.w == SURVEY ? vec3(0.0) : path.sum;
        }
        add_light(path.errand.weight * emitted / (path.errand.density + (path.could_be_aimed || path.kind == TO_EMITTER ? aimed : 0.0)));
        if (path.kind == ONWARDS) {
            path.onwards.weight = vec3(0.0);
            if (found && !unlit && u_film.w != SURVEY && path.surfaces_met < MOST_BOUNCES) {
                to_light = scatter_from(shading, surface.occlusion);
            }
        }
    }
    take_next_errand(to_light);
}

// One loop serves every kind of ray, so that the tree is walked and a material is evaluated in one place each. A path
// that ends makes way for the next at once, so that it does not idle beside the long paths of its neighbours.
Sample trace_paths(ivec2 pixel) {
    pixel_seed = scrambled(uint(pixel.x) + scrambled(uint(pixel.y)));
    total = Sample(vec4(0.0), vec4(0.0), vec4(0.0));
    here = Point(RayMaterial(0, 0, -1, 0.0), vec3(0.0), UP, 1.0, UP, mat3(0.0), UP, vec3(0.0), 0.0, vec4(1.0));
    path.index = u_film.z;
    path.rays = 0;
    do {
        if (path.rays == 0) {
            begin_path(pixel);
        }
        // Whatever lies before an emitter blocks it, and need not be the nearest thing.
        float blocks_within = path.kind == ONWARDS ? 0.0 : path.errand.ray.reach * (path.kind == TO_LIGHT ? 1.0 : 0.998);
        Hit hit = next_hit(path.errand.ray, path.passed, path.kind == TO_LIGHT, blocks_within);
        bool counts = path.kind == ONWARDS || path.kind == TO_EMITTER && ivec2(hit.instance, hit.triangle) == path.aim.target;
        Surface surface = surface_default();
        float coverage = 1.0;
        if (hit.instance >= 0 && (counts || (hit.surface & SEE_THROUGH) != 0)) {
            move_to(hit, path.errand.ray);
            surface = evaluate_here();
            coverage = coverage_of(surface.base_color.a, material_vector(17));
        }
        if (coverage > path.coverage_needed) {
            arrive(hit, surface, counts);
        } else {
            path.coverage_needed = min((path.coverage_needed - coverage) / (1.0 - coverage), 0.999999);
            path.passed = hit;
        }
        if (++path.rays == MOST_RAYS || path.errand.weight == vec3(0.0)) {
            vec3 light = tamed(vec4(path.sum, 0.0), 0.0, 65504.0, vec4(0.0)).rgb;
            total.light.rgb += u_film.w == RAY_COUNT ? vec3(path.rays) : light;
            total.guide.a += luminance(light) * luminance(light);
            path.index++;
            path.rays = 0;
        }
    } while (path.index < u_film.z + u_paths.x);
    return total;
}
