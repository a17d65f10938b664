// The procedural sky. "Height" is the y of a unit direction.
layout(std140) uniform Sky {
    vec4 zenith;    // w: the exposure, as a factor
    vec4 horizon;
    vec4 ground;
    vec4 diffuse[3];    // irradiance over pi, as a polynomial in the normal's height
} sky;

// The horizon's colour fades with the 4th power upwards and the 16th downwards. Sky.java integrates the same curve.
vec3 sky_radiance(float height) {
    float near_horizon = 1.0 - abs(height);
    near_horizon *= near_horizon;
    near_horizon *= near_horizon;
    float steep = near_horizon * near_horizon;
    return height > 0.0
        ? mix(sky.zenith.rgb, sky.horizon.rgb, near_horizon)
        : mix(sky.ground.rgb, sky.horizon.rgb, steep * steep);
}

vec3 sky_diffuse(float height) {
    return max(sky.diffuse[0].rgb + height * (sky.diffuse[1].rgb + height * sky.diffuse[2].rgb), 0.0);
}

// What a GGX lobe mirrors: the sky smeared over the lobe's width, until it is as wide as the diffuse one.
vec3 sky_specular(float height, float alpha) {
    float reach = 0.9 * alpha * sqrt(max(1.0 - height * height, 0.0));
    vec3 smeared = sky_radiance(min(height + reach, 1.0)) + sky_radiance(height) + sky_radiance(max(height - reach, -1.0));
    return mix(smeared / 3.0, sky_diffuse(height), smoothstep(0.0, 0.4, alpha));
}
