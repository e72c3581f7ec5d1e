// Vectors, complex numbers and rays, one for each lane.
#if defined(SKYBEAM_BEAMLINE_RAYS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_RAYS_INL_H
#undef SKYBEAM_BEAMLINE_RAYS_INL_H
#else
#define SKYBEAM_BEAMLINE_RAYS_INL_H
#endif

#include "compute/beamline/kernels/steps.h"
#include "compute/core/lanes-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;
using Truths = Mask<double>;

/// A parameter that takes no part in deducing T, and so may be a plain number.
template <class T>
using Like = std::type_identity_t<Pack<T>>;

/// It keeps a root or a quotient finite, and changes no other number.
template <class T>
inline constexpr T tiny = static_cast<T>(sizeof(T) == sizeof(double) ? 1e-300 : 1e-37);

// AVX-512 takes 16 cycles or more for a division and 20 for a root. Its 14-bit estimates, refined by a series to
// within two units of the last place, take a quarter of that. Zero and infinity give NaN there.
#if defined(HWY_TARGET_INCLUDE) && HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
template <class T>
LANES_FUNCTION Pack<T> inverse(Pack<T> a) {
    const Pack<T> guess = hn::ApproximateReciprocal(a.v);
    const Pack<T> error = hn::NegMulAdd(a.v, guess.v, Pack<T>(1.0F).v);
    const Pack<T> better = mulAdd(guess, error, guess);
    return mulAdd(better, error * error, better);
}
template <class T>
LANES_FUNCTION Pack<T> inverseRoot(Pack<T> a) {
    const Pack<T> guess = hn::ApproximateReciprocalSqrt(a.v);
    const Pack<T> error = hn::NegMulAdd((a * guess).v, guess.v, Pack<T>(1.0F).v);
    return mulAdd(guess * error, mulAdd(error, mulAdd(error, 5.0F / 16, 3.0F / 8), 0.5F), guess);
}
template <class T>
LANES_FUNCTION Pack<T> positiveRoot(Pack<T> a) {
    return a * inverseRoot(a + tiny<T>);
}
#else
template <class T>
LANES_FUNCTION Pack<T> inverse(Pack<T> a) {
    return 1.0F / a;
}
template <class T>
LANES_FUNCTION Pack<T> inverseRoot(Pack<T> a) {
#if defined(HWY_TARGET_INCLUDE) && HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
    if constexpr (std::is_same_v<T, float>) { // AVX2 has an estimate of 12 bits, for floats alone.
        const Floats guess = hn::ApproximateReciprocalSqrt(a.v);
        const Floats error = hn::NegMulAdd((a * guess).v, guess.v, Floats(1.0F).v);
        return mulAdd(guess * error, mulAdd(error, 3.0F / 8, 0.5F), guess);
    }
#endif
    return 1.0F / sqrt(a);
}
template <class T>
LANES_FUNCTION Pack<T> positiveRoot(Pack<T> a) {
    return sqrt(a);
}
#endif

template <class T>
struct VectorsOf {
    Pack<T> x, y, z;
};
using Vectors = VectorsOf<double>;

