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

/// A table against the wavenumber. A band within two of its cells needs no search: from `kneeOffset` on, the pool then
/// has the detuning at a node, and for each column the value there, the slope below it and the change of that above.
template <class T>
struct OffsetTable {
    TableOf<T> whole;
    T wavenumberPerM; ///< At no detuning.
    int kneeOffset;   ///< -1 for a wider band.
};

/// A surface of second order in the rays' frame. With n for the normal of its own plane z = 0, it is where
/// constantM + (n + tilt) · p + ½ p · curvaturePerM p is 0.
template <class T>
struct OffsetQuadric {
    T constantM, tilt[3], curvaturePerM[3][3];
};

/// As `Medium`, with what the index lacks of 1.
template <class T>
struct OffsetMedium {
    T decrement, attenuationPerM;
    OffsetTable<T> table;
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

/// The last is any other figure, or one with height errors. Rays meet it in its own frame.
enum class OffsetFigure { Plane, Quadric, Free };

template <class T>
struct OffsetStep {
    OffsetKind kind;
    T advanceM; ///< The axis meets the step's plane this far on. The origin moves there, unless the step is a screen.
    OffsetFrame<T> frame; ///< From there to the step's own frame. After a drift, rays stay in that.
    T handedness;         ///< -1 if the rays arrive in a left-handed frame.
    OffsetMedium<T> before, medium;
    OffsetFigure figure;
    OffsetQuadric<T> quadric;
    SurfaceShapeOf<T> shape;
    SurfaceHeightsOf<T> heights;
    RegionOf<T> outline, hole; ///< Rays pass inside the first and outside the second, also on a screen.
    OffsetTable<T> table;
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
    /// The moments keep their digits too: x and z are taken so far on, near the beam's waists, and all the values are
    /// summed about their centres.
    T focusM[2], centres[offsetValues];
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

/// Nothing if the source, an element or the picture needs the general tracer. The foci and the centres
/// are left at 0.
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
