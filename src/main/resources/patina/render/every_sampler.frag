// Uses all the samplers that a stage may have. See Painter.evenOutSamplers.
uniform sampler2D u_blank[16];

out vec4 o_color;

#define FOUR(first) (textureSize(u_blank[first], 0) + textureSize(u_blank[first + 1], 0) + textureSize(u_blank[first + 2], 0) + textureSize(u_blank[first + 3], 0))

void main() {
    o_color = vec4(FOUR(0) + FOUR(4), FOUR(8) + FOUR(12));
}
