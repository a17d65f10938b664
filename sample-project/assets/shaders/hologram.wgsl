// A projection made of scan lines, which breaks into specks towards the ground. It is unlit, and its alpha cuts the
// gaps, so its material must be Cutout. The sun's shadow has the same gaps.

// A random number from 0 to 1 for each cell.
fn speckle(cell: vec3f) -> f32 {
    var bits = dot(vec3u(vec3i(floor(cell))), vec3(1u, 157u, 24851u)) * 0x9e3779b1u;
    bits = (bits ^ (bits >> 15u)) * 0x85ebca6bu;
    return f32(bits >> 16u) / 65535.0;
}

fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {
    let glow = params.lanes[0].rgb;
    let highlight = params.lanes[1].rgb;
    let brightness = params.lanes[2].x;
    let point = input.world_position * params.lanes[3].x;
    let line_width = params.lanes[4].x;
    let formed = saturate(abs(input.world_position.y) / max(params.lanes[5].x, 0.001));

    let on_line = fract(point.y) < line_width;
    let speck = speckle(point);
    let shown = on_line && speck < 1.15 * formed;

    // With no light on it, only its own shading shows the form: bright on top and along two sides, dim between.
    let normal = input.world_normal;
    let form = pow(abs(dot(normal, vec3(0.8, 0.0, -0.6))), 3.0) + 0.7 * pow(saturate(normal.y), 2.0);
    let flare = step(0.86, speckle(vec3(0.0, point.y, 0.0))) + saturate(1.0 - 4.0 * (1.15 * formed - speck));
    let color = mix(glow * (0.3 + form), highlight, saturate(0.55 * form * form + 0.5 * flare));

    var surface = surface_default();
    surface.model = SURFACE_MODEL_UNLIT;
    surface.base_color = vec4(brightness * color, select(0.0, 1.0, shown));
    return surface;
}
