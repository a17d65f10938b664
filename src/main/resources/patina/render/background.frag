// The procedural sky, where nothing is in front of it.
#include "background.glsl"

vec3 sky_behind(vec3 direction) {
    return sky_radiance(direction.y);
}
