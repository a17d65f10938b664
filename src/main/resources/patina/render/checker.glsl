// What an unresolved material shows: magenta and black cubes of 25 cm. It glows, to be seen in the dark too.
Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    // The small shift keeps walls at round coordinates off the borders between cubes, where they would flicker.
    vec3 cube = floor(4.0 * point.world_position + 0.013);
    vec3 color = vec3(1.0, 0.0, 1.0) * mod(cube.x + cube.y + cube.z, 2.0);
    Surface surface = surface_default();
    surface.base_color = vec4(color, 1.0);
    surface.emissive = 0.3 * color;
    surface.perceptual_roughness = 1.0;
    surface.reflectance = 0.0;
    return surface;
}
