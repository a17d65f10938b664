// The shadows of point and spot lights. Each map has two vec4s in u_lights, after those of the lights themselves: its
// right and its layer; its up and the tangent of half its angle.
uniform sampler2DArrayShadow u_local_shadow;

const float LOCAL_SHADOW_SIDE = 512.0;
const float LOCAL_SHADOW_NEAR = 0.05;

// 1 in full light and 0 in full shadow. The normal is the geometry's own.
//   maps: where the light's first map is; negative for the only one, positive for a cube of six, 0 for none
float local_visibility(float maps, vec3 from_light, vec3 normal, vec3 to_light) {
    vec3 size = abs(from_light);
    int face = size.x >= max(size.y, size.z) ? int(from_light.x < 0.0)
        : size.y >= size.z ? 2 + int(from_light.y < 0.0) : 4 + int(from_light.z < 0.0);
    int map = maps > 0.0 ? int(maps) + 2 * face : int(-maps);
    vec4 right = texelFetch(u_lights, map);
    vec4 up = texelFetch(u_lights, map + 1);
    vec3 forward = cross(up.xyz, right.xyz);
    float texel = 2.0 * up.w * dot(from_light, forward) / LOCAL_SHADOW_SIDE;
    // In a crease the filter reaches onto the other wall, which is nearer to the light, so the point steps towards it too.
    vec3 point = from_light + texel * (shadow_lift(normal, to_light) * normal + 2.0 * to_light);
    float along = max(dot(point, forward), LOCAL_SHADOW_NEAR);
    vec2 uv = 0.5 + 0.5 * vec2(dot(point, right.xyz), dot(point, up.xyz)) / (along * up.w);
    float lit = shadow_filtered(u_local_shadow, LOCAL_SHADOW_SIDE, uv, vec2(right.w, 1.0 - LOCAL_SHADOW_NEAR / along - 3e-7));
    return maps == 0.0 ? 1.0 : lit;
}
