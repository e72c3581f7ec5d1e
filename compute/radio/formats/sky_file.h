#pragma once

#include "compute/core/job.h"
#include "compute/radio/model/sky.h"

namespace skybeam::radio {

/// A FITS, PNG, TIFF or JPEG picture; a model of Difmap; a source list of the HEC programs; or a table, in text or
/// FITS, of offsets or J2000 places, fluxes and optionally sizes. `columns` is a person's choice.
Sky readSky(const std::filesystem::path& path, const std::string& columns = {}, const JobContext& job = {});

/// Nothing if the file is no picture.
std::optional<Sky> readSkyPicture(const std::filesystem::path& path, const JobContext& job);

} // namespace skybeam::radio
