#pragma once

#include "compute/device/picture.h"

// A picture's numbers as files.
namespace skybeam {

/// With the axes as linear world coordinates.
void writePictureFits(const std::filesystem::path& path, const Picture& picture);

/// The first row holds the x coordinates, and the first column the y coordinates. A pixel without data is left empty.
void writePictureCsv(const std::filesystem::path& path, const Picture& picture);

} // namespace skybeam
