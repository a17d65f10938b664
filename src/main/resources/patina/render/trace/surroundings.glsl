// What a ray finds when it leaves the level. The raster's blurred copies of the image are not needed.
#include "sky.glsl"
#include "panorama.glsl"

vec3 sky_towards(vec3 direction) {
    return sky.image.w > 0.0 ? sky.image.z * panorama(in_sky_image(direction), 1e-9) : sky_radiance(direction.y);
}
