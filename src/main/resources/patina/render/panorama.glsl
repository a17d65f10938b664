// An image in the equirectangular projection: its middle lies along -Z, +X is to the right of that, and its top is up.
uniform sampler2D u_panorama;

// The image in a unit direction, averaged over about that many radians.
vec3 panorama(vec3 direction, float width) {
    const float HALF_TURN = 3.14159265;
    // Straight up there is no longitude, and atan would be undefined.
    float longitude = atan(direction.x, abs(direction.z) < 1e-9 ? 1e-9 : -direction.z);
    vec2 uv = vec2(0.5 + 0.5 * longitude / HALF_TURN, atan(length(direction.xz), direction.y) / HALF_TURN);
    return textureLod(u_panorama, uv, log2(width * float(textureSize(u_panorama, 0).y) / HALF_TURN)).rgb;
}
