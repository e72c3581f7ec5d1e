#pragma once

#include "compute/beamline/methods/power/power_map.h"
#include "compute/beamline/model/setup.h"

namespace skybeam::beamline {

struct ElementLoad {
    double incidentW = 0, passedW = 0;
    double absorbedW = 0; ///< All that it takes from the beam.
    double besideW = 0;   ///< The part of that which misses its surfaces, or goes straight through a Laue crystal.
    double passedErrorW = 0;
    double incidentPeakWPerMm2 = 0; ///< Across the beam.
    /// What each mirror or crystal of it absorbs, on its surface; or one map across the beam for any other element.
    std::vector<PowerMap> maps;
    bool hasFaces = false;         ///< The maps are of mirrors, crystals or gratings.
    std::vector<double> surfacesW; ///< The power in each map.
    std::vector<double> passedWPerEv;

    [[nodiscard]] double peakWPerMm2() const;
};

struct HeatLoads {
    bool isWhite = false; ///< Otherwise the source has only its band, and the watts are those of the band.
    double sourceW = 0;
    std::vector<double> energiesEv, sourceWPerEv;
    /// From the first on, as far as their constants cover the spectrum and their efficiency is known. None if the
    /// source has no absolute flux.
    std::vector<ElementLoad> elements;
};

/// Follows so many rays, each with its watts, so that what the elements take and what is left add up to the source's.
HeatLoads heatLoadsOf(const Setup& setup, std::int64_t rays, bool withMaps, const JobContext& job);

} // namespace skybeam::beamline
