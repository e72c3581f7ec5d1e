#pragma once

#include "compute/asteroid/formats/action_keys.h"
#include "compute/asteroid/model/scene.h"

namespace skybeam::asteroid {

/// The part of a frame's echo that a map asks for, three times over.
struct EchoPart {
    Image<float> skyKm2;           ///< By the sky pixel that it comes from,
    std::vector<double> facetsKm2; ///< by the facet,
    Image<float> cellShares;       ///< and as its share of each cell of the cropped frame.
};

/// For one of the scene's radar views.
EchoPart echoPartOf(const Scene& scene, const RadarView& view, const MapRequest& request);

} // namespace skybeam::asteroid
