// Moss on whatever faces the sky or stands near the damp ground. It is laid out in world space, so it runs on from one
// stone to the next, and turning a stone moves the moss to its new top.

// Four random numbers from 0 to 1.
fn scramble(seeds: vec4u) -> vec4f {
    var bits = seeds * 0x9e3779b1u;
    bits = (bits ^ (bits >> vec4(15u))) * 0x85ebca6bu;
    return vec4f(bits >> vec4(16u)) / 65535.0;
}

// Smooth, from 0 to 1, with about one bump in each unit cube.
fn noise(point: vec3f) -> f32 {
    let cell = vec3u(vec3i(floor(point)));
    let blend = smoothstep(vec3(0.0), vec3(1.0), fract(point));
    let near = cell.x + 157u * cell.y + 24851u * cell.z + vec4(0u, 1u, 157u, 158u);
    let square = mix(scramble(near), scramble(near + 24851u), blend.z);
    let edge = mix(square.xy, square.zw, blend.y);
    return mix(edge.x, edge.y, blend.x);
}

fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {
    let deep_moss = params.lanes[0].rgb;
    let moss_tips = params.lanes[1].rgb;
    let coverage = params.lanes[2].x;
    let point = input.world_position * params.lanes[3].x;
    let damp_height = max(params.lanes[4].x, 0.001);
    let stone = samples.values[0].rgb;
    let stone_normal = 2.0 * samples.values[1].xyz - 1.0;
    let crevice = 1.0 - samples.values[2].r;

    let patches = noise(point);
    let clumps = noise(3.7 * point + 5.0);
    let tufts = noise(17.0 * point + 11.0);
    let damp = 1.0 - saturate(input.world_position.y / damp_height);
    let growth = 0.5 * input.world_normal.y + 0.3 * damp + 0.5 * crevice
        + 0.8 * patches + 0.35 * clumps + 0.15 * tufts + 2.0 * coverage - 1.9;
    let moss = smoothstep(0.0, 0.06, growth);

    // The stone is wet and stained around each patch, and the moss is palest where it is thickest.
    let stain = smoothstep(-0.3, 0.02, growth);
    let bare = stone * mix(vec3(0.8), vec3(0.3, 0.33, 0.2), stain);
    let tips = saturate(0.9 * growth + 0.7 * tufts * clumps);

    var surface = surface_default();
    surface.base_color = vec4(mix(bare, mix(deep_moss, moss_tips, tips), moss), 1.0);
    surface.normal_ts = mix(stone_normal, vec3(tufts - 0.5, clumps - 0.5, 0.8), moss);
    surface.perceptual_roughness = mix(samples.values[2].g * (1.0 - 0.3 * stain), 1.0, moss);
    surface.reflectance = mix(0.5, 0.15, moss);
    surface.occlusion = mix(1.0 - crevice, 0.6 + 0.4 * tips, moss);
    return surface;
}
