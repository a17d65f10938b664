// How much of a point or spot light's power arrives at a point, and from where.
//   offset: from the point to the light
//   inverse_range2: 1 / range^2
//   cone: the spot's fade as a linear function of the direction to the light; (0, 0, 0, 1) for a point light
float light_falloff(vec3 offset, float inverse_range2, vec4 cone, out vec3 to_light) {
    // A light is taken to be a centimetre wide, which keeps it finite at its centre.
    float distance2 = max(dot(offset, offset), 1e-4);
    to_light = offset * inversesqrt(distance2);
    // The inverse square, brought to zero at the range: Karis, "Real Shading in Unreal Engine 4" (2013).
    float reached = distance2 * inverse_range2;
    float fade = clamp(1.0 - reached * reached, 0.0, 1.0) * clamp(dot(cone.xyz, to_light) + cone.w, 0.0, 1.0);
    return fade * fade / distance2;
}
