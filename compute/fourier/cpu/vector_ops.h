#pragma once

#include "compute/fourier/bins.h"

// The inner loops of the CPU's transform. Complex numbers are (real, imaginary) pairs of T.
namespace skybeam::fourier {

/// For each point, the number of its bin and square times 2^32 plus its index, which starts at `firstIndex`.
void labelPoints(const Plan& plan, Span<const Point> points, std::int64_t firstIndex, std::uint64_t* items);

/// For each point, three words with `Plan::fractionBits`: its x, its y, and its layer from the first, which is followed
/// by a bit that is set if the point has been negated. Up to 24 more words are overwritten.
void fixPoints(const Plan& plan, Span<const Point> points, std::uint32_t* words);
void fixPoints(const Plan& plan, Span<const Point> points, std::uint64_t* words);

/// `planeFrequency` along the row `y` from the centre, for `count` pixels from the centre on.
void planeFrequencies(const Plan& plan, int y, int count, double* frequencies);
void corrections(const KernelShape& shape, const double* frequencies, int count, double* factors);

/// Kernel polynomials with each row of coefficients filled up with zeros to the loops' width.
template <class T>
struct TapTable {
    int degree = 0;
    std::vector<T> coefficients;
};

/// Some of the planes that a kernel reaches, counted from its first.
struct PlaneRange {
    int first = 0;
    int end = 0;
};

/// Some points of one bin, and the slabs that their kernels reach. A slab is one tile of one plane, with a margin for
/// the kernels that start inside it: a row of tileCells + width cells along y for each x.
template <class T>
struct Run {
    const Plan& plan;
    const TapTable<T>& taps;
    const TapTable<T>& wTaps;
    const Point* points;
    const Bin& bin;
    Span<const std::uint32_t> indices;
    PlaneRange planes;
    T* const* slabs;
};

template <class T>
struct VectorOps {
    int width; ///< The support, rounded up to whole vectors.
    void (*spread)(const Run<T>& run, const Strengths& strengths);
    /// Adds to the values.
    void (*interpolate)(const Run<T>& run, Complex* values);
    /// `count` numbers of type T, a multiple of 16.
    void (*add)(const T* from, T* to, int count);
    /// The same, but in reverse order and conjugated; and as a copy.
    void (*addMirrored)(const T* from, T* to, int count);
    void (*copyMirrored)(const T* from, T* to, int count);
    /// exp(-2 pi i plane frequencies[|x|]) for `count` pixels, with x = 0 at count / 2. Both arrays have a margin of
    /// `screenMargin` at either end.
    void (*makeScreen)(const double* frequencies, double plane, int count, T* cosines, T* sines);
    /// Adds the real part of values times screen to `count` pixels.
    void (*addScreened)(const T* values, const T* cosines, const T* sines, int count, T* pixels);
    /// Sets values to pixels times the conjugate of the screen.
    void (*setScreened)(const T* pixels, const T* cosines, const T* sines, int count, T* values);
};

inline constexpr int screenMargin = 32;

template <class T>
VectorOps<T> vectorOps(const Plan& plan);

} // namespace skybeam::fourier
