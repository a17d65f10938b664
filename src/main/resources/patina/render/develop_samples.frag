// Tone maps each sample before they are averaged, or the edge of anything very bright would come out jagged.
#include "develop.glsl"

uniform sampler2DMS u_samples;

void main() {
    vec3 added = glow();
    vec4 sum = vec4(0.0);
    int i = 0;
    do {
        sum += shown(texelFetch(u_samples, ivec2(gl_FragCoord.xy), i), added);
    } while (++i < int(u_develop.z));
    o_color = sum / u_develop.z;
}
