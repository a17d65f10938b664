// Hand-made bricks in a running bond, with no texture at all. It depends on the UVs alone, so it follows the alignment
// of a face, and repeats from one tile to the next.

// Four random numbers from 0 to 1.
fn scramble(seeds: vec4u) -> vec4f {
    var bits = seeds * 0x9e3779b1u;
    bits = (bits ^ (bits >> vec4(15u))) * 0x85ebca6bu;
    return vec4f(bits >> vec4(16u)) / 65535.0;
}

// Smooth noise from 0 to 1 in x, and its slope in y and z. It has `bumps` bumps along a tile: a power of two.
fn noise(uv: vec2f, bumps: u32) -> vec3f {
    let point = uv * f32(bumps);
    let cell = vec2u(vec2i(floor(point)));
    let columns = (cell.x + vec4(0u, 1u, 0u, 1u)) & vec4(bumps - 1u);
    let rows = (cell.y + vec4(0u, 0u, 1u, 1u)) & vec4(bumps - 1u);
    let corners = scramble(columns + 1021u * rows + bumps);
    let within = fract(point);
    let blend = within * within * (3.0 - 2.0 * within);
    let across = mix(corners.xz, corners.yw, blend.x);
    let down = mix(corners.xy, corners.zw, blend.y);
    let slope = 6.0 * within * (1.0 - within) * vec2(down.y - down.x, across.y - across.x);
    return vec3(mix(across.x, across.y, blend.y), slope);
}

struct Brick {
    // Four random numbers of its own.
    traits: vec4f,
    // From its middle, and to its nearest edges, in courses.
    offset: vec2f,
    to_edge: vec2f,
}

fn brick_at(uv: vec2f, count: vec2f) -> Brick {
    let course = floor(uv.y * count.y);
    let point = uv * count + vec2(0.5 * course, 0.0);
    let place = vec2u(fract((vec2(floor(point.x) - 0.5 * course, course) + 0.25) / count) * count * 2.0);
    let size = vec2(count.y / count.x, 1.0);
    let offset = (fract(point) - 0.5) * size;
    return Brick(scramble(4u * (place.x + 613u * place.y) + vec4(1u, 2u, 3u, 4u)), offset, 0.5 * size - abs(offset));
}

fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {
    let brick = brick_at(input.uv0, max(round(params.lanes[3].xy), vec2(1.0)));
    let joint = params.lanes[4].x;
    let wear = params.lanes[5].x;
    let blotches = noise(input.uv0, 32u);
    let grit = noise(input.uv0, 128u);

    // How far inside the brick the point is. Wear chips the edges and rounds the corners.
    const BEVEL = 0.14;
    let rim = max(0.5 * joint + BEVEL - brick.to_edge, vec2(0.0));
    let inside = BEVEL - length(rim) - wear * (0.16 * blotches.x * brick.traits.w + 0.05 * grit.x - 0.04);
    let is_brick = smoothstep(-0.015, 0.015, inside);

    // The kiln scorches a few bricks, most at their ends, and leaves some others pale.
    let scorch = saturate(pow(brick.traits.x, 3.0) + 0.25 * abs(brick.offset.x) * brick.traits.z + 0.3 * (blotches.x - 0.5));
    let clay = params.lanes[0].rgb * mix(vec3(0.8, 0.7, 0.7), vec3(1.3, 1.7, 1.6), brick.traits.y * brick.traits.y);
    let fired = mix(clay, params.lanes[1].rgb, scorch) * (0.82 + 0.36 * grit.x);
    let mortar = params.lanes[2].rgb * (0.7 + 0.4 * grit.x) * (1.0 - 0.45 * smoothstep(-0.05, 0.0, inside));

    // The bevel leans outwards, and no brick is laid quite flat. V runs down the wall, and the normal's y points up it.
    let lean = is_brick * (sign(brick.offset) * rim * (0.9 / BEVEL) + 0.16 * (brick.traits.zw - 0.5))
        - wear * (0.25 * blotches.yz + 0.3 * grit.yz);

    var surface = surface_default();
    surface.base_color = vec4(mix(mortar, fired, is_brick), 1.0);
    surface.normal_ts = vec3(lean.x, -lean.y, 1.0);
    surface.perceptual_roughness = mix(1.0, 0.9 - 0.35 * scorch, is_brick);
    surface.occlusion = mix(0.55, 1.0, smoothstep(-0.02, 0.08, inside));
    return surface;
}
