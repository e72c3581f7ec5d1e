#pragma once

#include "compute/core/wcs/sky_frame.h"
#include "compute/device/picture.h"
#include "compute/measure/plane.h"

#include <optional>

// What a picture's pixels stand for. Pixels count from 0, and are whole at their centres.
namespace skybeam::measure {

/// Where a picture lies on the sky. Directions are unit vectors in ICRS. Any thread may call the functions.
struct Sky {
    SkyFrame frame; ///< The one in which positions are shown.
    std::function<std::optional<Vec3>(Point pixel)> directionAt;
    std::function<std::optional<Point>(const Vec3& direction)> pixelOf;

    [[nodiscard]] std::optional<LonLat> placeAt(Point pixel, const SkyFrame& in) const;
    /// From small steps in pixels to degrees towards the west and the north of that frame.
    [[nodiscard]] std::optional<Mat2> degreesPerPixel(Point pixel, const SkyFrame& in) const;
};

/// The sky of an interferometer's image: the orthographic projection about `centre`, with east to the left.
std::shared_ptr<const Sky> orthographicSky(const SkyFrame& frame, LonLat centre, Point centrePixel, double cellRad);

/// The matrix B of a Gaussian beam exp(-d·B⁻¹d / 2), for offsets d in pixels. Its widths are at half maximum, and its
/// angle is the major axis's, from north through east.
Mat2 beamCovariance(double majorDeg, double minorDeg, double angleDeg, const Mat2& degreesPerPixel);

struct Grid {
    int width = 0;
    int height = 0;
    Axis x;
    Axis y;
    std::string valueUnit;
    std::shared_ptr<const Sky> sky;
    std::optional<Mat2> beam; ///< From `beamCovariance`.
    bool isRestored = true;   ///< Otherwise the beam has sidelobes, and no sum of the pixels is a flux.
    /// IRAF's LTM and LTV: a pixel from 1 is this matrix times the physical position, plus the offset.
    Mat2 physicalMatrix;
    Point physicalOffset;
};

/// Without a sky and a beam, which only the picture's maker knows.
Grid gridOf(const Picture& picture);

/// How lengths are measured near a pixel.
struct Metric {
    Mat2 perPixel; ///< On the sky, to arcseconds towards the west and the north.
    std::string unit;
};
/// Nothing where the axes are different quantities, or the pixel is off the sky.
std::optional<Metric> metricAt(const Grid& grid, Point pixel);

using PixelMap = std::function<std::optional<Point>(Point)>;
/// From the pixels of one grid to those of another at the same coordinates. It is empty if the two have none in common.
PixelMap pixelMap(const Grid& from, const Grid& to);

bool countsHours(const SkyFrame& frame);
/// Hours or degrees as "12:30:49.42".
std::string sexagesimal(double value, int decimals, bool withPlus = false);
/// A place on the sky, to about a tenth of the picture's pixel: sexagesimal on the equator's frames, and else in
/// degrees.
std::array<std::string, 2> skyTexts(LonLat place, const SkyFrame& frame, double pixelDeg);
/// A pixel's place on the sky, or along the axes with their units.
std::string positionText(const Grid& grid, Point pixel);

inline constexpr double widthPerSigma = 2.3548200450309493; ///< At half maximum.

} // namespace skybeam::measure
