// The environment image at its full sharpness, where nothing is in front of it.
#include "background.glsl"
#include "panorama.glsl"

vec3 sky_behind(vec3 direction) {
    return sky.image.z * panorama(in_sky_image(direction), max(length(dFdy(direction)), 1e-6));
}
