// The paths of each pixel of a tile, added to the sums.
#include "trace/path.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0, rgba32f) uniform image2D u_light_image;
layout(binding = 1, rgba32f) uniform image2D u_guide_image;
layout(binding = 2, rgba32f) uniform image2D u_shape_image;
// Left, bottom, width and height.
uniform ivec4 u_tile;

void main() {
    if (any(greaterThanEqual(ivec2(gl_GlobalInvocationID.xy), u_tile.zw))) {
        return;
    }
    ivec2 pixel = u_tile.xy + ivec2(gl_GlobalInvocationID.xy);
    Sample sum = trace_paths(pixel);
    if (u_film.z > 0) {
        sum.light += imageLoad(u_light_image, pixel);
        sum.guide += imageLoad(u_guide_image, pixel);
        sum.shape += imageLoad(u_shape_image, pixel);
    }
    imageStore(u_light_image, pixel, sum.light);
    imageStore(u_guide_image, pixel, sum.guide);
    imageStore(u_shape_image, pixel, sum.shape);
}