LANES_FUNCTION Vectors spread(const Vector& a) {
    return {a.x, a.y, a.z};
}
template <class T>
LANES_FUNCTION VectorsOf<T> operator+(const VectorsOf<T>& a, const VectorsOf<T>& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
template <class T>
LANES_FUNCTION VectorsOf<T> operator-(const VectorsOf<T>& a, const VectorsOf<T>& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
template <class T>
LANES_FUNCTION VectorsOf<T> operator*(const VectorsOf<T>& a, Like<T> b) {
    return {a.x * b, a.y * b, a.z * b};
}
/// a + b * t
template <class T>
LANES_FUNCTION VectorsOf<T> along(const VectorsOf<T>& a, const VectorsOf<T>& b, Like<T> t) {
    return {mulAdd(b.x, t, a.x), mulAdd(b.y, t, a.y), mulAdd(b.z, t, a.z)};
}
template <class T>
LANES_FUNCTION Pack<T> dot(const VectorsOf<T>& a, const VectorsOf<T>& b) {
    return mulAdd(a.x, b.x, mulAdd(a.y, b.y, a.z * b.z));
}
template <class T>
LANES_FUNCTION VectorsOf<T> cross(const VectorsOf<T>& a, const VectorsOf<T>& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
template <class T = double>
LANES_FUNCTION VectorsOf<T> unit(const VectorsOf<T>& a) {
    return a * inverseRoot(dot(a, a));
}
LANES_FUNCTION Vectors choose(Truths condition, const Vectors& yes, const Vectors& no) {
    return {select(condition, yes.x, no.x), select(condition, yes.y, no.y), select(condition, yes.z, no.z)};
}
/// `frame` is a `Frame`, or its like in another precision.
template <class T, class AnyFrame>
LANES_FUNCTION VectorsOf<T> turned(const AnyFrame& frame, const VectorsOf<T>& a) {
    const auto& m = frame.turn;
    return {dot(a, {m[0][0], m[0][1], m[0][2]}), dot(a, {m[1][0], m[1][1], m[1][2]}),
            dot(a, {m[2][0], m[2][1], m[2][2]})};
}

template <class T, class AnyFrame>
LANES_FUNCTION VectorsOf<T> moved(const AnyFrame& frame, const VectorsOf<T>& a) {
    const auto& m = frame.turn;
    return {mulAdd(a.x, m[0][0], mulAdd(a.y, m[0][1], mulAdd(a.z, m[0][2], frame.shiftM.x))),
            mulAdd(a.x, m[1][0], mulAdd(a.y, m[1][1], mulAdd(a.z, m[1][2], frame.shiftM.y))),
            mulAdd(a.x, m[2][0], mulAdd(a.y, m[2][1], mulAdd(a.z, m[2][2], frame.shiftM.z)))};
}

template <class T>
struct ComplexOf {
    Pack<T> re, im;
};
using Complex = ComplexOf<double>;

LANES_FUNCTION Complex spread(const Amplitude& a) {
    return {a.re, a.im};
}
template <class T>
LANES_FUNCTION ComplexOf<T> operator+(const ComplexOf<T>& a, const ComplexOf<T>& b) {
    return {a.re + b.re, a.im + b.im};
}
template <class T>
LANES_FUNCTION ComplexOf<T> operator-(const ComplexOf<T>& a, const ComplexOf<T>& b) {
    return {a.re - b.re, a.im - b.im};
}
template <class T>
LANES_FUNCTION ComplexOf<T> operator+(const ComplexOf<T>& a, Like<T> b) {
    return {a.re + b, a.im};
}
template <class T>
LANES_FUNCTION ComplexOf<T> operator*(const ComplexOf<T>& a, Like<T> b) {
    return {a.re * b, a.im * b};
}
template <class T>
LANES_FUNCTION ComplexOf<T> operator*(const ComplexOf<T>& a, const ComplexOf<T>& b) {
    return {a.re * b.re - a.im * b.im, mulAdd(a.re, b.im, a.im * b.re)};
}
template <class T = double>
LANES_FUNCTION Pack<T> norm(const ComplexOf<T>& a) {
    return mulAdd(a.re, a.re, a.im * a.im);
}
template <class T>
LANES_FUNCTION ComplexOf<T> reciprocal(const ComplexOf<T>& a) {
    return ComplexOf<T>{a.re, -a.im} * inverse(norm(a));
}
template <class T>
LANES_FUNCTION ComplexOf<T> operator/(const ComplexOf<T>& a, const ComplexOf<T>& b) {
    return a * reciprocal(b);
}
template <class T>
LANES_FUNCTION Pack<T> modulus(const ComplexOf<T>& a) {
    return positiveRoot(norm(a));
}
/// The principal square root, of a number whose modulus is known.
template <class T>
LANES_FUNCTION ComplexOf<T> root(const ComplexOf<T>& a, Like<T> itsModulus) {
    const Pack<T> squared = mulAdd(itsModulus + abs(a.re), 0.5F, tiny<T>);
    const Pack<T> perLarger = inverseRoot(squared);
    const Pack<T> larger = squared * perLarger;
    const Pack<T> smaller = 0.5F * a.im * perLarger;
    return {select(a.re >= 0.0F, larger, abs(smaller)), select(a.re >= 0.0F, smaller, copySign(larger, a.im))};
}
LANES_FUNCTION Complex root(const Complex& a) {
    return root(a, modulus(a));
}
/// The phasor of four times an angle, from that angle's sine and cosine.
template <class T>
LANES_FUNCTION ComplexOf<T> doubledTwice(Pack<T> sine, Pack<T> cosine) {
    const Pack<T> halfSine = (sine + sine) * cosine;
    const Pack<T> halfCosine = 1.0F - (sine + sine) * sine;
    return {1.0F - (halfSine + halfSine) * halfSine, (halfSine + halfSine) * halfCosine};
}
/// Taylor's series for a quarter of the angle, doubled twice: good to 1e-15, and with no case to tell apart.
LANES_FUNCTION Complex phasor(Doubles turns) {
    const Doubles x = (turns - roundToEven(turns)) * (pi / 2);
    const Doubles y = x * x;
    const auto series = [&](double a, double b, double c, double d, double e, double f, double g) {
        return mulAdd(mulAdd(mulAdd(mulAdd(mulAdd(mulAdd(y, 1 / g, 1 / f), y, 1 / e), y, 1 / d), y, 1 / c), y, 1 / b),
                      y, 1 / a);
    };
    const Doubles sine =
        mulAdd(series(-6, 120, -5040, 362'880, -39'916'800, 6'227'020'800, -1'307'674'368'000), x * y, x);
    const Doubles cosine =
        mulAdd(mulAdd(series(24, -720, 40'320, -3'628'800, 479'001'600, -87'178'291'200, 20'922'789'888'000), y, -0.5),
               y, 1.0);
    return doubledTwice(sine, cosine);
}
LANES_FUNCTION ComplexOf<float> phasor(Floats turns) {
    const Floats x = (turns - roundToEven(turns)) * static_cast<float>(pi / 2);
    const Floats y = x * x;
    const auto series = [&](float a, float b, float c, float d) {
        return mulAdd(mulAdd(mulAdd(y, 1 / d, 1 / c), y, 1 / b), y, 1 / a);
    };
    return doubledTwice(mulAdd(series(-6, 120, -5040, 362'880), x * y, x),
                        mulAdd(series(-2, 24, -720, 40'320), y, 1.0F));
}
LANES_FUNCTION Complex exponential(const Complex& a) {
    return phasor(a.im * (1 / twoPi)) * exp(a.re);
}

/// As `Ray`, member for member.
struct Rays {
    Vectors positionM, direction, sAxis, pAxis;
    Complex s, p;
    Doubles wavenumberPerM, pathM, flag, number, hitXM, hitYM, sinGrazing, tries;
};
static_assert(sizeof(Rays) == sizeof(Ray) * laneCount<double>);

/// A lost ray goes on, and a later loss replaces its flag. A dead ray's numbers mean nothing, and may be NaN.
LANES_FUNCTION void lose(Rays& rays, Truths lost, double flag) {
    rays.flag = select(lost && rays.flag >= flags::deadBelow, Doubles(flag), rays.flag);
}

LANES_FUNCTION void attenuate(Rays& rays, Doubles opticalDepth) {
    const Doubles factor = exp(-0.5 * opticalDepth);
    rays.s = rays.s * factor;
    rays.p = rays.p * factor;
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
