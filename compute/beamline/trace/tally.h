#pragma once

namespace skybeam::beamline {

/// What can be plotted of a ray.
enum class Column {
    X,
    Z,
    AngleX,
    AngleZ,
    Energy,
    FootprintX,
    FootprintY,
    Grazing,
    Y,
    Path,
    Intensity,
    SShare,
    Phase,
    Polar,
    SPhase,
    PPhase,
    Radius,
    Vy,
    Wavelength,
    Wavenumber,
    Kx,
    Ky,
    Kz,
    Amplitude,
    SIntensity,
    PIntensity,
    Stokes1,
    Stokes2,
    Stokes3,
    Power,
    Sx,
    Sy,
    Sz,
    Px,
    Py,
    Pz,
    Number,
    Flag
};

enum class Selection { Good, Lost, All };

/// Sums over good rays, but for the last. All the others after the first are weighted by intensity; the angles are
/// slopes against y.
namespace sums {
enum Index {
    Good,
    Weight,
    SWeight,
    WeightSquared,
    X,
    Z,
    Vx,
    Vz,
    Energy,
    XX,
    ZZ,
    VxVx,
    VzVz,
    EnergyEnergy,
    XVx,
    ZVz,
    Tries,
    Count
};
} // namespace sums

struct BinAxis {
    Column column = Column::X;
    double first = 0; ///< The lower edge, in metres, radians or eV.
    double binsPerUnit = 1;
    int bins = 0;
};

/// What to gather from a stream of rays. Each bin holds the intensity, and then its product with the energy.
struct Binning {
    BinAxis horizontal, vertical;
    double referenceEv = 0; ///< Energies are summed relative to this, to keep the digits of a narrow band.
    Selection selection = Selection::Good;
    bool weighted = true;
};

} // namespace skybeam::beamline
