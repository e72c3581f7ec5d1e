#pragma once

#include "compute/radio/methods/imaging/cube.h"
#include "compute/radio/model/selection.h"
#include "compute/radio/model/source_model.h"

// What the window's overlays and gestures need of the jobs' results, in `Products::details`.
namespace skybeam::radio {

/// Of `plot` and `fit`.
struct ModelDetails {
    ImagingParams imaging;
    PlotParams plot; ///< With the antennas that are on show.
    double unitWavelengths = 1;
    double finestFringeRad = 0;
    /// For a closure quantity: the place along the axis, the value and the time in hours of each point.
    std::shared_ptr<const std::vector<std::array<double, 3>>> closures;
};

/// Of `map` and `polarisation`.
struct MapDetails {
    ImagingResult images;
    bool isFromClosures = false;
};

/// Of `cube`.
struct CubeDetails {
    SpectralAxis axis;
    std::shared_ptr<const Image<double>> planes; ///< One below the other. Null for a cube too large to keep.

    [[nodiscard]] std::vector<double> velocitiesKmS() const {
        std::vector<double> values(axis.count);
        for (int plane = 0; plane < axis.count; ++plane) values[plane] = axis.velocityKmS(plane);
        return values;
    }
    [[nodiscard]] std::vector<double> spectrumAt(int x, int y) const {
        std::vector<double> values(axis.count);
        for (int plane = 0; plane < axis.count; ++plane) values[plane] = planes->at(x, plane * planes->width() + y);
        return values;
    }
};

} // namespace skybeam::radio
