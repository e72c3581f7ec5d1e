#pragma once

#include "compute/fourier/bins.h"
#include "compute/fourier/cpu/line_fft.h"

// The inner loops of the CPU's transform. Complex numbers are (real, imaginary) pairs of T.
namespace skybeam::fourier {

/// For each point, the number of its bin and square times 2^32 plus its index, which starts at `firstIndex`.
void labelPoints(const Plan& plan, Span<const Point> points, std::int64_t firstIndex, std::uint64_t* items);

/// For each point, three words with `Plan::fractionBits`: its x, its y, and its layer from the first, which is followed
/// by a bit that is set if the point has been negated. Up to 24 more words are overwritten.
void fixPoints(const Plan& plan, Span<const Point> points, std::uint32_t* words);
void fixPoints(const Plan& plan, Span<const Point> points, std::uint64_t* words);

/// `planeFrequency` for the strip of columns from the distance `x` on, in so many rows from the centre on.
void planeFrequencies(const Plan& plan, int x, int rows, double* frequencies);
void corrections(const KernelShape& shape, const double* frequencies, int count, double* factors);

/// Kernel polynomials. Each row of coefficients has zeros on both sides, so a vector of taps may start anywhere.
template <class T>
struct TapTable {
    static constexpr int pitch = maxSupport + 2 * linesPerStrip;

    int degree = 0;
    std::vector<T> coefficients;

    [[nodiscard]] const T* row(int index) const { return &coefficients[index * pitch + linesPerStrip]; }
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
    const std::uint32_t* lastIndex; ///< Of all bins. The points after the run's are prefetched too.
    T* const* slabs;
};

/// A stack of sums pays for kernels that reach so many planes.
inline constexpr int leastStackedPlanes = 3;

/// A point of a sparse tile.
template <class T>
struct LoosePoint {
    std::uint32_t index;
    int x, y; ///< The first cell that its kernel reaches.
    T offsetX, offsetY, offsetW;
    T sign; ///< As in a Placement.
    std::complex<T> phasor;
    std::complex<T> value; ///< Its strength with those two applied, or what it has gathered from the planes.
};

/// Where a strip of lines along x crosses a slab, or a plane of loose points.
struct Window {
    const int* places; ///< The strip's cell for each x.
    int firstY;        ///< The lowest y within the strip. Its lines run down to that if it is mirrored.
    bool mirrored;
};

/// Loose points of one layer, and the plane of their kernels that a strip belongs to.
template <class T>
struct LooseRun {
    const TapTable<T>& taps;
    const TapTable<T>& wTaps;
    int support;
    int tap;
    Window window;
    Span<const LoosePoint<T>> points;
};

/// The phases exp(-2 pi i plane frequencies) over one strip of an image, whose pixels lie row after row.
struct Screen {
    const double* frequencies; ///< For each distance of a row from the centre. Null if w plays no part.
    double plane;
    int rows;
    int cells;
};

template <class T>
struct VectorOps {
    int width; ///< The support, rounded up to whole vectors.
    void (*spread)(const Run<T>& run, const Strengths& strengths);
    /// Adds to the values.
    void (*interpolate)(const Run<T>& run, Complex* values);
    /// `count` numbers of type T, a multiple of 16.
    void (*add)(const T* from, T* to, int count);
    /// Sets all but the points' values.
    void (*locate)(const Run<T>& run, LoosePoint<T>* points);

    void (*addSlab)(const T* slab, int rows, const Window& window, LineCell<T>* strip);
    void (*addLoose)(const LooseRun<T>& run, LineCell<T>* strip);
    /// Their adjoints, which take the conjugate of the strip.
    void (*setSlab)(const LineCell<T>* strip, int rows, const Window& window, T* slab);
    void (*readLoose)(const LooseRun<T>& run, const LineCell<T>* strip, std::complex<T>* sums);

    void (*transformLines)(const LineFft<T>& fft, LineCell<T>* strip);
    /// Copies the cells at these places to blocks of `linesPerStrip` cells, which start `stride` cells apart.
    void (*putBlocks)(const LineCell<T>* strip, Span<const int> places, LineCell<T>* blocks, std::int64_t stride);
    /// Transposes consecutive blocks into the cells at these places.
    void (*takeBlocks)(const LineCell<T>* blocks, Span<const int> places, LineCell<T>* strip);

    /// Adds one part of a transformed strip times the screen to the pixels.
    void (*addScreened)(const LineCell<T>* strip, const int* places, Screen screen, bool takesImaginary, T* pixels);
    /// Sets the cells of the image's rows to the pixels times the screen.
    void (*setScreened)(const T* pixels, Screen screen, LineCell<T>* strip);
};

template <class T>
VectorOps<T> vectorOps(const Plan& plan);

} // namespace skybeam::fourier
