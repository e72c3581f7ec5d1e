#pragma once

#include "compute/core/fits.h"
#include "compute/stars/model/geometry/camera.h"

namespace skybeam::stars {

/// A PNG, TIFF, JPEG or FITS image, told by the content, with its rows in the order in which the eye sees the sky.
Image<float> readPhotograph(const std::filesystem::path& path);

/// The pictures in a folder, by their extensions and in the order of their names, with frame_2 before frame_10.
std::vector<std::filesystem::path> photographsIn(const std::filesystem::path& folder);

/// When a FITS image was taken, if it says.
std::optional<double> epochOfPhotograph(const std::filesystem::path& path);

/// The cards of a FITS image that still hold when its pixels are turned over and get another WCS. Other files have
/// none.
FitsHeader lastingCardsOf(const std::filesystem::path& path);

/// Swaps left and right.
void mirror(Image<float>& picture);

/// The camera that comes closest to a photograph's world coordinates.
struct PhotographedView {
    Pointing pointing; ///< Of the boresight, in ICRS.
    CameraParams camera;
    double mismatchPx = 0; ///< The farthest that the camera puts a star from its place in the photograph.
    std::optional<double> epochYr;
};

/// Nothing unless the image has celestial coordinates in all its parts, within a field that a pinhole can see.
std::optional<PhotographedView> viewOfPhotograph(const FitsReader& file);

} // namespace skybeam::stars
