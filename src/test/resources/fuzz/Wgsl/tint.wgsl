// The smallest useful evaluator: a texture times a colour.
// surface_tint.ron lists the parameters and textures. Their order there gives their lane and sample here.
fn evaluate(input: SurfaceInput, params: SurfaceParams, samples: SurfaceSamples) -> Surface {
    let tint = params.lanes[0];
    let roughness = params.lanes[1].x;

    var surface = surface_default();
    surface.base_color = samples.values[0] * tint;
    surface.perceptual_roughness = roughness;
    return surface;
}
