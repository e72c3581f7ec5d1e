#pragma once

#include "compute/core/settings.h"
#include "compute/device/check.h"
#include "compute/measure/fits_cube.h"
#include "compute/measure/region.h"

namespace skybeam::images {

struct InputParams {
    std::filesystem::path file;
    std::string extension;
    std::filesystem::path secondFile;
    std::string secondExtension;
};

struct PlaneParams {
    int plane = 1;
    int stokes = 1;
};

struct RegionParams {
    std::filesystem::path file;
    std::string shapes;
    bool fitsGaussian = false;
};

struct ContourParams {
    std::string levels;
};

/// All that a job needs. It is cheap to copy, and what it has loaded never changes.
struct Setup {
    InputParams input;
    PlaneParams plane;
    RegionParams regions;
    ContourParams contours;

    std::shared_ptr<const measure::FitsCube> cube; ///< Null until a file is named.
    std::shared_ptr<const measure::FitsCube> second;
    std::shared_ptr<const measure::Regions> regionFile;

    /// Those of the file, and then those of the text. Bad text is an InputError.
    [[nodiscard]] measure::Regions allRegions(const JobContext& job) const;
};

/// Without the contours, whose levels the window keeps with its view.
Sections sections(Setup& setup);
Section contourSection(Setup& setup);

Setup loadSetup(Settings& settings, const JobContext& job);

/// The settings that open one or two FITS images, a file of regions, or both.
std::optional<Settings> settingsFor(const std::vector<std::filesystem::path>& paths);

/// None, since nothing here runs on a GPU.
std::vector<DeviceCheck> deviceChecks();

} // namespace skybeam::images
