#include "app/gui/images/survey_views.h"

#include "compute/core/numbers.h"

#include <algorithm>
#include <cmath>

namespace skybeam::images {
namespace {

constexpr std::size_t mostCurves = 12;

Message headingOf(const measure::Reading& reading, bool isError) {
    Message heading = reading.key.starts_with("fit_") ? Message(TEXT("Fit: %1"), reading.label) : reading.label;
    if (isError) return Message::plain("±");
    return reading.unit.empty() || reading.pixel ? heading : Message(TEXT("%1 (%2)"), heading, reading.unit);
}

/// A value with an error keeps its digits down to the error's second.
double roundedValue(const measure::Reading& reading) {
    if (!std::isnormal(reading.value / reading.error)) return reading.value;
    const double digits =
        std::floor(std::log10(std::abs(reading.value))) - std::floor(std::log10(std::abs(reading.error))) + 2;
    return toNumber(formatNumber(reading.value, static_cast<int>(std::clamp(digits, 1.0, 15.0)))).value();
}

} // namespace

jobs::Sheet sheetOf(const measure::Regions& regions, const std::vector<measure::Measurement>& measurements,
                    const measure::Grid& grid) {
    jobs::Sheet sheet;
    if (measurements.empty()) return sheet;
    sheet.columns = {{"region", TEXT("Region")}};
    const auto put = [&](const std::string& key, const Message& heading, jobs::Sheet::Cell cell) {
        const auto column = std::ranges::find(sheet.columns, key, &jobs::Sheet::Column::key) - sheet.columns.begin();
        if (column == std::ssize(sheet.columns)) sheet.columns.push_back({key, heading});
        sheet.rows.back().resize(sheet.columns.size(), NAN);
        sheet.rows.back()[column] = std::move(cell);
    };
    for (std::size_t i = 0; i < measurements.size(); ++i) {
        sheet.rows.push_back({titleOf(regions[i], i)});
        for (const measure::Reading& reading : measurements[i].readings) {
            if (reading.pixel)
                put(reading.key, headingOf(reading, false), Message::plain(positionText(grid, *reading.pixel)));
            else
                put(reading.key, headingOf(reading, false), roundedValue(reading));
            if (std::isfinite(reading.error))
                put(reading.key + "_error", headingOf(reading, true), toNumber(formatNumber(reading.error, 2)).value());
        }
    }
    const bool hasRemarks = !std::ranges::all_of(measurements, [](const auto& each) { return each.remarks.empty(); });
    if (hasRemarks) sheet.columns.push_back({"remark", TEXT("Remark")});
    for (std::size_t i = 0; i < measurements.size(); ++i) {
        sheet.rows[i].resize(sheet.columns.size(), NAN);
        if (!measurements[i].remarks.empty()) sheet.rows[i].back() = measurements[i].remarks.back();
    }
    return sheet;
}

jobs::Chart chartOfCuts(const measure::Regions& regions, const std::vector<measure::Measurement>& measurements,
                        const Picture& picture) {
    jobs::Chart chart{{TEXT("Distance")}, {picture.valueLabel, picture.valueUnit}};
    for (std::size_t i = 0; i < measurements.size() && chart.curves.size() < mostCurves; ++i) {
        const auto& cut = measurements[i].cut;
        if (!cut) continue;
        chart.x.unit = cut->unit;
        chart.curves.push_back({titleOf(regions[i], i), cut->distances, cut->values});
    }
    return chart;
}

jobs::Chart chartOfSpectra(const measure::Regions& regions, const Spectra& spectra, std::size_t plane) {
    using Look = jobs::Chart::Curve::Look;
    jobs::Chart chart{{spectra.axis, spectra.axisUnit},
                      {spectra.areFluxes ? TEXT("Flux") : TEXT("Mean"), spectra.unit}};
    for (int colour = 0; const auto& [index, values] : spectra.ofRegions) {
        if (chart.curves.size() == 2 * mostCurves) break;
        chart.curves.push_back({titleOf(regions[index], index), spectra.coordinates, values, Look::Steps, colour});
        chart.curves.push_back({{}, {spectra.coordinates.at(plane)}, {values.at(plane)}, Look::Markers, colour++});
    }
    return chart;
}

} // namespace skybeam::images
