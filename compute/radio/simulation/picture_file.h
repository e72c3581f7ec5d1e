#pragma once

#include "compute/core/image.h"

#include <filesystem>
#include <optional>

namespace skybeam::radio {

/// The grey levels of a PNG, TIFF or JPEG file, on any scale, with the bottom row first. Transparent parts are black.
/// Nothing if the file starts like none of the three.
std::optional<Image<double>> readGreyLevels(const std::filesystem::path& path);

} // namespace skybeam::radio
