#pragma once

// The interface of the module that holds casacore's measures. It needs none of casacore's data tables, because it takes
// the time in the scale that the conversion itself uses. Only one thread may call it at a time.
namespace skybeam::radio {

/// Turns a unit vector from the frame that casacore knows by this name to J2000. `mjd` is the date, in TDB, of a frame
/// that has one.
extern "C" void skybeamConvertToJ2000(const char* frame, double mjd, double* xyz);

} // namespace skybeam::radio
