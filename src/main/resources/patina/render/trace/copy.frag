// Copies an image into the atlas. The viewport takes in the border, which the image's own sampler fills.
uniform sampler2D u_texture0;
// Where the copy starts, and its size.
uniform vec4 u_place;

out vec4 o_color;

void main() {
    o_color = texture(u_texture0, (gl_FragCoord.xy - u_place.xy) / u_place.zw);
}
