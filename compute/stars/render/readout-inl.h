// The sensor's pixel, for vectors, plain C++ and CUDA.
#if defined(SKYBEAM_STARS_READOUT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_STARS_READOUT_INL_H
#undef SKYBEAM_STARS_READOUT_INL_H
#else
#define SKYBEAM_STARS_READOUT_INL_H
#endif

#include "compute/core/random-inl.h"
#include "compute/stars/render/draws.h"
#include "compute/stars/render/readout.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::stars::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

/// Two uniform numbers for each pixel, in (-0.5, 0.5). The magnitude is the probability of a tail and the sign says
/// which, so that single precision resolves both tails.
struct Tails {
    Floats first, second;
};

/// For the pixels of row y from x on. Neighbours share one counter, so with vectors x must be even.
LANES_FUNCTION Tails drawTails(std::uint64_t seed, std::uint64_t draw, int x, int y) {
    const std::uint64_t pair = static_cast<std::uint64_t>(y) << 32 | static_cast<unsigned>(x / 2);
    const RandomBits bits = randomBits(seed, iota(pair), draw);
#ifdef HWY_TARGET_INCLUDE
    const Floats first = hn::ConvertTo(Tag<float>(), hn::BitCast(Tag<std::int32_t>(), (bits.a | bits.b << 32).v));
    const Floats second = hn::ConvertTo(Tag<float>(), hn::BitCast(Tag<std::int32_t>(), (bits.c | bits.d << 32).v));
#else
    const auto first = static_cast<float>(static_cast<std::int32_t>(x % 2 == 0 ? bits.a : bits.b));
    const auto second = static_cast<float>(static_cast<std::int32_t>(x % 2 == 0 ? bits.c : bits.d));
#endif
    return {(first + 0.5F) * 0x1p-32F, (second + 0.5F) * 0x1p-32F};
}

/// The standard normal number with this tail (Odeh and Evans 1974, algorithm AS 70). A positive tail is the lower.
LANES_FUNCTION Floats normalQuantile(Floats tail) {
    const Floats t = sqrt(-2.0F * log(abs(tail)));
    const Floats above =
        mulAdd(mulAdd(mulAdd(mulAdd(t, 4.53642210e-5F, 0.0204231210F), t, 0.342242089F), t, 1.0F), t, 0.322232431F);
    const Floats below = mulAdd(
        mulAdd(mulAdd(mulAdd(t, 0.00385607006F, 0.103537753F), t, 0.531103462F), t, 0.588581570F), t, 0.0993484626F);
    return copySign(t - above / below, -tail);
}

/// Takes the probabilities of Count, Count + 1... from `rest` until nothing is left, and gives the count that did it.
/// `term` is the probability of Count, which has been taken already. The recursion unrolls the loop.
template <int Count>
LANES_FUNCTION Floats countOn(Floats mean, Floats term, Floats rest, Floats count) {
    constexpr int beyondAnyDraw = 32;
    const Mask<float> goesOn = rest > 0.0F && term > 1e-7F; // Rounding may keep the sum short of 1 for ever.
    // Not at each step: the test's outcome is chance, and so costs the CPU many wrong guesses.
    if (Count % 4 == 0 && Count > 0 && !any(goesOn)) return count;
    if constexpr (Count < beyondAnyDraw) {
        term *= mean * (1.0F / (Count + 1));
        count = countOn<Count + 1>(mean, term, rest - term, select(goesOn, Floats(Count + 1.0F), count));
    }
    return count;
}

/// The Poisson number with this tail. Large means take the Cornish-Fisher expansion (Giles 2016, algorithm 955).
LANES_FUNCTION Floats poissonQuantile(Floats mean, Floats tail) {
    constexpr float leastLargeMean = 10;
    const Mask<float> isSmall = mean < leastLargeMean;
    Floats count = 0.0F;
    if (any(isSmall)) {
        const Floats smallMean = select(isSmall, mean, 0.0F);
        const Floats ofNone = exp(-smallMean);
        count = countOn<0>(smallMean, ofNone, select(tail > 0.0F, tail, tail + 1.0F) - ofNone, count);
    }
    if (all(isSmall)) return count;
    const Floats w = normalQuantile(tail);
    const Floats root = sqrt(max(mean, leastLargeMean));
    const Floats correction = mulAdd(w * w, 1 / 6.0F, 1 / 3.0F) - w * mulAdd(w * w, 1 / 72.0F, 1 / 36.0F) / root;
    return select(isSmall, count, max(floor(mean + mulAdd(root, w, correction)), 0.0F));
}

/// The mean charge of the pixels of row y from x on. `gainNormal` is their draw of the fixed pattern.
LANES_FUNCTION Floats meanChargeE(const Readout& readout, Floats starlightE, Floats gainNormal, int x, int y) {
    const Floats dx = iota(static_cast<float>(x) - readout.centreXPx);
    const float dy = static_cast<float>(y) - readout.centreYPx;
    const Floats throughput = 1.0F - readout.vignettingPerPx2 * mulAdd(dx, dx, dy * dy);
    const Floats strayE = max(mulAdd(dx, readout.strayEPerXPx, readout.strayE + dy * readout.strayEPerYPx), 0.0F);
    const Floats lightE =
        (starlightE + mulAdd(throughput, readout.skyE, strayE)) * mulAdd(gainNormal, readout.prnu, 1.0F);
    return min(max(lightE, 0.0F) + readout.darkE, 1e30F);
}

LANES_FUNCTION Floats digitalNumbers(const Readout& readout, Floats chargeE, Floats offsetNormal, Floats readNormal) {
    const Floats readE =
        mulAdd(readNormal, readout.readNoiseE, mulAdd(offsetNormal, readout.dsnuE, min(chargeE, readout.fullWellE)));
    return min(max(roundToEven(mulAdd(readE, readout.gainDnPerE, readout.offsetDn)), 0.0F), readout.largestDn);
}

} // namespace skybeam::stars::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
