#include "compute/asteroid/formats/action_keys.h"

#include "compute/core/calendar.h"
#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

void requireKeyWithin(const Options& options, const std::string& key, double value, double low, double high) {
    if (value < low || value > high)
        throw InputError(options.origin, TEXT("%1 is %2; it must lie between %3 and %4"), key, value, low, high);
}

/// Each must lie from 0 to `last`.
std::vector<int> indicesOfKey(const Options& options, const std::string& key, std::int64_t last, std::size_t most) {
    std::vector<int> indices;
    for (const double value : numbersOfKey(options, key)) {
        requireKeyWithin(options, key, value, 0, static_cast<double>(last));
        if (value != std::floor(value) || indices.size() == most)
            throw InputError(options.origin, TEXT("%1 takes at most %2 whole numbers; mend it"), key, most);
        indices.push_back(static_cast<int>(value));
    }
    return indices;
}

std::array<int, 2> limitsOfKey(const Options& options, const std::string& key, int cells) {
    const std::vector<int> ends = indicesOfKey(options, key, cells - 1, 2);
    if (ends.empty() && cells > 1) throw InputError(options.origin, TEXT("this action needs the key %1; add it"), key);
    return ends.empty() ? std::array{0, 0} : std::array{std::ranges::min(ends), std::ranges::max(ends)};
}

std::vector<int> chosenFacets(const Options& options, const std::vector<int>& firstFacets) {
    constexpr std::size_t most = 100'000;
    std::vector<int> facets = indicesOfKey(options, "map_facet", firstFacets.back() - 1, most);
    if (facets.empty()) throw InputError(options.origin, TEXT("this action needs the key %1; add it"), "map_facet");
    std::vector<int> components = indicesOfKey(options, "map_comp", std::ssize(firstFacets) - 2, facets.size());
    components.resize(facets.size());
    for (std::size_t k = 0; k < facets.size(); ++k) {
        const int first = firstFacets[components[k]];
        requireKeyWithin(options, "map_facet", facets[k], 0, firstFacets[components[k] + 1] - first - 1);
        facets[k] += first;
    }
    return facets;
}

} // namespace

std::vector<double> numbersOfKey(const Options& options, const std::string& key) {
    const std::string words = options.otherKey(key);
    std::vector<double> numbers;
    for (const std::string_view word : splitWords(words))
        numbers.push_back(parseNumber(word, options.origin, Message::plain(key)));
    return numbers;
}

void setOtherKey(Options& options, const std::string& key, const std::string& value) {
    std::erase_if(options.otherKeys, [&](const auto& entry) { return equalsIgnoringCase(entry.first, key); });
    if (!value.empty()) options.otherKeys.emplace_back(key, value);
}

bool hasReflexMotion(const Options& options) {
    return equalsIgnoringCase(options.otherKey("orbit_reflex"), "yes");
}

