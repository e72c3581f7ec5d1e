#include "compute/radio/data/flag_table.h"

#include "compute/radio/data/fits_table.h"

#include <algorithm>
#include <utility>

namespace skybeam::radio {
namespace {

bool matches(int listed, int actual) {
    return listed <= 0 || listed == actual;
}

std::int64_t endOf(int last, std::int64_t count) {
    return last <= 0 ? count : std::min<std::int64_t>(last, count);
}

} // namespace

bool FlagTable::Entry::covers(const Place& place) const {
    const bool onBaseline = (matches(antenna1, place.antenna1) && matches(antenna2, place.antenna2)) ||
                            (matches(antenna1, place.antenna2) && matches(antenna2, place.antenna1));
    return onBaseline && (place.source == 0 || matches(source, place.source)) && matches(subarray, place.subarray) &&
           matches(setup, place.setup);
}

std::optional<FlagTable> FlagTable::read(const FitsReader& file) {
    const Numbers antennas = numberColumn(file, "ANTS");
    const Numbers days = numberColumn(file, "TIME RANGE");
    auto correlations = switchColumn(file, "PFLAGS");
    if (antennas.empty() || days.empty() || correlations.empty()) return std::nullopt;
    const Numbers sources = numberColumn(file, "SOURCE");
    const Numbers subarrays = numberColumn(file, "SUBARRAY");
    const Numbers setups = numberColumn(file, "FREQ ID");
    const Numbers ifs = numberColumn(file, "IFS");
    const Numbers channels = numberColumn(file, "CHANS");
    FlagTable table;
    for (std::size_t row = 0; row < days.size(); ++row) {
        const auto whole = [row](const Numbers& column, int index) { return wholePart(cellOf(column, row, index, 0)); };
        table.entries_.push_back({whole(sources, 0), whole(subarrays, 0), whole(setups, 0), whole(antennas, 0),
                                  whole(antennas, 1), cellOf(days, row, 0, 0), cellOf(days, row, 1, 0), whole(ifs, 0),
                                  whole(ifs, 1), whole(channels, 0), whole(channels, 1), std::move(correlations[row])});
    }
    return table;
}

void FlagTable::apply(const Place& place, const Shape& shape, Span<Correlation> data) {
    if (std::exchange(day_, place.day) != place.day) {
        // The table's times are floats, and may have been rounded past a sample that they name.
        const double slack = 1.2e-7 * std::abs(place.day) + 1e-9;
        current_.clear();
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const Entry& entry = entries_[i];
            const bool isAlways = entry.firstDay == 0 && entry.lastDay == 0;
            if (isAlways || (place.day >= entry.firstDay - slack && place.day <= entry.lastDay + slack))
                current_.push_back(i);
        }
    }
    for (const std::size_t index : current_) {
        const Entry& entry = entries_[index];
        if (!entry.covers(place)) continue;
        for (std::int64_t band = std::max(entry.firstIf, 1) - 1; band < endOf(entry.lastIf, shape.ifs); ++band)
            for (std::int64_t channel = std::max(entry.firstChannel, 1) - 1;
                 channel < endOf(entry.lastChannel, shape.channels); ++channel)
                for (int i = 0; i < std::min<std::int64_t>(shape.correlations, std::ssize(entry.correlations)); ++i)
                    if (entry.correlations[i] != 0)
                        data[(band * shape.channels + channel) * shape.correlations + i] = {};
    }
}

} // namespace skybeam::radio
