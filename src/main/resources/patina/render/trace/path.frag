// The paths of one pixel. Blending adds them to the sums.
#include "trace/path.glsl"

layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_guide;
layout(location = 2) out vec4 o_shape;

void main() {
    Sample sum = trace_paths(ivec2(gl_FragCoord.xy));
    o_light = sum.light;
    o_guide = sum.guide;
    o_shape = sum.shape;
}
