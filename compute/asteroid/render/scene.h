#pragma once

#include "compute/asteroid/model/surface.h"
#include "compute/asteroid/render/scattering.h"

// All that a renderer needs to know of a model and its observations, as plain values that a GPU can hold too.
namespace skybeam::asteroid {

inline constexpr int maxFootprintColumns = 100;
inline constexpr int maxFootprintRows = 48;

/// The sky is sampled at the points (i, j) * pixelKm, for i and j from -halfSize to halfSize.
struct SkyGrid {
    int halfSize = 1;
    double pixelKm = 1;
    double shadowToleranceKm = 1;
    bool smoothNormals = true;
    int sincSamples = 1;
    int sincWidth = 6;

    [[nodiscard]] HOST_DEVICE int size() const { return 2 * halfSize + 1; }
    [[nodiscard]] HOST_DEVICE int pixelCount() const { return size() * size(); }
    [[nodiscard]] HOST_DEVICE int index(int i, int j) const { return (j + halfSize) * size() + i + halfSize; }
};

/// A box of cells on a frame's lattice, whose origin is the first cell of the cropped frame.
struct Window {
    int firstRow = 0, firstColumn = 0;
    int rows = 0, columns = 0;

    [[nodiscard]] HOST_DEVICE std::int64_t cellCount() const { return static_cast<std::int64_t>(rows) * columns; }
};

/// One instant of a radar frame.
struct RadarView {
    Mat3 toSky; ///< From the body to west, north and toward the observer.
    double rowAtCentre = 0;
    double rowsPerKm = 0; ///< Toward the observer.
    double columnAtCentre = 0;
    double columnsPerI = 0;
    double columnsPerJ = 0;
    double reachColumns = 0;  ///< From a sky pixel's centre to its farthest Doppler sample.
    int footprintColumns = 0; ///< At most.
    int frame = 0;
    Window overflow; ///< Empty if no echo can leave the frame.
};

/// The sums from which a frame's chi-square follows: o stands for the data and m for the uncalibrated model.
struct EchoSums {
    double om = 0;
    double mm = 0;
    double overflowCells = 0;
    double overflowSquares = 0;
};

struct RadarFrame {
    int rows = 1, columns = 1;
    std::int64_t firstPixel = 0; ///< In the Measurements.
    int firstView = 0, viewCount = 1;
    int law = 0;

    int delayTerms = 1; ///< The number of triangles averaged in the delay response.
    double baudsPerRow = 1;
    double reachRows = 1;
    int footprintRows = 1;
    double filterTurnsPerColumn = 0; ///< Of a short code's Doppler filter; 0 for none.
    double dcColumn = 0;

    double varianceKm4 = 1;
    double speckleShare = 0; ///< One over the number of looks, or 0.
    double weight = 1;
    double fixedCalfact = 0; ///< 0 if it is solved for.
    double oo = 0;
    double dof = 0;

    [[nodiscard]] HOST_DEVICE Window window() const { return {0, 0, rows, columns}; }
    [[nodiscard]] HOST_DEVICE double variance(double km2) const { return varianceKm4 + speckleShare * km2 * km2; }
    [[nodiscard]] HOST_DEVICE double calfact(const EchoSums& sums) const {
        if (fixedCalfact > 0) return fixedCalfact;
        return sums.om > 0 ? sums.om / (sums.mm + sums.overflowSquares) : 1e-40;
    }
};

/// One instant of a lightcurve.
struct OpticalView {
    Mat3 toSky;
    Mat3 toSun;
    double phaseRad = 0;
    int law = 0;
};

/// The pixels of all cropped frames, one frame after another.
struct Measurements {
    std::vector<double> weights; ///< The mask over the variance.
    std::vector<double> weightedData;
};

struct Scene {
    SkyGrid sky;
    Surface surface;
    std::vector<Scattering> laws; ///< The radar laws, and then the optical ones.
    std::vector<double> lawValues;
    std::vector<RadarFrame> frames;
    std::vector<RadarView> radarViews;
    std::vector<OpticalView> opticalViews;
    std::shared_ptr<const Measurements> measurements;
};

} // namespace skybeam::asteroid
