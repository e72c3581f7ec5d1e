#pragma once

#include "compute/radio/model/sky.h"

#include <filesystem>

// The text sky models of LOFAR's makesourcedb, which LSMTool, DP3 and WSClean also write.
namespace skybeam::radio {

/// Sources with places of their own, in J2000.
struct PlacedSources {
    std::vector<Component> components;
    std::vector<LonLat> places;
};

/// Whether the file starts with such a model's line "format = Name, Type, ...".
bool holdsSourceDb(const std::filesystem::path& path);
PlacedSources readSourceDb(const std::filesystem::path& path);

/// A right ascension in parts is in hours, unless its first part is marked as degrees. The dotted declinations of
/// CASA and LOFAR, like +52.54.54.4, are read too. Nothing for a plain number.
std::optional<double> sexagesimalRaDeg(std::string_view text);
std::optional<double> sexagesimalDecDeg(std::string_view text);

} // namespace skybeam::radio
