#pragma once

#include "compute/beamline/model/source.h"
#include "compute/beamline/model/units.h"

#include <vector>

// The far field of one electron in an undulator.
namespace skybeam::beamline {

/// The light over the energy in eV, the polar angle and one quadrant of the azimuth. Each level has one row for each
/// node of the level before. The first level's integral is in photons.
struct UndulatorLight {
    std::array<int, 3> nodes{};
    std::array<std::vector<double>, 3> values, cumulative;
    /// |As| / (|As| + |Ap|). In computed light it is negative where the two amplitudes have opposite signs.
    std::vector<double> sShare;
    /// For an elliptical undulator, the phase of p beyond that of s. The shares are then all positive.
    std::vector<double> pTurns;
};

/// Tabulates the source's band out to this angle from the electron's axis.
UndulatorLight computeUndulator(const Source& source, double apertureRad);

/// How far from an electron its light seems to start, in the undulator's middle.
struct StartRadii {
    std::vector<double> cumulative, radiiM;
};
/// Carries the far field back, at a few of the energies that `light` holds.
StartRadii startRadiiOf(const Source& source, const UndulatorLight& light);

/// The angle that holds all but about a thousandth of the band's light, or `limitRad` if that is smaller. Beside the
/// central cone, each higher harmonic emits the same energy into a ring.
double wholeConeRad(const Source& source, double limitRad);

/// The angle that holds the innermost cone or ring of the band's light.
double centralConeRad(const Source& source);

/// Of the band's light within `outerRad`, the share that lies beyond `innerRad`.
double shareBeyond(const Source& source, double innerRad, double outerRad);

} // namespace skybeam::beamline
