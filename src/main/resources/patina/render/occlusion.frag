// The cosine-weighted share of the sky that is open at each texel, from the horizons in a few slices through it:
// Jimenez et al., "Practical Realtime Strategies for Accurate Indirect Occlusion" (2016). Writes that and the depth.
// Positions here are along the camera's right, up and forward.
#include "camera.glsl"

uniform sampler2D u_source;
uniform vec4 u_depth;        // metres are y / (1 - depth + x) in perspective, and z * depth without
uniform vec4 u_occlusion;    // x: the radius in metres

out vec4 o_color;

const float PI = 3.14159265;
const int SLICES = 3;
const int STEPS = 5;
// Past anything that is drawn.
const float SKY = 1e12;

vec3 position_at(ivec2 texel) {
    ivec2 size = textureSize(u_source, 0);
    ivec2 inside = clamp(texel, ivec2(0), size - 1);
    float stored = texelFetch(u_source, inside, 0).x;
    bool plan = camera.forward.w > 0.0;
    float depth = plan ? u_depth.z * stored : u_depth.y / max(1.0 - stored + u_depth.x, 1e-9);
    depth = stored < 1.0 && inside == texel ? depth : SKY;
    vec2 across = (2.0 * (vec2(texel) + 0.5) / vec2(size) - 1.0) * vec2(camera.right.w, camera.up.w);
    return vec3(across * (plan ? 1.0 : depth), depth);
}

// Towards whichever side carries the surface on more evenly, which at a silhouette or a crease is its own.
vec3 tangent_at(ivec2 texel, vec3 centre, ivec2 along) {
    vec3 ahead = position_at(texel + along);
    vec3 behind = position_at(texel - along);
    vec2 next = vec2(ahead.z, behind.z);
    vec2 bend = abs(2.0 * next - vec2(position_at(texel + 2 * along).z, position_at(texel - 2 * along).z) - centre.z);
    // A surface only two texels wide ends on both sides, and then the smaller step is its own.
    bend = min(bend, 2.0 * abs(next - centre.z) + 0.05 * centre.z);
    return normalize(bend.x < bend.y ? ahead - centre : centre - behind);
}

// The integral of the cosine about a normal at that tilt, from the view direction out to a horizon.
float open_arc(float horizon, float tilt) {
    return 0.25 * (cos(tilt) - cos(2.0 * horizon - tilt) + 2.0 * horizon * sin(tilt));
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec3 centre = position_at(texel);
    bool plan = camera.forward.w > 0.0;
    vec3 to_eye = plan ? vec3(0.0, 0.0, -1.0) : normalize(-centre);
    vec3 normal = cross(tangent_at(texel, centre, ivec2(0, 1)), tangent_at(texel, centre, ivec2(1, 0)));
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));

    float radius = u_occlusion.x;
    float rows = float(textureSize(u_source, 0).y);
    float reach = min(0.5 * rows * radius / (camera.up.w * (plan ? 1.0 : centre.z)), 0.4 * rows);
    // A tile of 4 x 4 texels covers every turn and every step, and the blur is as wide as the tile.
    int cell = 4 * ((texel.x + texel.y) & 3) + (texel.x & 3);
    float turn = (float(cell) + 0.5) / 16.0;
    float shift = (float((7 * cell) & 15) + 0.5) / 16.0;

    float open = 0.0;
    float whole = 0.0;
    for (int slice = 0; slice < SLICES; slice++) {
        float angle = PI * (float(slice) + turn) / float(SLICES);
        vec2 on_screen = vec2(cos(angle), sin(angle));
        vec3 sideways = normalize(vec3(on_screen, 0.0) - to_eye * dot(on_screen, to_eye.xy));
        vec2 in_slice = vec2(dot(normal, sideways), max(dot(normal, to_eye), 1e-4));
        float tilt = atan(in_slice.x, in_slice.y);
        // Cosines from the view direction, on the two sides.
        vec2 level = vec2(-1.0, 1.0) * sin(tilt);
        vec2 horizons = level;
        for (int i = 0; i < STEPS; i++) {
            float share = (float(i) + fract(shift + 0.382 * float(slice))) / float(STEPS);
            ivec2 away = ivec2(round(on_screen * (1.0 + share * share * reach)));
            vec3 ahead = position_at(texel + away) - centre;
            vec3 behind = position_at(texel - away) - centre;
            vec2 metres = max(vec2(length(ahead), length(behind)), 1e-9);
            vec2 cosines = vec2(dot(ahead, to_eye), dot(behind, to_eye)) / metres;
            // What barely rises from the surface's own plane is rounding, or the next facet of something round.
            vec2 counts = smoothstep(0.05, 0.2, vec2(dot(ahead, normal), dot(behind, normal)) / metres)
                * (1.0 - smoothstep(0.65, 1.0, metres / radius));
            horizons = max(horizons, mix(level, cosines, counts));
        }
        vec2 angles = acos(clamp(horizons, -1.0, 1.0));
        open += length(in_slice) * (open_arc(angles.x, tilt) + open_arc(-angles.y, tilt));
        whole += length(in_slice) * (cos(tilt) + tilt * sin(tilt));
    }
    o_color = vec4(centre.z < SKY ? clamp(open / whole, 0.0, 1.0) : 1.0, centre.z, 0.0, 0.0);
}
