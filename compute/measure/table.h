#pragma once

#include "compute/measure/readings.h"

// Measurements as plain numbers.
namespace skybeam::measure {

struct NamedNumber {
    std::string key;
    double value = 0;
    std::string unit;
};

/// An error is KEY_error. A position is KEY_column and KEY_row, from 1, with KEY_lon and KEY_lat in the frame of the
/// picture's sky, or else KEY_x and KEY_y along its axes.
std::vector<NamedNumber> numbersOf(const Measurement& measurement, const Grid& grid);

/// CSV with a row for each region.
std::string tableOf(const Regions& regions, const std::vector<Measurement>& measurements, const Grid& grid);

} // namespace skybeam::measure
