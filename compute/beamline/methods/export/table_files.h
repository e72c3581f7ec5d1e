#pragma once

#include "compute/beamline/formats/height_map.h"
#include "compute/beamline/formats/materials.h"
#include "compute/beamline/kernels/program.h"

// The text of the files that SHADOW's preprocessors write.
namespace skybeam::beamline {

/// These two reach a little beyond the band, unless a step is given.
std::string prereflText(const Material& material, const EnergyRange& band, SoftTables tables, double stepEv = 0);
std::string multilayerText(const Coating& coating, const EnergyRange& band, SoftTables tables, double unitM);
std::string crystalText(CrystalData data, const std::string& name);
std::string heightText(const HeightMap& map);

std::string acceptanceText(const AcceptanceWindow& window, double unitM);
std::string trajectoryText(const Program& wiggler);
std::string undulatorText(const Program& undulator);

} // namespace skybeam::beamline
