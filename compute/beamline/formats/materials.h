#pragma once

#include "compute/beamline/model/lattice.h"
#include "compute/beamline/model/setup.h"
#include "compute/beamline/model/units.h"

#include <cmath>
#include <complex>

// Optical constants, from SHADOW's files or from xraylib. The columns are those of `Surface::table`.
namespace skybeam::beamline {

/// A material that is named has constants from here on.
inline constexpr double lowestTabulatedEv = 30;

struct EnergyTable {
    std::vector<double> wavenumbersPerM;
    std::vector<double> rows;

    [[nodiscard]] EnergyRange range() const;
    [[nodiscard]] bool covers(const EnergyRange& band) const;
    /// Throws an InputError that names the table's file, unless the table covers the band.
    void requireCovers(const EnergyRange& band, const std::filesystem::path& file) const;
};

/// SHADOW3 finds a multilayer's row as if 300 even ratios led from 30 eV to 10 keV, whatever the file holds.
inline const double multilayerEnergyRatio = std::pow(1e4 / 30, 1.0 / 300);

struct MultilayerData {
    EnergyTable table;
    std::vector<double> layersM;               ///< As `Layers` holds them.
    std::array<double, 4> grading{1, 0, 0, 0}; ///< For y in the file's length unit, or else in metres.
    bool isGradedInMetres = false;             ///< As shadow4 writes its files.
};

/// The atoms of one kind in a unit cell.
struct CrystalSite {
    double electrons = 0;
    double atoms = 0; ///< Times their occupancy.
    std::array<std::complex<double>, 2>
        sum;                      ///< Of their phase factors for H and -H, times occupancy and Debye-Waller factor.
    std::array<double, 3> form{}; ///< f0 as a quadratic in sin(theta) / wavelength - 1 / 2d, in 1/Å.
    std::vector<std::complex<double>> dispersion; ///< f' + i f'' at each energy.
};

struct CrystalData {
    double spacingM = 0;
    double electronRadiusPerVolume = 0; ///< In 1/m².
    std::vector<double> energiesEv;
    std::vector<CrystalSite> sites;

    [[nodiscard]] EnergyTable table() const;
    [[nodiscard]] Lattice lattice() const;
    /// sin(theta) / wavelength on the reflection.
    [[nodiscard]] double braggPerAngstrom() const { return 0.5 * mPerAngstrom / spacingM; }
};

/// The reflections from one family of planes, such as 111, 222, 333 and so on.
struct CrystalOrders {
    int count = 0;
    int named = 1;            ///< 3 for 333, and 2 for 220.
    std::vector<double> rows; ///< F(H) and F(-H), for each order and each energy.
};

/// Those that the energies of `named`, which is the crystal's own reflection, can reach.
CrystalOrders ordersOf(const Crystal& crystal, const CrystalData& named);

/// The quadratic that touches `function` at `at`.
std::array<double, 3> quadraticAt(const std::function<double(double)>& function, double at, double step);

EnergyTable readPrerefl(const std::filesystem::path& path);
MultilayerData readMultilayer(const std::filesystem::path& path);
CrystalData readCrystal(const std::filesystem::path& path);

/// The typed density, or else the usual one.
double densityGCm3Of(const Material& material);
/// The name of the crystal as xraylib spells it, and the Miller indices.
std::pair<std::string, std::array<int, 3>> partsOfReflection(const std::string& reflection);
EnergyTable materialAt(const Material& material, const std::vector<double>& energiesEv,
                       SoftTables tables = SoftTables::Xraylib);
EnergyTable tabulateMaterial(const Material& material, const EnergyRange& band, SoftTables tables);
MultilayerData tabulateMultilayer(const Coating& coating, const EnergyRange& band, SoftTables tables);
/// In the order of xraylib, by which shadow4 numbers them.
std::vector<std::string> crystalNames();
CrystalData tabulateCrystal(const Crystal& crystal, const EnergyRange& band);

} // namespace skybeam::beamline
