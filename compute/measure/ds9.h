#pragma once

#include "compute/core/job.h"
#include "compute/measure/region.h"

// The region files of SAOImage DS9. docs/regions.md says what becomes of each shape and property.
namespace skybeam::measure {

/// Each ring of an annulus and each sector of a panda becomes a region. What cannot be honoured is an InputError, and
/// what only decorates is left out with a warning.
Regions parseRegions(std::string_view text, const std::filesystem::path& origin, const JobContext& job = {});
Regions readRegions(const std::filesystem::path& path, const JobContext& job = {});

/// A whole file.
std::string regionFileText(const Regions& regions);
/// The same as one line, for a parameter.
std::string regionLine(const Regions& regions);

/// The name that DS9 gives the frame, or "" if it has none.
std::string ds9Name(const SkyFrame& frame);

/// The tag that holds the units of linear axes starts with this, and has a bar between the two.
inline constexpr std::string_view unitsTag = "units ";

} // namespace skybeam::measure
