#pragma once

#include "compute/beamline/methods/workshop/workshop.h"

namespace skybeam::beamline {

/// Turns a tuned grating's reflectivity, which is that of its coating, into the efficiency of its order.
void setEfficiency(Stage& stage, Surface& surface, Workshop& workshop);

/// Says of a grating that it has none, and how to give it one.
Message unknownEfficiency(const Element& element, std::size_t index);

} // namespace skybeam::beamline
