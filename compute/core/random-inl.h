// Random numbers from a counter (seed, item, draw), so that they never depend on threads, lanes or the device.
#if defined(SKYBEAM_RANDOM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_RANDOM_INL_H
#undef SKYBEAM_RANDOM_INL_H
#else
#define SKYBEAM_RANDOM_INL_H
#endif

#include "compute/core/lanes-inl.h"

// Keeps the arrays of the short loop that follows in registers, and works out what depends on its counter alone once.
#ifdef __CUDACC__
#define SKYBEAM_UNROLL _Pragma("unroll")
#else
#define SKYBEAM_UNROLL _Pragma("GCC unroll 16")
#endif

SKYBEAM_LANES_BEGIN
namespace skybeam::lanes::SKYBEAM_LANES {

/// Four independent draws of 32 bits, each in the low half of its word.
struct RandomBits {
    Words a, b, c, d;
};

/// Philox4x32-10 (Salmon, Moraes, Dror and Shaw 2011) with the counter (item, draw) and the key `seed`. The rounds of
/// one item wait for each other, so a CPU is quickest with those of about four items in turn.
template <int Count>
LANES_FUNCTION void randomBits(std::uint64_t seed, const Words (&items)[Count], std::uint64_t draw,
                               RandomBits (&bits)[Count]) {
    constexpr std::uint64_t low = 0xFFFFFFFFU;
    // The high halves hold rubbish between rounds, which the multiplication ignores.
    SKYBEAM_UNROLL
    for (int i = 0; i < Count; ++i) bits[i] = {items[i], items[i] >> 32, Words(draw), Words(draw >> 32)};
    std::uint64_t key0 = seed;
    std::uint64_t key1 = seed >> 32;
    SKYBEAM_UNROLL
    for (int round = 0; round < 10; ++round) {
        SKYBEAM_UNROLL
        for (RandomBits& x : bits) {
            const Words p = multiplyLowHalves(x.a, Words(0xD2511F53U));
            const Words q = multiplyLowHalves(x.c, Words(0xCD9E8D57U));
            x = {(q >> 32) ^ x.b ^ key0, q, (p >> 32) ^ x.d ^ key1, p};
        }
        key0 += 0x9E3779B9U;
        key1 += 0xBB67AE85U;
    }
    SKYBEAM_UNROLL
    for (RandomBits& x : bits) x = {x.a & low, x.b & low, x.c & low, x.d & low};
}

LANES_FUNCTION RandomBits randomBits(std::uint64_t seed, Words item, std::uint64_t draw) {
    RandomBits bits[1];
    randomBits(seed, {item}, draw, bits);
    return bits[0];
}

/// Uniform in the open interval (0, 1), in steps of 2^-32, from one word of RandomBits.
LANES_FUNCTION Doubles uniform(Words bits) {
    constexpr std::uint64_t oneAndHalfAStep = 0x3FF0000000080000U;
    return bitsAsDoubles((bits << 20) | oneAndHalfAStep) - 1.0;
}

/// Two independent standard normal numbers from two words (Box and Muller). They reach 6.7 standard deviations.
LANES_FUNCTION void normalPair(Words radiusBits, Words angleBits, Doubles& first, Doubles& second) {
    const Doubles radius = sqrt(-2.0 * log(uniform(radiusBits)));
    sinCosTurns(uniform(angleBits), first, second);
    first *= radius;
    second *= radius;
}

} // namespace skybeam::lanes::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
