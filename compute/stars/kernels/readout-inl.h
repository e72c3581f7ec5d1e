// The sensor's pixel, for vectors, plain C++ and CUDA.
#if defined(SKYBEAM_STARS_READOUT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_STARS_READOUT_INL_H
#undef SKYBEAM_STARS_READOUT_INL_H
#else
#define SKYBEAM_STARS_READOUT_INL_H
#endif

#include "compute/core/random-inl.h"
#include "compute/stars/kernels/draws.h"
#include "compute/stars/kernels/readout.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::stars::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

/// Two uniform numbers for each pixel, in (-0.5, 0.5). The magnitude is the probability of a tail and the sign says
/// which, so that single precision resolves both tails.
struct Tails {
    Floats first, second;
};

using Integers = Pack<std::int32_t>;

struct PixelBits {
    Integers first, second;
};

/// For the pixels of row y from x on. Neighbours share one counter, so with vectors x must be even.
LANES_FUNCTION PixelBits drawBits(std::uint64_t seed, std::uint64_t draw, int x, int y) {
    const std::uint64_t pair = static_cast<std::uint64_t>(y) << 32 | static_cast<unsigned>(x) / 2;
    const RandomBits bits = randomBits(seed, iota(pair), draw);
#ifdef HWY_TARGET_INCLUDE
    return {hn::BitCast(Tag<std::int32_t>(), (bits.a | bits.b << 32).v),
            hn::BitCast(Tag<std::int32_t>(), (bits.c | bits.d << 32).v)};
#else
    return {static_cast<std::int32_t>(x % 2 == 0 ? bits.a : bits.b),
            static_cast<std::int32_t>(x % 2 == 0 ? bits.c : bits.d)};
#endif
}

LANES_FUNCTION Floats toFloats(Integers whole) {
#ifdef HWY_TARGET_INCLUDE
    return hn::ConvertTo(Tag<float>(), whole.v);
#else
    return static_cast<float>(whole);
#endif
}

LANES_FUNCTION Tails noiseTails(const PixelBits& bits) {
    return {mulAdd(toFloats(bits.first), 0x1p-32F, 0x1p-33F), mulAdd(toFloats(bits.second), 0x1p-32F, 0x1p-33F)};
}

/// The fixed patterns take 16 bits each, and so reach 4.3 standard deviations. A row's first `patternBlockPx` pixels
/// take the first words of as many draws, the next ones their second words, and so on.
inline constexpr int patternBlockPx = 16;

LANES_FUNCTION Tails patternTails(Integers word) {
    return {mulAdd(toFloats(word & -0x10000), 0x1p-32F, 0x1p-17F),
            mulAdd(toFloats(word & 0xFFFF), 0x1p-16F, 0x1p-17F - 0.5F)};
}

/// The standard normal number with this tail (Odeh and Evans 1974, algorithm AS 70). A positive tail is the lower.
LANES_FUNCTION Floats farNormalQuantile(Floats tail) {
    const Floats t = sqrt(-2.0F * log(abs(tail)));
    const Floats above =
        mulAdd(mulAdd(mulAdd(mulAdd(t, 4.53642210e-5F, 0.0204231210F), t, 0.342242089F), t, 1.0F), t, 0.322232431F);
    const Floats below = mulAdd(
        mulAdd(mulAdd(mulAdd(t, 0.00385607006F, 0.103537753F), t, 0.531103462F), t, 0.588581570F), t, 0.0993484626F);
    return copySign(t - above / below, -tail);
}

/// Of a positive number that is not denormal, plus an offset. It is good to 3e-6, and needs no division.
LANES_FUNCTION Floats roughLog2(Floats value, float offset) {
#ifdef HWY_TARGET_INCLUDE
    const Pack<std::int32_t> bits = hn::BitCast(Tag<std::int32_t>(), value.v);
    const Floats exponent = hn::ConvertTo(Tag<float>(), hn::ShiftRight<23>((bits - 0x3F800000).v));
    const Floats m = Floats(hn::BitCast(Tag<float>(), ((bits & 0x7FFFFF) | 0x3F800000).v)) - 1.5F;
    const Floats square = m * m;
    const Floats high = mulAdd(square, -0.0245685347F, mulAdd(m, 0.0439074798F, -0.07079686F));
    const Floats middle = mulAdd(high, square, mulAdd(m, 0.141724736F, -0.320613035F));
    return mulAdd(middle, square, mulAdd(m, 0.961820821F, exponent + (0.584962501F + offset)));
#else
    return std::log2(value) + offset;
#endif
}

