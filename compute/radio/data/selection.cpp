#include "compute/radio/data/selection.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <set>

namespace skybeam::radio {
namespace {

bool isBetween(double value, double one, double other) {
    return value >= std::min(one, other) && value <= std::max(one, other);
}

/// A name wins over a number, because some arrays name their antennas with digits.
int findAntenna(const Description& facts, std::string_view word) {
    std::vector<std::string> known;
    for (const auto& [number, name] : facts.antennas) {
        if (equalsIgnoringCase(name, word)) return number;
        known.push_back(name.empty() ? std::to_string(number) : name);
    }
    for (const auto& [number, name] : facts.antennas)
        if (toInteger(word) == number) return number;
    throw InputError(FilePosition("flags.flag_antennas"), TEXT("there is no antenna '%1'; the data have: %2"),
                     excerpt(word), join(known, ", "));
}

std::vector<char> keptRows(const Observation& observation, const FlagParams& flags) {
    const Description& facts = observation.description;
    std::string list = flags.antennas;
    std::ranges::replace_if(list, [](char c) { return c == ',' || c == ';'; }, ' ');
    std::set<int> antennas;
    for (const std::string_view word : splitWords(list)) antennas.insert(findAntenna(facts, word));
    const auto ranges = parseGroups(flags.hours, 2, "flags.flag_hours");

    const double totalH = 24 * (facts.lastJd - facts.firstJd);
    std::vector<char> kept(observation.rows.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const Row& row = observation.rows[i];
        const double hours = 24 * (row.timeJd - facts.firstJd);
        // A snapshot has no duration, and is taken in the order of its rows.
        const double elapsed = totalH > 0 ? hours / totalH : static_cast<double>(i) / static_cast<double>(kept.size());
        const auto covers = [hours](const std::vector<double>& range) { return isBetween(hours, range[0], range[1]); };
        kept[i] = static_cast<char>(100 * elapsed <= flags.elapsedPercent && !antennas.contains(row.antenna1) &&
                                    !antennas.contains(row.antenna2) && std::ranges::none_of(ranges, covers));
    }
    return kept;
}

} // namespace

std::shared_ptr<const Samples> selectSamples(const ObservationPtr& observation, const FlagParams& flags,
                                             const JobContext& job) {
    const Samples& all = observation->samples;
    if (flags == FlagParams()) return {observation, &all};
    const std::vector<char> kept = keptRows(*observation, flags);
    const auto boxes = parseGroups(flags.amplitudes, 4, "flags.flag_amplitudes");
    auto selected = std::make_shared<Samples>();
    selected->reserve(all.size());
    for (std::int64_t i = 0; i < all.size(); ++i) {
        if (i % 65536 == 0) job.throwIfStopped();
        const auto covers = [&](const std::vector<double>& box) {
            return isBetween(baselineLength(all.uvw[i]), box[0], box[1]) &&
                   isBetween(std::abs(all.values[i]), box[2], box[3]);
        };
        if (kept[all.rows[i]] != 0 && std::ranges::none_of(boxes, covers))
            selected->add(all.uvw[i], all.values[i], all.weights[i], all.rows[i]);
    }
    if (selected->size() == 0) throw InputError(TEXT("the flags leave nothing to image; remove some of them"));
    return selected;
}

} // namespace skybeam::radio
