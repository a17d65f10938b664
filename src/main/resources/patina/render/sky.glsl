// What surrounds the level. "Height" is the y of a unit direction.
layout(std140) uniform Sky {
    vec4 zenith;    // w: the exposure, as a factor
    vec4 horizon;    // w: 1 where a post chain follows
    vec4 ground;
    vec4 diffuse[3];    // irradiance over pi, as a polynomial in the normal's height
vec4 image;        // the cosine and sine of its turn; its intensity; 1 once it is there
    vec4 fog_color;    // w: the haze's height
    vec4 fog;          // its start; then per metre, of which one at most is not 0: linear, exponential, squared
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

// What follows gives the level's sky, whichever kind it is, for a unit direction in the world.

vec3 in_sky_image(vec3 direction) {
    return vec3(
        sky.image.x * direction.x - sky.image.y * direction.z,
        direction.y,
        sky.image.y * direction.x + sky.image.x * direction.z);
}

#ifdef SKY_IMAGE
// Level n holds the image as a perceptual roughness of (n / 5)^2 mirrors it. Panorama.java has the same number.
uniform samplerCube u_sky;

// The procedural sky stands in while there is no image, so a program with this macro serves any level.
vec3 image_or(vec3 procedural, vec3 direction, float alpha) {
    vec3 image = sky.image.z * textureLod(u_sky, in_sky_image(direction), 5.0 * sqrt(sqrt(alpha))).rgb;
    return sky.image.w > 0.0 ? image : procedural;
}
#else
vec3 image_or(vec3 procedural, vec3 direction, float alpha) {
    return procedural;
}
#endif

// Irradiance over pi.
vec3 environment_diffuse(vec3 normal) {
    return image_or(sky_diffuse(normal.y), normal, 1.0);
}

vec3 environment_specular(vec3 direction, float alpha) {
    return image_or(sky_specular(direction.y, alpha), direction, alpha);
}
