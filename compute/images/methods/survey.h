#pragma once

#include "compute/images/model/setup.h"
#include "compute/measure/readings.h"

namespace skybeam::images {

/// One plane of a file.
struct Slice {
    PicturePtr picture;
    measure::Grid grid;
    Message place; ///< Such as "1.42 GHz"; empty for a plain image.
};

/// The axis that `PlaneParams::plane` runs along, or null.
const measure::FitsCube::Depth* mainDepthOf(const measure::FitsCube& cube);

/// It throws an InputError if the setup has no image, or the image no such plane.
Slice firstSlice(const Setup& setup);
/// The same plane of the second image if that has as many, and otherwise its first. Without that image it is empty.
Slice secondSlice(const Setup& setup);

/// A Gaussian is fitted, if the setup asks, to each region with an area that is neither excluded nor background.
std::vector<measure::Measurement> measureAll(const Setup& setup, const Slice& slice, const measure::Regions& regions,
                                             const JobContext& job);

/// Regions through all the planes of a cube.
struct Spectra {
    Message axis;
    std::string axisUnit;
    std::vector<double> coordinates;
    bool areFluxes = false; ///< Otherwise means, as when a region is a point or the cube's unit has no flux.
    std::string unit;
    std::vector<std::pair<std::size_t, std::vector<double>>> ofRegions; ///< Each with its region's index.
};

/// Empty unless it is a cube. No background is taken off.
Spectra spectraOf(const Setup& setup, const Slice& slice, const measure::Regions& regions, const JobContext& job);

} // namespace skybeam::images
