// Follows one path from the eye. The fragment and the compute program differ only in where they add it up.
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

// The picture's width and height, the sample's number, and one of the three values below.
uniform ivec4 u_film;

const int SKY_BEHIND = 0;
const int NOTHING_BEHIND = 1;
// Each pixel looks straight at the triangle of one entry of u_emitters, to learn how brightly its material glows.
const int SURVEY = 2;

const int MOST_BOUNCES = 16;
// Those that pass a hole count too.
const int MOST_RAYS = 160;
// Light that has bounced adds no more than this to a sample, in units of white, which keeps rare bright paths from
// standing out as dots.
const float BRIGHTEST_BOUNCE = 24.0;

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

vec3 held_down(vec3 radiance, int surfaces_met) {
    float brightness = sky.zenith.w * luminance(radiance);
    return surfaces_met > 1 && brightness > BRIGHTEST_BOUNCE ? radiance * (BRIGHTEST_BOUNCE / brightness) : radiance;
}

Shading shading_here(Surface surface) {
    vec3 normal = is_faceted(surface) ? here.face : input_normal(surface.normal_ts);
    // A mapped normal may face away from the eye, and no lobe could be sampled round that.
    return shading_of(surface, unit(normal + max(1e-3 - dot(normal, here.to_eye), 0.0) * here.to_eye), here.to_eye);
}

// One loop serves every kind of ray, so that the tree is walked and a material is evaluated in one place each.
Sample trace_path(ivec2 pixel) {
    uint pixel_seed = scrambled(uint(pixel.x) + scrambled(uint(pixel.y)));
    random_state = scrambled(pixel_seed + scrambled(uint(u_film.z)));
    Ray first = from_eye(pixel, u_film.z == 0 ? vec2(0.5) : spread(pixel_seed, u_film.z, PIXEL_STEPS));
    Errand errand = Errand(first, vec3(1.0), 1.0);
    Errand to_emitter = errand;
    Errand onwards = errand;
    ivec2 emitter = ivec2(-1);
    int kind = ONWARDS;
    bool could_be_aimed = false;
    int surfaces_met = 0;
    Hit passed = NO_HIT;
    float coverage_needed = spread(pixel_seed, u_film.z, COVERAGE_STEPS).x;
    Sample result = Sample(vec4(0.0), vec4(0.0), vec4(0.0));
    vec3 sum = vec3(0.0);
    int rays = 0;
    do {
        Hit hit = next_hit(errand.ray, passed, kind == TO_LIGHT);
        bool found = hit.instance >= 0;
        bool counts = kind == ONWARDS || kind == TO_EMITTER && ivec2(hit.instance, hit.triangle) == emitter;
        Surface surface = surface_default();
        if (found && (counts || (hit.surface & SEE_THROUGH) != 0)) {
            move_to(hit, errand.ray);
            surface = evaluate_here();
            float coverage = coverage_of(surface.base_color.a, material_vector(17));
            if (coverage <= coverage_needed) {
                coverage_needed = min((coverage_needed - coverage) / (1.0 - coverage), 0.999999);
                passed = hit;
                continue;
            }
        }

        bool unlit = surface.model == SURFACE_MODEL_UNLIT;
        vec3 emitted = vec3(0.0);
        if (kind == TO_LIGHT) {
            sum += found ? vec3(0.0) : held_down(errand.weight, surfaces_met);
        } else if (counts) {
            float aimed;
            if (found) {
                emitted = surface.emissive + (unlit ? surface.base_color.rgb : vec3(0.0));
                aimed = here.material.glow_density * hit.distance * hit.distance / max(dot(here.face, here.to_eye), 1e-6);
            } else {
                emitted = surfaces_met > 0 || u_film.w == SKY_BEHIND ? sky_towards(errand.ray.direction) : vec3(0.0);
                aimed = sky_density(errand.ray.direction);
            }
            aimed = could_be_aimed || kind == TO_EMITTER ? aimed : 0.0;
            sum += held_down(errand.weight * emitted / (errand.density + aimed), surfaces_met);
        }

        Errand to_light = Errand(errand.ray, vec3(0.0), 1.0);
        if (kind == ONWARDS) {
            Shading shading = shading_here(surface);
            if (surfaces_met == 0) {
                result.light.a = float(found || u_film.w == SKY_BEHIND);
                result.guide.rgb = emitted + (found && !unlit ? shading.diffuse + shading.specular_albedo : vec3(0.0));
                result.shape = found ? vec4(shading.normal, hit.distance) : vec4(0.0);
            }
            if (!found || unlit || u_film.w == SURVEY || surfaces_met == MOST_BOUNCES) {
                break;
            }
            surfaces_met++;
            vec3 carried = errand.weight / errand.density;
            Lit lit = light_on(shading);
            sum += held_down(carried * lit.unshadowed, surfaces_met);
            to_light = Errand(lit.ray, carried * lit.if_unblocked, 1.0);

            shading = for_surroundings(shading);
            carried *= surface.occlusion;
            vec3 origin = here.position + here.clearance * here.face;
            to_emitter.weight = vec3(0.0);
            if (u_emitter_counts.x > 0) {
                Ray ray = towards_emitter(origin, emitter);
                vec3 weight = dot(ray.direction, here.face) > 0.0 ? carried * reflected(shading, ray.direction) : vec3(0.0);
                to_emitter = Errand(ray, weight, scatter_density(shading, ray.direction));
            }

            vec3 direction = unit(scattered(shading, surfaces_met == 1 ? spread(pixel_seed, u_film.z, BOUNCE_STEPS) : random2()));
            onwards = Errand(Ray(origin, direction, FAR), carried * reflected(shading, direction), max(scatter_density(shading, direction), 1e-12));
            // A direction that a leaning normal sends into the surface is folded back out, so that its light is not lost.
            could_be_aimed = dot(direction, here.face) > 0.0;
            onwards.ray.direction = could_be_aimed ? direction : reflect(direction, here.face);
            // Russian roulette: a faint path ends, or goes on for those that ended.
            float brightest = max(onwards.weight.r, max(onwards.weight.g, onwards.weight.b)) / onwards.density;
            float survival = surfaces_met == 1 ? 1.0 : min(brightest, 1.0);
            onwards.weight = random() < survival ? onwards.weight / survival : vec3(0.0);
        }

        if (to_light.weight != vec3(0.0)) {
            kind = TO_LIGHT;
            errand = to_light;
        } else if (kind != TO_EMITTER && to_emitter.weight != vec3(0.0)) {
            kind = TO_EMITTER;
            errand = to_emitter;
        } else {
            kind = ONWARDS;
            errand = onwards;
        }
        passed = NO_HIT;
        coverage_needed = random();
    } while (++rays < MOST_RAYS && errand.weight != vec3(0.0));

    // Fog lies between the eye and what it sees, as in the raster. It does not scatter light.
    if (u_film.w != SURVEY && result.light.a > 0.0) {
        bool sees_sky = result.shape.w == 0.0;
        sum = sees_sky ? hazed(sum, first.direction) : fogged(sum, result.shape.w);
        result.guide.rgb = sees_sky ? sum : fogged(result.guide.rgb, result.shape.w);
    }
    result.light.rgb = tamed(vec4(sum, 0.0), 0.0, 65504.0, vec4(0.0)).rgb;
    result.guide.a = luminance(result.light.rgb) * luminance(result.light.rgb);
    return result;
}
