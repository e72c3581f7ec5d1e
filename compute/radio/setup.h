#pragma once

#include "compute/core/settings.h"
#include "compute/radio/simulation/array.h"
#include "compute/radio/simulation/sky.h"

namespace skybeam::radio {

/// All that a job needs. It is cheap to copy, and what it has loaded never changes.
struct Setup {
    InputParams input;
    ArrayParams array;
    ObservingParams observing;
    SkyParams sky;
    FlagParams flags;
    ImagingParams imaging;
    GridderParams gridder;
    CleanParams clean;
    StudyParams study;

    ObservationPtr recorded; ///< Null for a simulation.
    std::shared_ptr<const Layout> layoutFile;
    std::shared_ptr<const Sky> skyFile;
    std::shared_ptr<const Image<double>> maskFile;

    [[nodiscard]] bool isSimulated() const { return input.file.empty(); }
};

/// Applies the input section, reads its files, applies the other sections, and proposes any size or cell not given.
Setup loadSetup(Settings& settings, JobContext& job);

/// What a project file stores. The simulator's sections are left out when the data come from a file.
Sections sections(Setup& setup);

/// The file's observation, or a fresh simulation.
ObservationPtr observationOf(const Setup& setup, const Device& device, const JobContext& job);

/// The imaging parameters with the size and cell that the baselines suggest.
ImagingParams proposeImaging(const Setup& setup, const JobContext& job);

} // namespace skybeam::radio
