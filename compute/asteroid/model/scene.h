#pragma once

#include "compute/asteroid/model/resampling.h"
#include "compute/asteroid/model/scattering.h"
#include "compute/asteroid/model/surface.h"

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
    [[nodiscard]] HOST_DEVICE bool holds(int i, int j) const {
        return i >= -halfSize && i <= halfSize && j >= -halfSize && j <= halfSize;
    }
};

/// A box of cells on a frame's lattice, whose origin is the first cell of the cropped frame.
struct Window {
    int firstRow = 0, firstColumn = 0;
    int rows = 0, columns = 0;

    [[nodiscard]] HOST_DEVICE std::int64_t cellCount() const { return static_cast<std::int64_t>(rows) * columns; }
    [[nodiscard]] HOST_DEVICE bool holds(int row, int column) const {
        return row >= firstRow && row < firstRow + rows && column >= firstColumn && column < firstColumn + columns;
    }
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
    Window counted;  ///< SHAPE's overflow image. What falls outside it is dropped.
};

/// The sums from which a frame's chi-square follows: o stands for the data and m for the uncalibrated model.
struct EchoSums {
    double om = 0;
    double mm = 0;
    double overflowCells = 0;
    double overflowSquares = 0;
};

/// A radar frame or an optical image.
struct FrameLayout {
    int rows = 1, columns = 1;
    std::int64_t firstPixel = 0; ///< In the Measurements.
    bool isOptical = false;
    int firstView = 0, viewCount = 1; ///< Among the radar's or the cameras' views.
    int law = 0;

    int delayTerms = 1; ///< The number of triangles averaged in the delay response.
    double baudsPerRow = 1;
    double reachRows = 1;
    int footprintRows = 1;
    double filterTurnsPerColumn = 0; ///< Of a short code's Doppler filter; 0 for none.
    double dcColumn = 0;

    double exponent = 1; ///< Positive cells are raised to this power before they are compared.
    double varianceKm4 = 1;
    double speckleShare = 0; ///< One over the number of looks, or 0.
    double weight = 1;
    double fixedCalfact = 0; ///< 0 if it is solved for.
    double calfactReach = 0;
    double oo = 0;
    double dof = 0;
    Window lit;                   ///< The cells of an optical image that the body may light before any blur.
    int spreadReach = 0;          ///< Of its point-spread function, from the centre; 0 without one.
    std::int64_t firstSpread = 0; ///< In the Scene's `spreads`.

    [[nodiscard]] HOST_DEVICE Window window() const { return {0, 0, rows, columns}; }
    /// Of the share of a cell's light that falls so many cells from it.
    [[nodiscard]] HOST_DEVICE std::int64_t spreadIndex(int right, int up) const {
        return firstSpread + static_cast<std::int64_t>(up + spreadReach) * (2 * spreadReach + 1) + right + spreadReach;
    }
    [[nodiscard]] HOST_DEVICE double variance(double km2) const { return varianceKm4 + speckleShare * km2 * km2; }
    [[nodiscard]] HOST_DEVICE double compressed(double km2) const {
        return exponent != 1 && km2 > 0 ? std::pow(km2, exponent) : km2;
    }
    /// The derivative of chi-square with respect to a cell as it was drawn, from its compressed value.
    [[nodiscard]] HOST_DEVICE double slope(double factor, double cellWeight, double weightedData, double cell) const {
        const double direct = 2 * weight * factor * (cellWeight * factor * cell - weightedData);
        if (exponent == 1) return direct;
        return cell > 0 ? direct * exponent * std::pow(cell, 1 - 1 / exponent) : 0;
    }
    [[nodiscard]] HOST_DEVICE double calfact(const EchoSums& sums) const {
        if (fixedCalfact > 0) return fixedCalfact;
        const double best = sums.om > 0 ? sums.om / (sums.mm + sums.overflowSquares) : 1e-40;
        return calfactReach > 0 ? std::fmin(std::fmax(best, 1 / calfactReach), calfactReach) : best;
    }
};

/// One instant of a lightcurve or of an optical image.
struct OpticalView {
    Mat3 toSky;
    Mat3 toSun;
    double phaseRad = 0;
    int law = 0;
};

/// One instant of an optical image.
struct CameraView {
    OpticalView light;
    int frame = 0;
    double centreColumn = 0, centreRow = 0; ///< Where the centre of mass lies in the cropped frame.
    double cosine = 1, sine = 0; ///< Of north's angle anticlockwise from up, times a cell's length in sky pixels.
    Resampling resampling = Resampling::Bilinear;
    int halfSize = 1; ///< Of the sky grid.
    int samples = 1;  ///< Along each side of a cell.
    /// Along either axis, the frame's k-th sample lies `firstSample + k * step` cells from its first cell's centre.
    double firstSample = 0, columnStep = 1, rowStep = 1;

    [[nodiscard]] HOST_DEVICE double skyPixelsPerCell() const { return cosine * cosine + sine * sine; }
    /// From sky pixels west and north to the frame.
    [[nodiscard]] HOST_DEVICE double column(double i, double j) const {
        return centreColumn + (cosine * i - sine * j) / skyPixelsPerCell();
    }
    [[nodiscard]] HOST_DEVICE double row(double i, double j) const {
        return centreRow + (sine * i + cosine * j) / skyPixelsPerCell();
    }

    /// The light in one cell. `skyKm2(i, j)` gives that of a sky pixel, and 0 off the grid.
    template <class Sky>
    [[nodiscard]] HOST_DEVICE double cellKm2(const Sky& skyKm2, int cellColumn, int cellRow) const {
        double sum = 0;
        for (int b = 0; b < samples; ++b) {
            for (int a = 0; a < samples; ++a) {
                const double x = firstSample + (1.0 * cellColumn * samples + a) * columnStep - centreColumn;
                const double y = firstSample + (1.0 * cellRow * samples + b) * rowStep - centreRow;
                sum += resample(resampling, skyKm2, cosine * x + sine * y, cosine * y - sine * x, halfSize);
            }
        }
        return std::fmax(0.0, sum) * skyPixelsPerCell() / (samples * samples);
    }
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
    std::vector<FrameLayout> frames;
    std::vector<RadarView> radarViews;
    std::vector<OpticalView> opticalViews; ///< Of lightcurves.
    std::vector<CameraView> cameraViews;
    std::vector<float> spreads; ///< The images' point-spread functions, one square after another.
    std::shared_ptr<const Measurements> measurements;
};

} // namespace skybeam::asteroid
