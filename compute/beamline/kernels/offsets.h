#pragma once

#include "compute/beamline/kernels/steps.h"
#include "compute/beamline/model/tally.h"

#include <optional>
#include <vector>

// A beamline for the tracer of offsets, which serves statistics and images. Its rays are held in a frame whose y is the
// beam's axis, and which each mirror reflects with the beam. Their small distances and angles from that axis then keep
// all their digits, even in single precision. The rays carry no optical path, and only one axis of the polarisation.
namespace skybeam::beamline {

/// As `Frame`. A reflection may have made it left-handed.
template <class T>
struct OffsetFrame {
    T turn[3][3];
    struct {
        T x, y, z;
    } shiftM;
};

/// As `Medium`, with what the index lacks of 1.
template <class T>
struct OffsetMedium {
    T decrement, attenuationPerM;
    TableOf<T> table;
    bool isVacuum;
};

/// A flat, symmetric Bragg crystal.
template <class T>
struct OffsetLattice {
    T sinBragg; ///< At the program's wavenumber.
    T sinAxis;  ///< Of the axis's grazing angle.
    T excess;   ///< The second less the first.
    T electronRadiusPerVolume;
    struct {
        T re, im;
    } form[2][3];
};

enum class OffsetKind { Screen, Drift, ThinLens, PerfectMirror, CoatedMirror, Crystal, Refraction };

template <class T>
struct OffsetStep {
    OffsetKind kind;
    T advanceM; ///< Before a surface, the origin moves this far along the axis, into the surface's plane z = 0.
    OffsetFrame<T> frame; ///< From there to the step's own frame. After a drift, rays stay in that.
    T handedness;         ///< -1 if the rays arrive in a left-handed frame.
    OffsetMedium<T> before, medium;
    SurfaceShapeOf<T> shape;
    SurfaceHeightsOf<T> heights;
    RegionOf<T> outline, hole; ///< Rays pass inside the first and outside the second, also on a screen.
    TableOf<T> table;
    T roughnessM, thicknessM;
    T powerPerM[2];
    OffsetLattice<T> lattice;
};

/// A geometric source.
template <class T>
struct OffsetSource {
    std::uint64_t seed;
    LawOf<T> x, y, z, vx, vz;
    LawOf<T> detuning; ///< Of the wavenumber, over the program's, less 1.
    T wavenumberPerM;
    bool elliptical, conical;
    T s, p[2];
};

/// x, z, their slopes against y, and the energy beyond the reference, in the order of `sums::X` and those after it.
inline constexpr int offsetValues = 5;

/// As `Binning`, for good rays. An energy counts from the reference.
template <class T>
struct OffsetBinning {
    struct {
        Column column;
        T first, binsPerUnit;
        int bins;
    } horizontal, vertical;
    struct {
        T centre, scale;
    } widths[2];
    T referenceEv;
    T centres[offsetValues]; ///< The moments are summed about these, so that they too keep their digits.
    bool weighted;
};

/// All that a kernel needs, in the memory of the device that runs it.
template <class T>
struct OffsetView {
    OffsetSource<T> source;
    OffsetBinning<T> binning;
    Span<const OffsetStep<T>> steps;
    const T* pool;
};

template <class T>
struct OffsetProgram {
    OffsetSource<T> source;
    OffsetBinning<T> binning;
    std::vector<OffsetStep<T>> steps;
    std::vector<T> pool;

    [[nodiscard]] OffsetView<T> view() const { return {source, binning, steps, pool.data()}; }
};

struct Program;

/// Nothing if the source, an element or the picture needs the general tracer. The centres are left at 0.
template <class T>
std::optional<OffsetProgram<T>> offsetProgramOf(const Program& program, const Binning& binning);

/// What is tallied of one ray. All of it is 0 for a lost one.
struct TalliedRay {
    double values[offsetValues] = {};
    double weight = 0, sWeight = 0;
    bool isGood = false;
};

/// These run on the calling thread's vectors. The first traces the first rays, and the second adds to `sums::Count`
/// totals and to a tracer's bins.
template <class T>
void sampleOffsets(const OffsetView<T>& view, Span<TalliedRay> result);
template <class T>
void tallyOffsets(const OffsetView<T>& view, std::int64_t first, std::int64_t end, double* totals, Span<double> bins,
                  Span<double> widthSums);

} // namespace skybeam::beamline
