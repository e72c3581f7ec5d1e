#include "compute/radio/simulation/array.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/radio/data/text_table.h"

#include <algorithm>
#include <cmath>

namespace skybeam::radio {
namespace {

constexpr double equatorRadiusM = 6378137;
constexpr double eccentricitySquared = 6.69437999014e-3;

Antenna atBearing(double distanceM, double azimuthRad) {
    return {.eastM = distanceM * std::sin(azimuthRad), .northM = distanceM * std::cos(azimuthRad)};
}

/// The VLA's rule: three arms, turned 5 degrees from north, with the n-th antenna at a distance in n^1.716.
Antenna onY(int index, int count) {
    const int perArm = (count + 2) / 3;
    const int place = index / 3 + 1;
    return atBearing(std::pow(1.0 * place / perArm, 1.716), (120 * (index % 3) - 5) * radPerDeg);
}

/// As in the SKA's design: two fifths of the antennas in a dense core, and the rest on three logarithmic spirals.
Antenna onSpiral(int index, int count) {
    constexpr double coreRadius = 0.1;
    constexpr double goldenAngleRad = twoPi / (std::numbers::phi * std::numbers::phi);
    const int inCore = 2 * count / 5;
    if (index < inCore) return atBearing(coreRadius * std::pow((index + 0.5) / inCore, 0.7), index * goldenAngleRad);
    const double along = (index - inCore + 1.0) / (count - inCore);
    return atBearing(std::pow(coreRadius, 1 - along), twoPi * (index % 3) / 3 + 2.2 * along);
}

/// Uneven steps keep the baselines from repeating each other.
Antenna onRing(int index, int count) {
    return atBearing(1, twoPi * (index + 0.35 * std::sin(2.4 * index * index)) / count);
}

/// The value of a comment like "# latitude_deg=-30.7".
std::string remark(const TextTable& table, std::string_view key) {
    for (const std::string& comment : table.comments()) {
        const auto parts = split(comment, '=');
        if (parts.size() != 2 || !equalsIgnoringCase(trim(parts[0]), key)) continue;
        // A spreadsheet pads every line with separators.
        return std::string(trim(parts[1].substr(0, parts[1].find_last_not_of(",;\t \"") + 1)));
    }
    return "";
}

std::optional<double> remarkedNumber(const TextTable& table, const char* key, double limit) {
    std::string text = remark(table, key);
    if (text.empty()) return std::nullopt;
    std::ranges::replace(text, ',', '.');
    const double value = parseNumber(text, table.where().file, Message::plain(key));
    if (std::abs(value) > limit) throw InputError(table.where().file, TEXT("%1 must be within ±%2"), key, limit);
    return value;
}

/// Turns Earth-centred positions, held as (east, north, up) = (X, Y, Z), into local ones about their mean.
void localise(Layout& layout) {
    Antenna mean;
    for (const Antenna& each : layout.antennas) {
        mean.eastM += each.eastM / static_cast<double>(layout.antennas.size());
        mean.northM += each.northM / static_cast<double>(layout.antennas.size());
        mean.upM += each.upM / static_cast<double>(layout.antennas.size());
    }
    const double longitude = std::atan2(mean.northM, mean.eastM);
    const double fromAxisM = std::hypot(mean.eastM, mean.northM);
    const double latitude = std::atan2(mean.upM, fromAxisM * (1 - eccentricitySquared));
    layout.longitudeDeg = longitude / radPerDeg;
    layout.latitudeDeg = latitude / radPerDeg;
    const auto [axisM, planeM] = cylindricalPositionM(*layout.latitudeDeg, 0);
    layout.heightM = std::hypot(fromAxisM, mean.upM) - std::hypot(axisM, planeM);
    for (Antenna& each : layout.antennas) {
        const double x = each.eastM - mean.eastM;
        const double y = each.northM - mean.northM;
        const double z = each.upM - mean.upM;
        const double outward = x * std::cos(longitude) + y * std::sin(longitude);
        each = {each.name, y * std::cos(longitude) - x * std::sin(longitude),
                z * std::cos(latitude) - outward * std::sin(latitude),
                z * std::sin(latitude) + outward * std::cos(latitude)};
    }
}

struct Columns {
    std::size_t east = 0;
    std::size_t north = 1;
    std::optional<std::size_t> up;
    std::optional<std::size_t> name;
};

/// Leaves the table at its first antenna.
Columns findColumns(TextTable& table) {
    while (table.next()) {
        const auto east = table.findHeading({"east", "e", "x"});
        const auto north = table.findHeading({"north", "n", "y"});
        if (east && north && table.numberCount() == 0) {
            const Columns columns{*east, *north, table.findHeading({"up", "u", "z", "height"}),
                                  table.findHeading({"name", "station", "antenna", "pad"})};
            for (const auto& column : {east, north, columns.up}) table.requireUnit(column, "m");
            if (table.next()) return columns;
        } else if (table.numberCount() >= 3) {
            // CASA's order is x, y, z, diameter, name.
            return table.tryNumber(0) ? Columns{0, 1, 2, 4} : Columns{1, 2, 3, 0};
        }
    }
    throw InputError(table.where().file, TEXT("the file lists no antennas; give a CASA .cfg file, or a table with the "
                                              "columns east_m, north_m and up_m"));
}

} // namespace

std::pair<double, double> cylindricalPositionM(double latitudeDeg, double heightM) {
    const double sine = std::sin(latitudeDeg * radPerDeg);
    const double curvatureM = equatorRadiusM / std::sqrt(1 - eccentricitySquared * sine * sine);
    return {(curvatureM + heightM) * std::cos(latitudeDeg * radPerDeg),
            (curvatureM * (1 - eccentricitySquared) + heightM) * sine};
}

Layout readLayout(const std::filesystem::path& path) {
    TextTable table(path);
    const Columns columns = findColumns(table);
    Layout layout;
    do {
        const bool isNamed = columns.name && *columns.name < table.cells().size();
        if (table.findHeading({"total", "sum", "mean", "average"}))
            throw InputError(table.where(), TEXT("this line sums up the table, and is no antenna; remove it"));
        layout.antennas.push_back(
            {isNamed ? table.cells()[*columns.name] : "A" + std::to_string(layout.antennas.size() + 1),
             table.number(columns.east, TEXT("east")), table.number(columns.north, TEXT("north")),
             columns.up ? table.number(*columns.up, TEXT("up")) : 0});
    } while (table.next());
    if (layout.antennas.size() < 2 || layout.antennas.size() > 2047)
        throw InputError(path, TEXT("an array needs from 2 to 2047 antennas, not %1"), layout.antennas.size());

    for (const char* key : {"observatory", "telescope"})
        if (!remark(table, key).empty()) layout.telescope = remark(table, key);
    layout.latitudeDeg = remarkedNumber(table, "latitude_deg", 90);
    layout.longitudeDeg = remarkedNumber(table, "longitude_deg", 360).value_or(0);
    layout.heightM = remarkedNumber(table, "height_m", 1e5).value_or(0);
    const Antenna& first = layout.antennas.front();
    const std::string system = toLower(remark(table, "coordsys"));
    const bool isOnEarth = std::abs(std::hypot(first.eastM, first.northM, first.upM) - 6.37e6) < 3e4;
    if (system.starts_with("xyz") || (system.empty() && isOnEarth && !layout.latitudeDeg))
        localise(layout);
    else if (!system.empty() && !system.starts_with("loc") && !system.starts_with("enu"))
        throw InputError(path, TEXT("the coordinate system %1 is not read; use XYZ or LOC"),
                         excerpt(remark(table, "coordsys")));
    return layout;
}

bool holdsLayout(const std::filesystem::path& path) {
    if (std::filesystem::is_directory(path)) return false;
    const std::string start = toLower(readBytes(path, 4096));
    const auto has = [&](const char* word) { return start.find(word) != std::string::npos; };
    return (has("coordsys") && start.starts_with('#')) || (has("east_m") && has("north_m"));
}

Layout makeLayout(const ArrayParams& params, const Layout* fromFile) {
    Layout layout;
    if (params.design == ArrayDesign::File) {
        if (!fromFile) throw InputError(TEXT("there is no layout file; name one in array.layout, or choose a design"));
        layout = *fromFile;
        layout.latitudeDeg = layout.latitudeDeg.value_or(params.layoutLatitudeDeg);
    } else {
        layout.latitudeDeg = params.latitudeDeg;
        const auto rule = params.design == ArrayDesign::Y        ? onY
                          : params.design == ArrayDesign::Spiral ? onSpiral
                                                                 : onRing;
        for (int i = 0; i < params.antennas; ++i) {
            const Antenna unit = rule(i, params.antennas);
            layout.antennas.push_back(
                {"A" + std::to_string(i + 1), unit.eastM * params.radiusM, unit.northM * params.radiusM});
        }
    }
    for (const auto& move : parseGroups(params.moves, 3, "array.moves")) {
        // A move outlives a smaller count of antennas, and counts again when the antenna is back.
        if (!(move[0] >= 1 && move[0] <= static_cast<double>(layout.antennas.size()))) continue;
        Antenna& moved = layout.antennas[static_cast<std::size_t>(move[0]) - 1];
        moved.eastM = move[1];
        moved.northM = move[2];
    }
    return layout;
}

std::string withMove(const std::string& moves, int antenna, double eastM, double northM) {
    std::string others;
    for (const auto& move : parseGroups(moves, 3, "array.moves"))
        if (move[0] != antenna) others = withGroup(others, move);
    return withGroup(others, {1.0 * antenna, eastM, northM});
}

} // namespace skybeam::radio
