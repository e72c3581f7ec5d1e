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

/// By adding up the probabilities of 0, 1, 2... until they pass the draw. Lanes that are not `wanted` give 0.
LANES_FUNCTION Floats smallPoissonQuantile(Floats mean, Floats tail, Mask<float> wanted) {
    mean = select(wanted, mean, 0.0F);
    Floats term = exp(-mean);
    Floats rest = select(tail > 0.0F, tail, tail + 1.0F) - term;
    Floats count = 0.0F;
    for (int next = 1;; ++next) {
        wanted = wanted && rest > 0.0F && term > 1e-7F; // Rounding may keep the sum short of 1 for ever.
        if (!any(wanted)) return count;
        count = select(wanted, Floats(static_cast<float>(next)), count);
        term = select(wanted, term * (mean * (1 / static_cast<float>(next))), 0.0F);
        rest -= term;
    }
}

/// The Poisson number with this tail. Large means take the Cornish-Fisher expansion (Giles 2016, algorithm 955).
LANES_FUNCTION Floats poissonQuantile(Floats mean, Floats tail) {
    constexpr float leastLargeMean = 10;
    const Mask<float> isSmall = mean < leastLargeMean;
    Floats count = 0.0F;
    if (any(isSmall)) count = smallPoissonQuantile(mean, tail, isSmall);
    if (all(isSmall)) return count;
    const Floats w = normalQuantile(tail);
    const Floats root = sqrt(max(mean, leastLargeMean));
    const Floats correction = mulAdd(w * w, 1 / 6.0F, 1 / 3.0F) - w * mulAdd(w * w, 1 / 72.0F, 1 / 36.0F) / root;
    return select(isSmall, count, max(floor(mean + mulAdd(root, w, correction)), 0.0F));
}

/// The digital numbers of the pixels of row y from x on.
LANES_FUNCTION Floats digitalNumbers(const Readout& readout, Floats starlightE, int x, int y) {
    const Floats dx = iota(static_cast<float>(x) - readout.centreXPx);
    const float dy = static_cast<float>(y) - readout.centreYPx;
    const Floats throughput = 1.0F - readout.vignettingPerPx2 * mulAdd(dx, dx, dy * dy);
    const Floats strayE = max(mulAdd(dx, readout.strayEPerXPx, readout.strayE + dy * readout.strayEPerYPx), 0.0F);
    Floats lightE = starlightE + mulAdd(throughput, readout.skyE, strayE);
    Floats offsetE = 0.0F;
    if (readout.prnu > 0 || readout.dsnuE > 0) {
        const Tails pattern = drawTails(readout.patternSeed, drawWord(Draw::Pattern), x, y);
        lightE *= mulAdd(normalQuantile(pattern.first), readout.prnu, 1.0F);
        offsetE = normalQuantile(pattern.second) * readout.dsnuE;
    }
    const Tails noise = drawTails(readout.seed, drawWord(Draw::Noise, readout.frame), x, y);
    const Floats meanE = min(max(lightE, 0.0F) + readout.darkE, 1e30F);
    const Floats chargeE = min(poissonQuantile(meanE, noise.first), readout.fullWellE);
    const Floats readE = mulAdd(normalQuantile(noise.second), readout.readNoiseE, chargeE + offsetE);
    return min(max(roundToEven(mulAdd(readE, readout.gainDnPerE, readout.offsetDn)), 0.0F), readout.largestDn);
}

} // namespace skybeam::stars::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
