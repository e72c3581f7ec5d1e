#pragma once

#include "compute/measure/placement.h"

#include <QTransform>

// The points by which a selected region is reshaped.
namespace skybeam {

struct Handle {
    /// A new corner starts in the middle of a polygon's edge.
    enum class Kind { Corner, NewCorner, Outer, Inner, Turn };

    Kind kind = Kind::Corner;
    QPointF onScreen;
    int index = 0;       ///< Of a corner.
    measure::Point side; ///< Of a size: -1, 0 or 1 along each of the region's axes.
};

std::vector<Handle> handlesOf(const measure::Placed& placed, const measure::Grid& grid,
                              const QTransform& pixelToScreen);

/// The region with a handle pulled to a pixel. Nothing where its coordinates do not reach.
std::optional<measure::Region> pulled(const measure::Placed& placed, const measure::Grid& grid, const Handle& handle,
                                      measure::Point pixel);
/// The same with the whole region shifted by so many pixels.
std::optional<measure::Region> shifted(const measure::Placed& placed, const measure::Grid& grid, measure::Point by);

} // namespace skybeam
