// The lights of a frame, as Lights.java lays them out.
layout(std140) uniform Lighting {
    vec4 sun_count;        // y: how many point and spot lights there are
    vec4 cluster_scale;    // xy: cells per pixel; z: slices per doubling of depth
    vec4 suns[64];         // pairs: the direction to the light, and its power. Only the first casts shadows
} lighting;

// Per point or spot light: relative position and 1 / range^2; power, and its shadow maps; the cone as a linear function of direction.
uniform samplerBuffer u_lights;
