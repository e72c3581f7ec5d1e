#pragma once

#include "compute/measure/grid.h"
#include "compute/measure/region.h"

// Regions laid on a picture's pixels.
namespace skybeam::measure {

/// Near its centre a region's coordinates count as flat, as in DS9, and the edges of a polygon are straight in pixels.
struct Placed {
    Region region;
    std::vector<Point> points; ///< In pixels. A vector has both its ends.
    Mat2 axes;                 ///< From the region's sizes, along its own turned axes, to steps in pixels.

    [[nodiscard]] bool contains(Point pixel) const;
    /// The lines that show it, in pixels. Those of an area are closed.
    [[nodiscard]] std::vector<std::vector<Point>> outlines() const;
};

/// Why the picture cannot take a region in these coordinates; empty if it can.
Message whyNotPlaced(const Region& region, const Grid& grid);
/// Nothing for that reason, or if the region lies where the projection does not reach.
std::optional<Placed> place(const Region& region, const Grid& grid);

/// A pixel's position in the region's coordinates.
std::optional<Point> coordinatesAt(const Region& region, const Grid& grid, Point pixel);
/// An empty region in the picture's world coordinates: on the sky if it has one, and otherwise along its axes.
Region regionInWorld(const Grid& grid);
/// An empty region along its axes.
Region regionOnAxes(const Grid& grid);
/// The same region in the coordinates of `like`. A turned one changes shape unless both systems keep angles.
std::optional<Region> converted(const Region& region, const Grid& grid, const Region& like);
/// The same, fit for another program that shows this picture: what lies along the axes of a sky is put on that sky.
Regions forOtherPrograms(Regions regions, const Grid& grid);

} // namespace skybeam::measure
