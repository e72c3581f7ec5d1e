#pragma once

#include "compute/core/wcs/sky_frame.h"
#include "compute/measure/plane.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace skybeam::measure {

/// The first four have an area. A line may have more than two points; a projection is a line with a width.
enum class Shape { Circle, Ellipse, Box, Polygon, Line, Ruler, Projection, Vector, Spot, Label };

/// What a region's numbers are, as in DS9: pixels from 1, those of the file that the image was cut from, the picture's
/// own axes, or degrees on the sky.
enum class System { Image, Physical, Linear, Sky };

/// A mark that keeps its place in its own coordinates, whatever picture it is laid on.
struct Region {
    Shape shape = Shape::Box;
    System system = System::Image;
    System sizeSystem = System::Image;
    std::optional<SkyFrame> frame; ///< Without one, the picture's own world coordinates.
    /// Of linear axes. Without them, the region takes those of any picture.
    std::optional<std::array<std::string, 2>> units;

    std::vector<Point> points; ///< The centre, the corners of a polygon, or the points of a line.
    Point outer;               ///< Radii or half sides. A vector's length and a projection's width are in x.
    Point inner;               ///< The same of the hole in a ring.
    double angleDeg = 0;       ///< From x towards y, which on the sky is from west through north.
    double fromDeg = 0;        ///< A sector, counted on from that angle.
    double toDeg = 360;

    bool isExcluded = false;   ///< Its pixels count in no other region.
    bool isBackground = false; ///< Its mean is taken off the other regions.
    std::string name;
    std::string colour;
    std::vector<std::pair<std::string, std::string>> properties; ///< DS9's others, with their quotes.
    std::string comment;

    [[nodiscard]] bool hasArea() const { return shape <= Shape::Polygon; }
    [[nodiscard]] bool isCentred() const { return shape <= Shape::Box; }
    [[nodiscard]] bool isLine() const { return shape >= Shape::Line && shape <= Shape::Vector; }
    [[nodiscard]] bool isSector() const { return toDeg - fromDeg < 360; }
    bool operator==(const Region&) const = default;
};

using Regions = std::vector<Region>;

} // namespace skybeam::measure
