// Chooses where a path goes on from a surface, and weighs the light that comes from there.

// Over the cosine of the view and the perceptual roughness: the GGX lobe's true integral, as weights of f0 and f90.
uniform sampler2D u_lobe;

// The raster gives the surroundings' light to the specular lobe by its albedo, and to the diffuse one what is left.
// This makes reflected() add up to the same, so that no bounce gains light and a white surface loses none.
Shading for_surroundings(Shading shading) {
    // A mapped normal may face away from the eye, and no lobe could be sampled round that.
    shading.normal = unit(shading.normal + max(1e-4 - dot(shading.normal, shading.to_eye), 0.0) * shading.to_eye);
    float side = float(textureSize(u_lobe, 0).x);
    vec2 at = (vec2(sqrt(shading.n_dot_v), shading.perceptual_roughness) * (side - 1.0) + 0.5) / side;
    vec2 integral = textureLod(u_lobe, at, 0.0).xy;
    vec3 albedo = min(shading.specular_albedo, 1.0);
    shading.energy_gain = albedo / max(shading.f0 * integral.x + shading.f90 * integral.y, 1e-6);
    shading.diffuse = min(shading.diffuse, 1.0) * (1.0 - albedo);
    // A classic model's highlight is of lights alone.
    shading.highlight.rgb = vec3(0.0);
    return shading;
}

// A very rough lobe is nearer to the cosine than to its microfacets, half of which mirror into the surface.
float specular_share(Shading shading) {
    float specular = luminance(shading.specular_albedo);
    return specular < 1e-4 ? 0.0 : max(specular / (specular + luminance(shading.diffuse)), 0.1) * (1.0 - 0.8 * shading.alpha);
}

// The chance, for each steradian, that scattered() gives that direction.
float scatter_density(Shading shading, vec3 direction) {
    float n_dot_h = clamp(dot(shading.normal, unit(shading.to_eye + direction)), 0.0, 1.0);
    float masked = shading.n_dot_v + sqrt(mix(shading.n_dot_v * shading.n_dot_v, 1.0, shading.alpha * shading.alpha));
    float specular = ggx_distribution(n_dot_h, shading.alpha) / (2.0 * masked);
    return mix(max(dot(shading.normal, direction), 0.0) / PI, specular, specular_share(shading));
}

// Duff et al., "Building an Orthonormal Basis, Revisited" (2017).
mat3 basis_around(vec3 n) {
    float side = n.z < 0.0 ? -1.0 : 1.0;
    float a = -1.0 / (side + n.z);
    float b = n.x * n.y * a;
    return mat3(vec3(1.0 + side * n.x * n.x * a, side * b, -side * n.x), vec3(b, side + n.y * n.y * a, -n.y), n);
}

vec3 on_sphere(float height, float turn) {
    return vec3(sqrt(max(1.0 - height * height, 0.0)) * vec2(cos(2.0 * PI * turn), sin(2.0 * PI * turn)), height);
}

// By the cosine, or mirrored in a microfacet that the eye sees: Dupuy and Benyoub, "Sampling Visible GGX Normals with
// Spherical Caps" (2023).
vec3 scattered(Shading shading, vec2 choice) {
    mat3 basis = basis_around(shading.normal);
    float share = specular_share(shading);
    if (choice.x >= share) {
        return basis * on_sphere(sqrt(1.0 - (choice.x - share) / (1.0 - share)), choice.y);
    }
    vec3 stretch = vec3(shading.alpha, shading.alpha, 1.0);
    vec3 view = unit((shading.to_eye * basis) * stretch);
    vec3 facet = view + on_sphere((1.0 - choice.x / share) * (1.0 + view.z) - view.z, choice.y);
    return reflect(-shading.to_eye, basis * unit(facet * stretch));
}
