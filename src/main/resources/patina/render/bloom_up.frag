// Blends a blurrier copy into the next sharper one. The output is premultiplied.
#include "bloom.glsl"

void main() {
    o_color = u_bloom.z * vec4(0.5 * (around(0.35) + around(0.8)), 1.0);
}
