#include "compute/fourier/cpu/line_fft.h"

#include "compute/core/constants.h"
#include "compute/core/error.h"

#include <cmath>

namespace skybeam::fourier {

template <class T>
LineFft<T>::LineFft(int length) : places(length) {
    require(length > 0 && length % 4 == 0, "a line's length is no multiple of 4");
    int rest = length;
    const auto addPass = [&](int radix) {
        Pass& pass = passes.emplace_back(Pass{radix, rest / radix});
        for (int j = 0; j < pass.step; ++j) {
            for (int k = 1; k < radix; ++k) {
                const double rad = -twoPi * j * k / rest;
                pass.twiddles.insert(pass.twiddles.end(),
                                     {static_cast<T>(std::cos(rad)), static_cast<T>(std::sin(rad))});
            }
        }
        return pass.step;
    };
    for (const int radix : {5, 3})
        while (rest % radix == 0) rest = addPass(radix);
    int odd = rest;
    while (odd % 4 == 0) odd /= 4;
    if (odd == 2) rest = addPass(2);
    while (rest % 4 == 0) rest = addPass(4);
    require(rest == 1, "a line's length has a prime factor above 5");

    for (int known = 1; const Pass& pass : passes) {
        for (int k = known; k < known * pass.radix; ++k) places[k] = places[k - known] + pass.step;
        known *= pass.radix;
    }
}

template struct LineFft<float>;
template struct LineFft<double>;

} // namespace skybeam::fourier
