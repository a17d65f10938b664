// Random numbers that depend on the pixel and the sample alone, so that a picture is the same however it was tiled.
uint random_state;

// Jarzynski and Olano, "Hash Functions for GPU Rendering" (2020), after O'Neill's PCG.
uint scrambled(uint value) {
    uint state = value * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28) + 4u)) ^ state) * 277803737u;
    return (word >> 22) ^ word;
}

uint random_bits() {
    random_state = random_state * 1664525u + 1013904223u;
    return scrambled(random_state);
}

float random() {
    return float(random_bits() >> 8) / 16777216.0;
}

vec2 random2() {
    float first = random();
    return vec2(first, random());
}

// The steps of Kronecker sequences, as fractions of 2^32, for the choices that matter most. They are the reciprocal
// powers of the plastic number, the golden ratio, and the roots of 2 and 3.
const uvec2 BOUNCE_STEPS = uvec2(3242174889u, 2447445414u);
const uvec2 PIXEL_STEPS = uvec2(1779033704u, 3144134278u);
const uvec2 COVERAGE_STEPS = uvec2(2654435769u);

// Spread more evenly over a pixel's samples than random numbers are.
vec2 spread(uint pixel_seed, int index, uvec2 steps) {
    uint shift = scrambled(pixel_seed ^ steps.x);
    return vec2((uvec2(shift, scrambled(shift)) + uint(index) * steps) >> 8) / 16777216.0;
}
