#pragma once

#include "compute/core/image.h"

#include <filesystem>
#include <map>
#include <optional>

// Frames as text, raw float32, RDF or FITS. The content decides the format.
namespace skybeam::asteroid {

/// A radar frame in standard deviations of its noise, whose size the obs file gives.
Image<float> readRadarFrame(const std::filesystem::path& path, int columns, int rows, bool bigEndian);
/// An optical image. Its size is that of its header, or of its lines of text; raw data must be square.
Image<float> readImage(const std::filesystem::path& path, bool bigEndian);
/// One weight for each pixel.
Image<double> readMask(const std::filesystem::path& path, int columns, int rows);

/// What a frame's file says of itself.
struct FrameHeader {
    int columns = 0; ///< Of raw data, or of text in one column, the number of values.
    int rows = 1;
    std::map<std::string, std::string> keys; ///< Those of the wanted ones that it has.
};
/// `wanted` are in lower case.
FrameHeader readFrameHeader(const std::filesystem::path& path, const std::vector<std::string>& wanted = {});

/// Eight bits for each pixel, from black at 0 to white at `white`. The last row is the top one.
void writePgm(const std::filesystem::path& path, const Image<float>& image, double white);

} // namespace skybeam::asteroid