/// The same to 3e-6, without a root or a division in all but one draw in a thousand. As in Giles's erfinv, the ratio
/// of the number to 1 - 2 p is a smooth function of log(p (1 - p)); the polynomial meets it at Chebyshev's nodes.
LANES_FUNCTION Floats normalQuantile(Floats tail) {
    const Floats p = abs(tail);
    const Floats w = roughLog2(mulAdd(-p, p, p), 6.5F);
    const Floats square = w * w;
    const Floats high =
        mulAdd(mulAdd(w, -3.65703039e-8F, -2.68179674e-7F), square, mulAdd(w, 3.00680386e-6F, 6.16080671e-5F));
    const Floats low = mulAdd(mulAdd(w, 3.51405931e-4F, -4.0927043e-3F), square, mulAdd(w, -0.235486313F, 2.33663891F));
    const Floats ratio = mulAdd(high, square * square, low);
    const Floats number = ratio * mulAdd(tail, 2.0F, copySign(Floats(1.0F), -tail));
    const Mask<float> isFar = w < -4.5F;
    return any(isFar) ? select(isFar, farNormalQuantile(tail), number) : number;
}

/// Takes the probabilities of Count + 1, Count + 2... from `rest` until nothing is left, and gives the count that did
/// it. `term` is the probability of Count, which has been taken already. Both are multiplied by the factorial of Count,
/// which saves an operation. The recursion unrolls the loop.
template <int Count>
LANES_FUNCTION Floats countOn(Floats mean, Floats term, Floats rest, Floats count) {
    constexpr int beyondAnyDraw = 32;
    const Mask<float> goesOn = rest > 0.0F;
    // Not at each step: the test's outcome is chance, and so costs the CPU many wrong guesses.
    if (Count % 8 == 0 && Count > 0 && !any(goesOn)) return count;
    if constexpr (Count < beyondAnyDraw) {
        term *= mean;
        count = countOn<Count + 1>(mean, term, mulAdd(rest, Count + 1.0F, -term),
                                   select(goesOn, Floats(Count + 1.0F), count));
    }
    return count;
}

inline constexpr float leastLargeMean = 10;

/// The probability of no event at all, where the mean is small.
LANES_FUNCTION Floats chanceOfNone(Floats mean) {
    const Mask<float> isSmall = mean < leastLargeMean;
    return any(isSmall) ? exp(-select(isSmall, mean, 0.0F)) : 1.0F;
}

/// The Poisson number with this tail. Large means take the Cornish-Fisher expansion (Giles 2016, algorithm 955).
LANES_FUNCTION Floats poissonQuantile(Floats mean, Floats ofNone, Floats tail) {
    const Mask<float> isSmall = mean < leastLargeMean;
    Floats count = 0.0F;
    if (any(isSmall)) {
        const Floats smallMean = select(isSmall, mean, 0.0F);
        // Rounding may keep the sum of all probabilities short of 1.
        const Floats draw = select(tail > 0.0F, tail, min(tail, -5e-7F) + 1.0F);
        count = countOn<0>(smallMean, ofNone, draw - ofNone, count);
    }
    if (all(isSmall)) return count;
    const Floats w = normalQuantile(tail);
    const Floats root = sqrt(max(mean, leastLargeMean));
    const Floats correction = mulAdd(w * w, 1 / 6.0F, 1 / 3.0F) - w * mulAdd(w * w, 1 / 72.0F, 1 / 36.0F) / root;
    return select(isSmall, count, max(floor(mean + mulAdd(root, w, correction)), 0.0F));
}

LANES_FUNCTION Floats solidAngleShare(const SolidAngles& angles, Floats xPx, float yPx) {
    const Floats dx = xPx - angles.axisXPx;
    const float dy = (yPx - angles.axisYPx) * angles.columnsPerRow;
    const Floats radius2 = mulAdd(dx, dx, dy * dy);
    const Floats secant2 = mulAdd(radius2, angles.tangent2PerPx2, 1.0F);
    const Floats ofPinhole = 1.0F / (secant2 * sqrt(secant2));
    if (angles.variablePerPx2 == 0) return ofPinhole;
    const Floats variable = min(mulAdd(radius2, angles.variablePerPx2, -1.0F), 1.0F);
    Floats share = angles.coefficients[SolidAngles::terms - 1];
    for (int i = SolidAngles::terms - 2; i >= 0; --i) share = mulAdd(share, variable, angles.coefficients[i]);
    return max(share * mulAdd(dx, angles.slopeXPerPx, 1 + dy * angles.slopeYPerPx), 0.0F) * ofPinhole;
}

/// The mean charge of the pixels of row y from x on. `gainNormal` is their draw of the fixed pattern.
LANES_FUNCTION Floats meanChargeE(const Readout& readout, Floats starlightE, Floats gainNormal, int x, int y) {
    const Floats dx = iota(static_cast<float>(x) - readout.centreXPx);
    const float dy = static_cast<float>(y) - readout.centreYPx;
    const Floats throughput = 1.0F - readout.vignettingPerPx2 * mulAdd(dx, dx, dy * dy);
    const Floats strayE = max(mulAdd(dx, readout.strayEPerXPx, readout.strayE + dy * readout.strayEPerYPx), 0.0F);
    const Floats skyE =
        readout.skyE * solidAngleShare(readout.solidAngles, iota(static_cast<float>(x)), static_cast<float>(y));
    const Floats lightE = (starlightE + mulAdd(throughput, skyE, strayE)) * mulAdd(gainNormal, readout.prnu, 1.0F);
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
