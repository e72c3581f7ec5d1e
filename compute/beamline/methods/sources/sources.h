#pragma once

#include "compute/beamline/methods/workshop/workshop.h"

// How each kind of source becomes a part of a program.
namespace skybeam::beamline {

/// Sets the program's emission, ray count, band and flux.
void compileSource(const Source& source, Workshop& workshop);
void compileBendingMagnet(const Source& source, Workshop& workshop);
void compileWiggler(const Source& source, Workshop& workshop);
void compileUndulator(const Source& source, Workshop& workshop);
/// Of the light of an arc, at the energy y over the critical one and at the angle x / gamma above its plane.
struct ArcLight {
    double density = 0; ///< One electron's photons for each radian of the arc, unit of x and unit of ln y, over gamma.
    double pPerS = 0;   ///< The ratio of the two amplitudes, which are a quarter turn apart.
};
ArcLight arcLight(double y, double x);
double criticalEv(double gamma, double curvaturePerM);
/// The half aperture that holds all of a computed undulator's light that can get through these elements.
double derivedApertureRad(const Source& source, const std::vector<Element>& elements);
/// Sets the band, and a uniform law of wavenumbers within it.
void setBand(const EnergyRange& band, Program& program);

/// Electrons a second, over the ring current in mA.
inline constexpr double electronsPerSPerMa = milli / joulesPerEv;

} // namespace skybeam::beamline
