#pragma once

#include <array>
#include <cstdint>

// Points that fill a space more evenly than random ones do.
namespace skybeam::beamline {

using EvenPoint = std::array<double, 9>;

/// Weyl's sequence in the unit cube.
EvenPoint evenPoint(std::int64_t index);

/// The share of a standard normal distribution below a value.
double normalBelow(double deviate);
/// Its inverse, from a table.
double normalAt(double share);

} // namespace skybeam::beamline
