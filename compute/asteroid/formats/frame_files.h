#pragma once

#include "compute/core/image.h"

#include <filesystem>
#include <map>
#include <span>

// Frames as text, raw float32, RDF or FITS. The content decides the format.
namespace skybeam::asteroid {

/// A radar frame in standard deviations of its noise, whose size the obs file gives. Of an RDF file with
/// several it takes the first, as SHAPE does.
Image<float> readRadarFrame(const std::filesystem::path& path, int columns, int rows, bool bigEndian);
/// An optical image. Its size is that of its header, or of its lines of text; raw data must be square.
Image<float> readImage(const std::filesystem::path& path, bool bigEndian);
/// A picture of a star without its background, on the pixels of the image that it belongs to.
Image<float> readPointSpread(const std::filesystem::path& path);

/// One weight for each pixel.
Image<double> readMask(const std::filesystem::path& path, int columns, int rows);

using FrameKeys = std::map<std::string, std::string>; ///< By name in lower case.

/// A frame as its file has it.
struct StoredFrame {
    Image<float> values; ///< One row, if the file gives no size.
    bool hasSize = false;
    FrameKeys keys;
};
bool isFits(const std::filesystem::path& path);
/// Only RDF can hold more than one. Of a FITS header, the `wanted` keys are read.
std::vector<StoredFrame> readStoredFrames(const std::filesystem::path& path, bool bigEndian,
                                          std::span<const std::string_view> wanted = {});
/// Throws an InputError that names the first value which is not finite.
void requireFinite(const Image<float>& frame, const std::filesystem::path& path);
[[noreturn]] void refuseHeaderKey(const std::filesystem::path& path, std::string_view key, std::string_view value);

/// Eight bits for each pixel, from black at 0 to white at `white`. The last row is the top one.
void writePgm(const std::filesystem::path& path, const Image<float>& image, double white);

} // namespace skybeam::asteroid
