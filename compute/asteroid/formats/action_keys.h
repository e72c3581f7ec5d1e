#pragma once

#include "compute/asteroid/model/kepler.h"
#include "compute/asteroid/model/problem.h"

// The par file's keys for the actions `orbit` and `map`. Each function throws an InputError that names a bad key.
namespace skybeam::asteroid {

/// Empty if the par file lacks the key.
std::vector<double> numbersOfKey(const Options& options, const std::string& key);
/// An empty value removes the key.
void setOtherKey(Options& options, const std::string& key, const std::string& value);
bool hasReflexMotion(const Options& options);

/// One for each satellite.
std::vector<KeplerOrbit> orbitsOf(const Options& options, int satellites);

/// Where a map starts: from cells of a frame, from pixels of the sky, or from facets.
enum class MapMode { Echo, Sky, Facets };
inline constexpr auto mapModeNames = std::to_array<std::string_view>({"deldop", "pos", "facets"});
MapMode mapModeOf(const Options& options);

struct MapRequest {
    MapMode mode = MapMode::Echo;
    Place place;
    std::array<int, 2> xs{}, ys{}; ///< The first and the last column and row, of the cropped frame or the sky, from 0.
    std::vector<int> facets;       ///< Counted through all components.
};

/// `firstFacets` has each component's first facet, and then their total.
MapRequest mapRequestOf(const Problem& problem, const std::vector<int>& firstFacets);

} // namespace skybeam::asteroid
