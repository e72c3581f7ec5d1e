#pragma once

#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"

// Checks of what is really on the screen, read back from the display server.
namespace skybeam::testing {

QImage onScreen(QWidget* widget);

/// Compares the screen with the colours that `expected` should have under the view's scale, wherever the picture is
/// smooth enough to tell. Returns what is wrong, or "". A picture that would come out in one colour is wrong too.
/// Take `expected` from a job that the test runs itself.
std::string pixelFaults(ImageView& view, const Image<float>& expected);

/// Looks on the screen for the colour of each series at its points. Returns what is wrong, or "".
std::string curveFaults(PlotView& view);

/// The share of a widget's pixels on the screen that differ from the one in its corner.
double drawnShare(QWidget* widget);

} // namespace skybeam::testing
