diagnostic(off, derivative_uniformity);
alias Tint = vec3<f32>;
struct Pair { @align(16) a: f32, b: array<vec2i, 2> }
const STEPS = 3u << 1;
const TURN = mat2x2f(0, 1, -1, 0);
const_assert STEPS > 2 && !false;

fn bump(p: ptr<function, Pair>, by: i32) { (*p).b[by % 2].x += by; }

@must_use fn wave(x: f32) -> f32 {
    var sum = 0.0;
    for (var i = 0u; i < STEPS; i++) { sum += sin(x * f32(i)) / 0x1p2; }
    loop { sum *= 0.5; if sum < 1 { break; } else { continue; } continuing { break if sum < 0.1; } }
    while sum > 2 { sum -= 1; }
    switch i32(sum) { case 0, 1: { return modf(sum).fract; } default { _ = frexp(1.5); } }
    return select(sum, bitcast<f32>(pack4x8unorm(vec4(0.5))), x > 0);
}

fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {
    var surface = surface_default();
    var pair = Pair(1, array(vec2(1), vec2(2, 3)));
    bump(&pair, clamp(extractBits(7, 1, 2), 0, 9));
    let turned = TURN * params.lanes[1].xy; /* nested /* comment */ */
    let tint = mix(Tint(turned, pair.a), samples.values[0].rgb, smoothstep(0.0, 1.0, wave(2.0)));
    surface.base_color = vec4f(tint, 1) * params.lanes[0];
    return surface;
}
