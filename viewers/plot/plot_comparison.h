#pragma once

#include "viewers/plot/series.h"
#include "viewers/view.h"

namespace skybeam {

/// What a plot shows beside, or in place of, its present curves.
struct PlotComparison {
    PlotContent content;
    QString note;
};

/// The curves in the units of these axes; nothing if those measure other things.
std::optional<std::vector<PlotCurve>> curvesInUnitsOf(const PlotContent& pinned, const std::array<PlotAxis, 2>& axes);

/// Curves are paired by their names, and nameless ones in their order. Where the two have other x values, a pinned
/// line is interpolated; scattered points are not.
PlotComparison comparePlots(const PlotContent& present, const PlotContent& pinned, Comparison how);

} // namespace skybeam
