#pragma once

#include <complex>

namespace skybeam::beamline {

inline constexpr int lastHenkeElement = 92;

/// f1 + i f2 of an element from 30 eV to 5 keV, from the tables of Henke, Gullikson and Davis (1993). Throws an
/// InputError for a lower energy, or an element beyond uranium.
std::complex<double> henkeFactor(int element, double energyEv);

} // namespace skybeam::beamline