std::vector<KeplerOrbit> orbitsOf(const Options& options, int satellites) {
    if (const std::string word = options.otherKey("orbit_reflex");
        !word.empty() && !hasReflexMotion(options) && !equalsIgnoringCase(word, "no"))
        throw InputError(options.origin, TEXT("%1 is '%2'; choose one of %3"), "orbit_reflex", excerpt(word),
                         "yes, no");
    std::vector<KeplerOrbit> orbits;
    for (int k = 0; k < satellites; ++k) {
        const auto given = [&](const std::string& key, double low, double high) -> std::optional<double> {
            const std::vector<double> numbers = numbersOfKey(options, key);
            if (numbers.empty()) return std::nullopt;
            if (std::ssize(numbers) != satellites)
                throw InputError(options.origin,
                                 TEXT("%1 has %2 values, but there are %3 satellites; give one for each"), key,
                                 numbers.size(), satellites);
            requireKeyWithin(options, key, numbers[k], low, high);
            return numbers[k];
        };
        const auto angleDeg = [&](const char* key) { return given(key, -720, 720).value_or(0); };
        KeplerOrbit& orbit = orbits.emplace_back(
            KeplerOrbit{.eccentricity = given("eccentricity", 0, 1e3).value_or(0),
                        .pericentreJd = given("t_pericenter", 1e6, 1e7).value_or(j2000Jd),
                        .anglesDeg = {angleDeg("long_asc_node"), angleDeg("inclination"), angleDeg("arg_pericenter")}});
        const auto pericentreKm = given("r_pericenter", 1e-6, 1e7);
        const auto axisKm = given("semimajor_axis", 1e-6, 1e7);
        const auto massKg = given("binary_totmass", 1, 1e25);
        const auto periodDays = given("orbit_period", 1e-4, 1e6);
        if (!pericentreKm && !axisKm)
            throw InputError(options.origin, TEXT("this action needs the key %1; add it"), "semimajor_axis");
        if (!massKg && !periodDays)
            throw InputError(options.origin, TEXT("this action needs the key %1; add it"), "orbit_period");
        if (orbit.eccentricity >= 1 && !(pericentreKm && massKg))
            throw InputError(options.origin, TEXT("an open orbit has no period; give r_pericenter and binary_totmass"));
        orbit.pericentreKm = pericentreKm.value_or(axisKm.value_or(0) * (1 - orbit.eccentricity));
        orbit.gmKm3PerDay2 = massKg ? orbitGravity * *massKg
                                    : std::pow(twoPi / periodDays.value_or(1), 2) *
                                          std::pow(orbit.pericentreKm / (1 - orbit.eccentricity), 3);
    }
    return orbits;
}

MapMode mapModeOf(const Options& options) {
    const std::string word = toLower(options.otherKey("map_mode"));
    const auto* name = word.empty() ? mapModeNames.begin() : std::ranges::find(mapModeNames, word);
    if (name == mapModeNames.end())
        throw InputError(options.origin, TEXT("%1 is '%2'; choose one of %3"), "map_mode", excerpt(word),
                         "deldop, pos, facets");
    return static_cast<MapMode>(name - mapModeNames.begin());
}

MapRequest mapRequestOf(const Problem& problem, const std::vector<int>& firstFacets) {
    const Options& options = problem.options;
    const auto& sets = problem.observations.sets;
    const auto indexOf = [&](const char* key, std::size_t count, std::ptrdiff_t otherwise) {
        const std::vector<int> given = indicesOfKey(options, key, static_cast<std::int64_t>(count) - 1, 1);
        return given.empty() ? static_cast<int>(otherwise) : given.front();
    };
    MapRequest request{mapModeOf(options)};
    request.place.set = indexOf("map_set", sets.size(),
                                (std::ranges::find_if(sets, &DataSet::isRadar) - sets.begin()) % std::ssize(sets));
    const DataSet& set = sets[request.place.set];
    if (!set.isRadar() || set.frames.empty())
        throw InputError(options.origin, TEXT("set %1 holds no echoes; choose another with map_set"),
                         request.place.set);
    request.place.frame = indexOf("map_frame", set.frames.size(), 0);
    const Image<float>& cells = set.frames[request.place.frame].pixels->sigmas;
    const int side = 2 * options.skyHalfSize() + 1;
    if (request.mode == MapMode::Facets) {
        request.facets = chosenFacets(options, firstFacets);
    } else if (request.mode == MapMode::Sky) {
        request.xs = limitsOfKey(options, "map_xposlim", side);
        request.ys = limitsOfKey(options, "map_yposlim", side);
    } else {
        request.xs = limitsOfKey(options, "map_doplim", cells.width());
        // SHAPE asks for rows even of a spectrum, and does not use them.
        if (set.kind == SetKind::DelayDoppler) request.ys = limitsOfKey(options, "map_dellim", cells.height());
    }
    return request;
}

} // namespace skybeam::asteroid
