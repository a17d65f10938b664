// "Relative" positions are in world axes, measured from the eye.
layout(std140) uniform Camera {
    mat4 relative_to_clip;
    vec4 position;
    vec4 right;    // w: the tangent of half the horizontal field of view
    vec4 up;       // w: the same for the vertical
    vec4 forward;  // w: 1 in an orthographic view, where the two above are half the picture in metres
} camera;
