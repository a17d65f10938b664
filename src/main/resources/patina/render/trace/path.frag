// One path for each pixel. Blending adds it to the sums.
#include "trace/path.glsl"

layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_guide;
layout(location = 2) out vec4 o_shape;

void main() {
    Sample path = trace_path(ivec2(gl_FragCoord.xy));
    o_light = path.light;
    o_guide = path.guide;
    o_shape = path.shape;
}
