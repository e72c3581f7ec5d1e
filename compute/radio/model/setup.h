#pragma once

#include "compute/core/settings.h"
#include "compute/core/wcs/world_coordinates.h"
#include "compute/radio/model/array.h"
#include "compute/radio/model/source_model.h"

namespace skybeam::radio {

struct MaskFile {
    Image<double> pixels;
    std::optional<WorldCoordinates> coordinates; ///< If it has any on the sky.
};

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
    ModelParams model;
    FitParams fit;
    MapParams map;
    PlotParams plot;
    CubeParams cube;

    ObservationPtr recorded; ///< Null for a simulation.
    std::shared_ptr<const Layout> layoutFile;
    std::shared_ptr<const Layout> secondLayoutFile;
    std::shared_ptr<const Sky> skyFile;
    std::shared_ptr<const MaskFile> maskFile;
    std::shared_ptr<const SourceModel> modelFile;

    [[nodiscard]] bool isSimulated() const { return input.file.empty() && !recorded; }
    [[nodiscard]] Layout layout() const { return makeLayout(array, layoutFile.get(), secondLayoutFile.get()); }
    [[nodiscard]] bool mapsFromClosures() const {
        return map.method == MapMethod::Closures || (map.method == MapMethod::Auto && map.compactFluxJy > 0);
    }
    /// CLEAN's boxes keep their place on the sky.
    void setImaging(const ImagingParams& changed) {
        clean.boxes = boxesOnGrid(clean.boxes, imaging, changed);
        imaging = changed;
    }
};

/// It is bound to the whole setup, because a new size or cell changes the boxes too.
const Schema<Setup>& imagingSchema();

/// What a project file stores. The simulator's sections are left out when the data come from a file.
Sections sections(Setup& setup);

/// Throws an InputError if the file has calibration that it has not applied, unless the setup ignores that.
void requireCalibrated(const Setup& setup);

} // namespace skybeam::radio
