#pragma once

#include "compute/beamline/model/setup.h"

namespace skybeam::beamline {

/// The names and contents of the files with which SHADOW3 traces this setup: start.NN, systemfile.dat, and tables of
/// every material and height map; and end.NN, which holds the angles that tuning gave. What SHADOW3 has no
/// variables for is an InputError.
std::map<std::string, std::string> shadowFiles(const Setup& setup);

/// The ending of SHADOW's file names.
std::string twoDigits(std::size_t number);

} // namespace skybeam::beamline
