// The standard model of Guy and Agopian, "Physically Based Rendering in Filament": Lambert plus a GGX microfacet lobe.

const float PI = 3.14159265;

// Below this a highlight from a point is narrower than a pixel, and its fourth power too small to divide by.
const float LEAST_ROUGHNESS = 0.045;

// One point of a surface, as seen from one direction.
struct Shading {
    vec3 normal;
    vec3 to_eye;
    float n_dot_v;
    float perceptual_roughness;
    float alpha;
    vec3 diffuse;
    vec3 f0;
    float f90;
    vec3 specular_albedo;    // the share of even surrounding light that the specular lobe returns
    vec3 energy_gain;
    vec4 highlight;          // colour and exponent in a classic model, which has no GGX lobe; else zero
};

// Walter et al., "Microfacet Models for Refraction through Rough Surfaces" (2007).
float ggx_distribution(float n_dot_h, float alpha) {
    float spread = alpha / (max(1.0 - n_dot_h * n_dot_h, 0.0) + n_dot_h * n_dot_h * alpha * alpha);
    return spread * spread / PI;
}

// Heitz, "Understanding the Masking-Shadowing Function in Microfacet-Based BRDFs" (2014), over 4 (n.v) (n.l).
float smith_visibility(float n_dot_v, float n_dot_l, float alpha) {
    float alpha2 = alpha * alpha;
    float masking = n_dot_l * sqrt(mix(n_dot_v * n_dot_v, 1.0, alpha2));
    float shadowing = n_dot_v * sqrt(mix(n_dot_l * n_dot_l, 1.0, alpha2));
    return 0.5 / (masking + shadowing);
}

// Schlick, "An Inexpensive BRDF Model for Physically-based Rendering" (1994).
vec3 schlick_fresnel(vec3 f0, float f90, float v_dot_h) {
    float grazing = 1.0 - v_dot_h;
    float squared = grazing * grazing;
    return mix(f0, vec3(f90), squared * squared * grazing);
}

// The lobe's integral as weights of f0 and f90. The numbers are the fit in Karis, "Physically Based Shading on Mobile" (2014).
vec2 lobe_integral(float n_dot_v, float perceptual_roughness) {
    vec4 fit = perceptual_roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float edge = min(fit.x * fit.x, exp2(-9.28 * n_dot_v)) * fit.x + fit.y;
    return max(vec2(-1.04, 1.04) * edge + fit.zw, 0.0);
}

Shading shading_of(Surface surface, vec3 normal, vec3 to_eye) {
    Shading shading;
    float metallic = clamp(surface.metallic, 0.0, 1.0);
    vec3 color = max(surface.base_color.rgb, 0.0);
    shading.normal = normal;
    shading.to_eye = to_eye;
    shading.n_dot_v = clamp(dot(normal, to_eye), 1e-4, 1.0);
    shading.perceptual_roughness = clamp(surface.perceptual_roughness, LEAST_ROUGHNESS, 1.0);
    shading.alpha = shading.perceptual_roughness * shading.perceptual_roughness;
    shading.diffuse = color * (1.0 - metallic);
    shading.f0 = min(mix(vec3(0.16 * surface.reflectance * surface.reflectance), color, metallic), 1.0);
    // Nothing real reflects under 2%, so less than that is taken to mean no reflection, at grazing angles too.
    shading.f90 = min(dot(shading.f0, vec3(50.0 / 3.0)), 1.0);
    vec2 integral = lobe_integral(shading.n_dot_v, shading.perceptual_roughness);
    // Gives back the light that bounces more than once between microfacets: Kulla and Conty, "Revisiting Physically
    // Based Shading at Imageworks" (2017), as Filament simplifies it.
    shading.energy_gain = 1.0 + shading.f0 * (1.0 / (integral.x + integral.y) - 1.0);
    shading.specular_albedo = (shading.f0 * integral.x + shading.f90 * integral.y) * shading.energy_gain;
    shading.highlight = max(surface.specular, 0.0);
    if (is_classic(surface)) {
        shading.specular_albedo = vec3(0.0);
    }
    return shading;
}

// Blinn, "Models of Light Reflection for Computer Synthesized Pictures" (1977): the diffuse and the specular factor.
vec2 blinn_phong(vec3 normal, vec3 to_eye, vec3 to_light, float exponent) {
    float n_dot_l = dot(normal, to_light);
    float n_dot_h = clamp(dot(normal, unit(to_eye + to_light)), 1e-6, 1.0);
    return n_dot_l > 0.0 ? vec2(n_dot_l, pow(n_dot_h, exponent)) / PI : vec2(0.0);
}

// The radiance towards the eye for each unit of irradiance that a light gives head on.
vec3 reflected(Shading shading, vec3 to_light) {
    if (shading.highlight.w > 0.0) {
        vec2 factors = blinn_phong(shading.normal, shading.to_eye, to_light, shading.highlight.w);
        return shading.diffuse * factors.x + shading.highlight.rgb * factors.y;
    }
    float n_dot_l = clamp(dot(shading.normal, to_light), 0.0, 1.0);
    vec3 halfway = unit(shading.to_eye + to_light);
    float lobe = ggx_distribution(clamp(dot(shading.normal, halfway), 0.0, 1.0), shading.alpha)
        * smith_visibility(shading.n_dot_v, n_dot_l, shading.alpha);
    vec3 fresnel = schlick_fresnel(shading.f0, shading.f90, clamp(dot(to_light, halfway), 0.0, 1.0));
    return (shading.diffuse / PI + lobe * fresnel * shading.energy_gain) * n_dot_l;
}
