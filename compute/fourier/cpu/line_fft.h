#pragma once

#include <array>
#include <vector>

// The FFT of several lines at once, one in each lane of a vector. It needs no shuffles, and since its callers reach its
// output through a table, no reordering either. That makes it twice as quick as a library's FFT of single lines.
namespace skybeam::fourier {

inline constexpr int linesPerStrip = 8;

/// One position along a strip of lines.
template <class T>
struct alignas(64) LineCell {
    std::array<T, linesPerStrip> real;
    std::array<T, linesPerStrip> imaginary;
};

/// The tables of a transform in place with a negative exponent, by decimation in frequency.
template <class T>
struct LineFft {
    /// Splits each transform of `radix` times `step` cells into `radix` transforms of `step` cells.
    struct Pass {
        int radix = 0;
        int step = 0;
        std::vector<T> twiddles; ///< A cosine and a sine for each butterfly and each of its outputs but the first.
    };

    /// The length is a multiple of 4, and has no prime factor above 5.
    explicit LineFft(int length);

    std::vector<Pass> passes;
    std::vector<int> places; ///< The cell in which each frequency ends up.
};

} // namespace skybeam::fourier
