// WGSL operations that GLSL 330 lacks or leaves undefined. A line `//# name needs…` starts the overloads of w_name.
// Most are scalar, and the writer adds the vector forms that an evaluator uses.

//# divide
int w_divide(int a, int b) { return a / ((b == 0 || (b == -1 && a == -2147483647 - 1)) ? 1 : b); }
uint w_divide(uint a, uint b) { return a / max(b, 1u); }

//# remainder divide
int w_remainder(int a, int b) { return b == 0 || b == -1 ? 0 : a - b * w_divide(a, b); }
uint w_remainder(uint a, uint b) { return a % max(b, 1u); }
float w_remainder(float a, float b) { return a - b * trunc(a / b); }

//# toInt
// The upper bounds are the largest floats that the integers hold.
int w_toInt(float x) { return int(clamp(x, -2147483648.0, 2147483520.0)); }

//# toUint
uint w_toUint(float x) { return uint(clamp(x, 0.0, 4294967040.0)); }

//# select
float w_select(float no, float yes, bool which) { return which ? yes : no; }
int w_select(int no, int yes, bool which) { return which ? yes : no; }
uint w_select(uint no, uint yes, bool which) { return which ? yes : no; }
bool w_select(bool no, bool yes, bool which) { return which ? yes : no; }

//# smoothstep
float w_smoothstep(float from, float to, float x) {
    float t = clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

//# ldexp
// In two halves, since 2 to the whole exponent need not be a float when the product is.
float w_ldexp(float x, int exponent) {
    int bounded = clamp(exponent, -252, 254);
    int first = bounded / 2;
    return x * intBitsToFloat((first + 127) << 23) * intBitsToFloat((bounded - first + 127) << 23);
}

//# exponent
int w_exponent(float x) {
    int field = (floatBitsToInt(x) >> 23) & 255;
    return field == 0 ? 0 : field - 126;
}

//# significand
float w_significand(float x) {
    uint bits = floatBitsToUint(x);
    return (bits & 0x7f800000u) == 0u ? 0.0 : uintBitsToFloat((bits & 0x807fffffu) | 0x3f000000u);
}

//# countOneBits
uint w_countOneBits(uint x) {
    x -= (x >> 1) & 0x55555555u;
    x = (x & 0x33333333u) + ((x >> 2) & 0x33333333u);
    return (((x + (x >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24;
}
int w_countOneBits(int x) { return int(w_countOneBits(uint(x))); }

//# countLeadingZeros countOneBits
uint w_countLeadingZeros(uint x) {
    x |= x >> 1;
    x |= x >> 2;
    x |= x >> 4;
    x |= x >> 8;
    return w_countOneBits(~(x | (x >> 16)));
}
int w_countLeadingZeros(int x) { return int(w_countLeadingZeros(uint(x))); }

//# countTrailingZeros countOneBits
uint w_countTrailingZeros(uint x) { return w_countOneBits(~x & (x - 1u)); }
int w_countTrailingZeros(int x) { return int(w_countTrailingZeros(uint(x))); }

//# firstLeadingBit countLeadingZeros
uint w_firstLeadingBit(uint x) { return 31u - w_countLeadingZeros(x); }
int w_firstLeadingBit(int x) { return 31 - w_countLeadingZeros(x < 0 ? ~x : x); }

//# firstTrailingBit countTrailingZeros
uint w_firstTrailingBit(uint x) { return x == 0u ? 0xffffffffu : w_countTrailingZeros(x); }
int w_firstTrailingBit(int x) { return int(w_firstTrailingBit(uint(x))); }

//# reverseBits
uint w_reverseBits(uint x) {
    x = ((x >> 1) & 0x55555555u) | ((x & 0x55555555u) << 1);
    x = ((x >> 2) & 0x33333333u) | ((x & 0x33333333u) << 2);
    x = ((x >> 4) & 0x0f0f0f0fu) | ((x & 0x0f0f0f0fu) << 4);
    x = ((x >> 8) & 0x00ff00ffu) | ((x & 0x00ff00ffu) << 8);
    return (x >> 16) | (x << 16);
}
int w_reverseBits(int x) { return int(w_reverseBits(uint(x))); }

//# fieldWidth
uint w_fieldWidth(uint offset, uint count) { return min(count, 32u - min(offset, 32u)); }

//# extractBits fieldWidth
uint w_extractBits(uint x, uint offset, uint count) {
    uint width = w_fieldWidth(offset, count);
    return width == 0u ? 0u : (x << (32u - offset - width)) >> (32u - width);
}
int w_extractBits(int x, uint offset, uint count) {
    uint width = w_fieldWidth(offset, count);
    return width == 0u ? 0 : (x << (32u - offset - width)) >> (32u - width);
}

//# insertBits fieldWidth
uint w_insertBits(uint x, uint bits, uint offset, uint count) {
    uint width = w_fieldWidth(offset, count);
    if (width == 0u) { return x; }
    uint mask = (0xffffffffu >> (32u - width)) << offset;
    return (x & ~mask) | ((bits << offset) & mask);
}
int w_insertBits(int x, int bits, uint offset, uint count) { return int(w_insertBits(uint(x), uint(bits), offset, count)); }

//# pack4xU8
uint w_pack4xU8(uvec4 v) { return (v.x & 255u) | ((v.y & 255u) << 8) | ((v.z & 255u) << 16) | (v.w << 24); }

//# pack4xI8 pack4xU8
uint w_pack4xI8(ivec4 v) { return w_pack4xU8(uvec4(v)); }

//# pack4xU8Clamp pack4xU8
uint w_pack4xU8Clamp(uvec4 v) { return w_pack4xU8(min(v, 255u)); }

//# pack4xI8Clamp pack4xI8
uint w_pack4xI8Clamp(ivec4 v) { return w_pack4xI8(clamp(v, -128, 127)); }

//# pack4x8unorm pack4xI8
uint w_pack4x8unorm(vec4 v) { return w_pack4xI8(ivec4(floor(0.5 + 255.0 * clamp(v, 0.0, 1.0)))); }

//# pack4x8snorm pack4xI8
uint w_pack4x8snorm(vec4 v) { return w_pack4xI8(ivec4(floor(0.5 + 127.0 * clamp(v, -1.0, 1.0)))); }

//# halves
uint w_halves(ivec2 v) { return (uint(v.x) & 65535u) | (uint(v.y) << 16); }

//# pack2x16unorm halves
uint w_pack2x16unorm(vec2 v) { return w_halves(ivec2(floor(0.5 + 65535.0 * clamp(v, 0.0, 1.0)))); }

//# pack2x16snorm halves
uint w_pack2x16snorm(vec2 v) { return w_halves(ivec2(floor(0.5 + 32767.0 * clamp(v, -1.0, 1.0)))); }

//# toHalf
// Rounds to the nearest binary16. The leading one of a normal number carries into the exponent field.
int w_toHalf(float x) {
    float size = min(abs(x), 65536.0);
    int exponent = max((floatBitsToInt(size) >> 23) - 127, -14);
    int magnitude = ((exponent + 14) << 10) + int(roundEven(size * intBitsToFloat((137 - exponent) << 23)));
    return magnitude | ((floatBitsToInt(x) >> 16) & 0x8000);
}

//# fromHalf
float w_fromHalf(int bits) {
    int exponent = (bits >> 10) & 31;
    float size = float((bits & 1023) + (exponent == 0 ? 0 : 1024)) * intBitsToFloat((max(exponent, 1) + 102) << 23);
    return (bits & 0x8000) == 0 ? size : -size;
}

//# quantizeToF16 toHalf fromHalf
float w_quantizeToF16(float x) { return w_fromHalf(w_toHalf(x)); }

//# pack2x16float halves toHalf
uint w_pack2x16float(vec2 v) { return w_halves(ivec2(w_toHalf(v.x), w_toHalf(v.y))); }

//# unpack2x16float fromHalf
vec2 w_unpack2x16float(uint x) { return vec2(w_fromHalf(int(x & 65535u)), w_fromHalf(int(x >> 16))); }

//# unpack4xU8
uvec4 w_unpack4xU8(uint x) { return uvec4(x, x >> 8, x >> 16, x >> 24) & 255u; }

//# unpack4xI8
ivec4 w_unpack4xI8(uint x) { return ivec4(uvec4(x << 24, x << 16, x << 8, x)) >> 24; }

//# unpack4x8unorm unpack4xU8
vec4 w_unpack4x8unorm(uint x) { return vec4(w_unpack4xU8(x)) / 255.0; }

//# unpack4x8snorm unpack4xI8
vec4 w_unpack4x8snorm(uint x) { return max(vec4(w_unpack4xI8(x)) / 127.0, -1.0); }

//# unpack2x16unorm
vec2 w_unpack2x16unorm(uint x) { return vec2(uvec2(x & 65535u, x >> 16)) / 65535.0; }

//# unpack2x16snorm
vec2 w_unpack2x16snorm(uint x) { return max(vec2(ivec2(uvec2(x << 16, x)) >> 16) / 32767.0, -1.0); }

//# dot4U8Packed unpack4xU8
uint w_dot4U8Packed(uint a, uint b) {
    uvec4 products = w_unpack4xU8(a) * w_unpack4xU8(b);
    return products.x + products.y + products.z + products.w;
}

//# dot4I8Packed unpack4xI8
int w_dot4I8Packed(uint a, uint b) {
    ivec4 products = w_unpack4xI8(a) * w_unpack4xI8(b);
    return products.x + products.y + products.z + products.w;
}
