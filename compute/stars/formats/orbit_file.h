#pragma once

#include "compute/stars/model/space/orbit.h"

namespace skybeam::stars {

/// Two-line elements, or a CCSDS orbit ephemeris (502.0-B) as text, told by the content.
OrbitFile readOrbitFile(const std::filesystem::path& path, std::string_view satellite = {});
bool resemblesOrbitFile(const std::filesystem::path& path);

} // namespace skybeam::stars
