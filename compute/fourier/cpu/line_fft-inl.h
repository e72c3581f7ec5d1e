// The butterflies of the FFT of a strip of lines, for each of Highway's targets.
#if defined(SKYBEAM_FOURIER_LINE_FFT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_FOURIER_LINE_FFT_INL_H
#undef SKYBEAM_FOURIER_LINE_FFT_INL_H
#else
#define SKYBEAM_FOURIER_LINE_FFT_INL_H
#endif

#include "compute/core/lanes-inl.h"
#include "compute/fourier/cpu/line_fft.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::fourier::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

template <class T>
using StripTag = hn::CappedTag<T, linesPerStrip>;
template <class T>
inline constexpr int stripLanes = static_cast<int>(hn::MaxLanes(StripTag<T>()));

/// A complex number for each of as many lines as one vector holds.
template <class T>
struct Waves {
    using Vector = hn::Vec<StripTag<T>>;
    Vector real;
    Vector imaginary;

    LANES_FUNCTION static Waves of(const LineCell<T>& cell, int line) {
        return {hn::Load(StripTag<T>(), &cell.real[line]), hn::Load(StripTag<T>(), &cell.imaginary[line])};
    }
    LANES_FUNCTION void storeIn(LineCell<T>& cell, int line) const {
        hn::Store(real, StripTag<T>(), &cell.real[line]);
        hn::Store(imaginary, StripTag<T>(), &cell.imaginary[line]);
    }

    LANES_FUNCTION Waves operator+(const Waves& other) const {
        return {hn::Add(real, other.real), hn::Add(imaginary, other.imaginary)};
    }
    LANES_FUNCTION Waves operator-(const Waves& other) const {
        return {hn::Sub(real, other.real), hn::Sub(imaginary, other.imaginary)};
    }
    LANES_FUNCTION Waves operator*(T factor) const {
        const Vector all = hn::Set(StripTag<T>(), factor);
        return {hn::Mul(real, all), hn::Mul(imaginary, all)};
    }
    /// This plus `other` times `factor`.
    [[nodiscard]] LANES_FUNCTION Waves plus(const Waves& other, T factor) const {
        const Vector all = hn::Set(StripTag<T>(), factor);
        return {hn::MulAdd(other.real, all, real), hn::MulAdd(other.imaginary, all, imaginary)};
    }
    /// This plus and minus `other` times i.
    [[nodiscard]] LANES_FUNCTION Waves plusI(const Waves& other) const {
        return {hn::Sub(real, other.imaginary), hn::Add(imaginary, other.real)};
    }
    [[nodiscard]] LANES_FUNCTION Waves minusI(const Waves& other) const {
        return {hn::Add(real, other.imaginary), hn::Sub(imaginary, other.real)};
    }
    [[nodiscard]] LANES_FUNCTION Waves turnedBy(const T* twiddle) const {
        const Vector cosine = hn::Set(StripTag<T>(), twiddle[0]);
        const Vector sine = hn::Set(StripTag<T>(), twiddle[1]);
        return {hn::NegMulAdd(imaginary, sine, hn::Mul(real, cosine)),
                hn::MulAdd(real, sine, hn::Mul(imaginary, cosine))};
    }
};

/// One butterfly, on the cells `step` apart.
template <int Radix, bool IsLast, class T>
LANES_FUNCTION void butterfly(LineCell<T>* cells, std::int64_t step, int line, const T* twiddles) {
    const auto in = [&](int k) HWY_ATTR { return Waves<T>::of(cells[k * step], line); };
    const auto out = [&](int k, const Waves<T>& waves) HWY_ATTR {
        (IsLast || k == 0 ? waves : waves.turnedBy(twiddles + 2 * (k - 1))).storeIn(cells[k * step], line);
    };
    const Waves<T> first = in(0);
    if constexpr (Radix == 2) {
        const Waves<T> second = in(1);
        out(0, first + second);
        out(1, first - second);
    } else if constexpr (Radix == 3) {
        const Waves<T> sum = in(1) + in(2);
        const Waves<T> across = (in(1) - in(2)) * static_cast<T>(std::numbers::sqrt3 / 2);
        const Waves<T> along = first.plus(sum, -0.5);
        out(0, first + sum);
        out(1, along.minusI(across));
        out(2, along.plusI(across));
    } else if constexpr (Radix == 4) {
        const Waves<T> even = first + in(2);
        const Waves<T> along = first - in(2);
        const Waves<T> odd = in(1) + in(3);
        const Waves<T> across = in(1) - in(3);
        out(0, even + odd);
        out(1, along.minusI(across));
        out(2, even - odd);
        out(3, along.plusI(across));
    } else {
        // The cosines and sines of one and two fifths of a turn.
        constexpr auto cos1 = static_cast<T>((std::numbers::phi - 1) / 2);
        constexpr auto cos2 = static_cast<T>(-std::numbers::phi / 2);
        constexpr auto sin1 = static_cast<T>(0.95105651629515357212);
        constexpr auto sin2 = static_cast<T>(0.58778525229247312917);
        const Waves<T> sum1 = in(1) + in(4);
        const Waves<T> sum2 = in(2) + in(3);
        const Waves<T> difference1 = in(1) - in(4);
        const Waves<T> difference2 = in(2) - in(3);
        out(0, first + sum1 + sum2);
        const Waves<T> along1 = first.plus(sum1, cos1).plus(sum2, cos2);
        const Waves<T> along2 = first.plus(sum1, cos2).plus(sum2, cos1);
        const Waves<T> across1 = (difference1 * sin1).plus(difference2, sin2);
        const Waves<T> across2 = (difference1 * sin2).plus(difference2, -sin1);
        out(1, along1.minusI(across1));
        out(2, along2.minusI(across2));
        out(3, along2.plusI(across2));
        out(4, along1.plusI(across1));
    }
}

template <int Radix, bool IsLast, class T>
void runPass(const typename LineFft<T>::Pass& pass, LineCell<T>* cells, int count) {
    const std::int64_t step = IsLast ? 1 : pass.step;
    const T* const twiddles = pass.twiddles.data();
    for (const LineCell<T>* const end = cells + count; cells != end; cells += Radix * step) {
        for (std::int64_t j = 0; j < step; ++j) {
            HWY_UNROLL(4)
            for (int line = 0; line < linesPerStrip; line += stripLanes<T>)
                butterfly<Radix, IsLast>(cells + j, step, line, twiddles + 2 * (Radix - 1) * j);
        }
    }
}

/// The passes from `index` on. It goes depth first until a transform fits in the first cache.
template <class T>
void transformFrom(const LineFft<T>& fft, std::size_t index, LineCell<T>* cells) {
    constexpr std::size_t cacheBytes = 1 << 14;
    const int count = fft.passes[index].radix * fft.passes[index].step;
    for (; index + 1 < fft.passes.size(); ++index) {
        const auto& pass = fft.passes[index];
        constexpr std::array byRadix{runPass<2, false, T>, runPass<3, false, T>, runPass<4, false, T>,
                                     runPass<5, false, T>};
        byRadix[pass.radix - 2](pass, cells, count);
        if (count * sizeof(LineCell<T>) <= cacheBytes) continue;
        for (int first = 0; first < count; first += pass.step) transformFrom(fft, index + 1, cells + first);
        return;
    }
    runPass<4, true>(fft.passes.back(), cells, count);
}

template <class T>
void transformLines(const LineFft<T>& fft, LineCell<T>* cells) {
    transformFrom(fft, 0, cells);
}

} // namespace skybeam::fourier::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
