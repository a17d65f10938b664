// From linear light to what a screen is given.

// IEC 61966-2-1.
vec3 srgb_encode(vec3 color) {
    vec3 held = clamp(color, 0.0, 1.0);
    return mix(1.055 * pow(held, vec3(1.0 / 2.4)) - 0.055, 12.92 * held, lessThanEqual(held, vec3(0.0031308)));
}

// The shoulder of the Khronos PBR Neutral tone mapper (2024): colours stay as they are up to a knee, and above it bend
// towards white. Its toe is left out. That takes off a fixed 4%, which suits a bright studio and oversaturates a dim room.
vec3 tone_map(vec3 radiance) {
    const float KNEE = 0.76;
    const float DESATURATION = 0.15;
    vec3 color = clamp(radiance, 0.0, 65000.0);
    // Held at the knee, where what follows changes nothing.
    float peak = max(max(color.r, max(color.g, color.b)), KNEE);
    float bent = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    return mix(vec3(bent), color * (bent / peak), 1.0 / (DESATURATION * (peak - bent) + 1.0));
}
