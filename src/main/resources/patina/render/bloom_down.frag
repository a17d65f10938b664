#include "bloom.glsl"

void main() {
    o_color = vec4(0.5 * (around(0.375) + around(0.75)), 1.0);
}
