#include "compute/measure/table.h"

#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"

#include <algorithm>

namespace skybeam::measure {

std::vector<NamedNumber> numbersOf(const Measurement& measurement, const Grid& grid) {
    std::vector<NamedNumber> numbers;
    for (const Reading& reading : measurement.readings) {
        const auto add = [&](const char* ending, double value, const std::string& unit) {
            if (std::isfinite(value)) numbers.push_back({reading.key + ending, value, unit});
        };
        add("", reading.value, reading.unit);
        if (const auto& pixel = reading.pixel) {
            add("_column", pixel->x + 1, {});
            add("_row", pixel->y + 1, {});
            if (!grid.sky) {
                add("_x", grid.x.coordinate(pixel->x), grid.x.unit);
                add("_y", grid.y.coordinate(pixel->y), grid.y.unit);
            } else if (const auto place = grid.sky->placeAt(*pixel, grid.sky->frame)) {
                add("_lon", place->lonDeg, "°");
                add("_lat", place->latDeg, "°");
            }
        }
        add("_error", reading.error, reading.unit);
    }
    return numbers;
}

std::string tableOf(const Regions& regions, const std::vector<Measurement>& measurements, const Grid& grid) {
    std::vector<std::vector<NamedNumber>> rows;
    std::vector<std::string> keys;
    std::string text = "region";
    for (const Measurement& measurement : measurements) {
        for (const auto& [key, value, unit] : rows.emplace_back(numbersOf(measurement, grid))) {
            if (std::ranges::count(keys, key) > 0) continue;
            keys.push_back(key);
            text += ',' + (unit.empty() ? key : csvCell(std::string(key).append(" (").append(unit).append(")")));
        }
    }
    text += ",remark\n";
    for (std::size_t i = 0; i < rows.size(); ++i) {
        text += csvCell(titleOf(regions.at(i), i).english());
        for (const std::string& key : keys) {
            const auto found = std::ranges::find(rows[i], key, &NamedNumber::key);
            text += ',' + (found == rows[i].end() ? "" : formatNumber(found->value));
        }
        text += ',' + (measurements[i].remarks.empty() ? "" : csvCell(measurements[i].remarks.back().english())) + '\n';
    }
    return text;
}

} // namespace skybeam::measure
