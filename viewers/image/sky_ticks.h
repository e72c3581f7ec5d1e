#pragma once

#include "compute/measure/grid.h"

#include <QSizeF>
#include <QString>

namespace skybeam {

/// What is written along one edge of a picture.
struct EdgeTicks {
    std::vector<std::pair<double, QString>> marks; ///< In their order, each at a share of the edge's length.
    QString title;
};

/// Round longitudes and latitudes along the bottom and the left edge of the rectangle between two pixels, each on the
/// edge along which it changes most. Nothing if the middle is off the sky.
std::optional<std::array<EdgeTicks, 2>> skyTicks(const measure::Sky& sky, measure::Point bottomLeft,
                                                 measure::Point topRight, QSizeF counts);

} // namespace skybeam
