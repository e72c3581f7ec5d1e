#include "compute/radio/formats/layout_file.h"

#include "compute/core/constants.h"
#include "compute/core/text.h"
#include "compute/io/table.h"
#include "compute/radio/formats/other_layouts.h"
#include "compute/radio/model/earth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <utility>

namespace skybeam::radio {
namespace {

std::optional<double> remarkedNumber(const io::Table& table, const char* key, double limit) {
    const std::string text = table.annotations().remark(key);
    if (text.empty()) return std::nullopt;
    const double value = parseDecimal(text, table.where().file, Message::plain(key));
    if (std::abs(value) > limit) throw InputError(table.where().file, TEXT("%1 must be within ±%2"), key, limit);
    return value;
}

struct Site {
    const char* name;
    double longitudeDeg, latitudeDeg;
};

/// A CASA file in local coordinates names its observatory, or gives the centre of the array as "COFA".
void placeOnEarth(const io::Table& table, Layout& layout) {
    constexpr std::array<Site, 14> sites{{{"ALMA", -67.7549, -23.0229},
                                          {"ACA", -67.7549, -23.0229},
                                          {"VLA", -107.6184, 34.0788},
                                          {"EVLA", -107.6184, 34.0788},
                                          {"JVLA", -107.6184, 34.0788},
                                          {"NGVLA", -107.6184, 34.0788},
                                          {"SMA", -155.478, 19.824},
                                          {"MeerKAT", 21.444, -30.711},
                                          {"ATCA", 149.55, -30.313},
                                          {"WSRT", 6.604, 52.915},
                                          {"CARMA", -118.142, 37.28},
                                          {"NOEMA", 5.908, 44.634},
                                          {"IRAM_PDB", 5.908, 44.634},
                                          {"GMRT", 74.05, 19.093}}};
    if (const std::string centre = table.annotations().remark("cofa"); !centre.empty()) {
        const auto angles = parseGroups(centre, 2, table.where().file.string());
        if (angles.size() != 1 || std::abs(angles[0][0]) > 360 || std::abs(angles[0][1]) > 90)
            throw InputError(table.where().file, TEXT("COFA must be a longitude and a latitude in degrees"));
        layout.longitudeDeg = angles[0][0];
        layout.latitudeDeg = angles[0][1];
        return;
    }
    for (const Site& site : sites) {
        if (!equalsIgnoringCase(site.name, layout.telescope)) continue;
        layout.longitudeDeg = site.longitudeDeg;
        layout.latitudeDeg = site.latitudeDeg;
    }
}

struct Datum {
    const char* name;
    double radiusM, flattening;
    std::array<double, 3> centreM;
};

/// Turns eastings, northings and heights into Earth-centred positions, by Krüger's series.
void undoUtm(const io::Table& table, Layout& layout) {
    constexpr std::array<Datum, 3> datums{{{"WGS84", equatorRadiusM, 1 / 298.257223563, {}},
                                           {"SAM56", 6378388, 1 / 297.0, {-288, 175, -376}},
                                           {"NAD27", 6378206.4, 1 / 294.9786982, {-8, 160, 176}}}};
    const auto* const datum =
        std::ranges::find_if(datums, [name = table.annotations().remark("datum")](const Datum& each) {
            return equalsIgnoringCase(each.name, name);
        });
    const std::optional<double> zone = remarkedNumber(table, "zone", 60);
    const std::string hemisphere = toLower(table.annotations().remark("hemisphere"));
    if (datum == datums.end() || !zone || !(hemisphere.starts_with('n') || hemisphere.starts_with('s')))
        throw InputError(table.where().file, TEXT("UTM needs the comments zone=, hemisphere= (N or S) and datum= "
                                                  "(WGS84, SAM56 or NAD27); add them"));
    const double n = datum->flattening / (2 - datum->flattening);
    const double scaleM = 0.9996 * datum->radiusM / (1 + n) * (1 + n * n / 4);
    const double squared = datum->flattening * (2 - datum->flattening);
    for (Antenna& each : layout.antennas) {
        const auto grid = std::complex(each.northM - (hemisphere[0] == 's' ? 1e7 : 0), each.eastM - 5e5) / scaleM;
        const auto sphere = grid - n * (0.5 - n * (2.0 / 3 - n * 37 / 96)) * std::sin(2.0 * grid) -
                            n * n * (1.0 / 48 + n / 15) * std::sin(4.0 * grid);
        const double conformal = std::asin(std::sin(sphere.real()) / std::cosh(sphere.imag()));
        const double latitude = conformal + n * (2 - n * (2.0 / 3 + 2 * n)) * std::sin(2 * conformal) +
                                n * n * (7.0 / 3 - 1.6 * n) * std::sin(4 * conformal) +
                                n * n * n * 56 / 15 * std::sin(6 * conformal);
        const double longitude =
            (6 * *zone - 183) * radPerDeg + std::atan2(std::sinh(sphere.imag()), std::cos(sphere.real()));
        const double curvatureM = datum->radiusM / std::sqrt(1 - squared * std::pow(std::sin(latitude), 2));
        const double fromAxisM = (curvatureM + each.upM) * std::cos(latitude);
        each = {each.name, fromAxisM * std::cos(longitude) + datum->centreM[0],
                fromAxisM * std::sin(longitude) + datum->centreM[1],
                (curvatureM * (1 - squared) + each.upM) * std::sin(latitude) + datum->centreM[2], each.sefdJy};
    }
}

/// Room is left for antennas in orbit.
void requireNearEarth(const Antenna& antenna, const FilePosition& where) {
    if (!(std::abs(antenna.eastM) + std::abs(antenna.northM) + std::abs(antenna.upM) < 1e10))
        throw InputError(where, TEXT("the antenna '%1' lies nowhere near the Earth; give its position in metres"),
                         excerpt(antenna.name));
}

io::TableSpec makeLayoutSpec() {
    using enum io::Kind;
    const io::ColumnSpec name{
        "name",
        TEXT("Name"),
        "name antname antennaname stationname =station =antenna =pad =ant =stn =tile =site =label =id",
        Text,
        "",
        false};
    const io::ColumnSpec sefd{"sefd", TEXT("SEFD"), "sefd sefdr", FluxDensity, "Jy", false};
    const auto level = [&](const char* east, const char* north, const char* up) {
        return io::Form{{"east", TEXT("East, or X"), east, Length, "m"},
                        {"north", TEXT("North, or Y"), north, Length, "m"},
                        {"up", TEXT("Up, or Z"), std::string(up) + " height altitude alt elevation elev =el hgt h",
                         Length, "m", false},
                        name,
                        sefd};
    };
    io::Form geodetic = level("", "", "up z");
    geodetic[0] = {"longitude", TEXT("Longitude"), "longitude lon long lng elon", Angle, "deg"};
    geodetic[1] = {"latitude", TEXT("Latitude"), "latitude lat", Angle, "deg"};
    // Headings cannot tell these from local coordinates, so only the values or a person's choice lead here.
    const io::Form earthCentred{{"x", TEXT("X, from the Earth's centre"), "", Length, "m"},
                                {"y", TEXT("Y, from the Earth's centre"), "", Length, "m"},
                                {"z", TEXT("Z, from the Earth's centre"), "", Length, "m"},
                                name,
                                sefd};
    return {.role = "layout",
            .title = TEXT("Array layout"),
            .forms = {level("east easting e", "north northing n", "up u z"), level("x utmx", "y utmy", "z utmz up"),
                      geodetic, earthCentred},
            .example = "east=2 [m], north=3 [m], up=4 [m], name=1",
            // CASA's order is x, y, z, diameter, name.
            .usualOrder =
                [](io::Cells row) {
                    const bool startsWithName = !toDecimal(row[0]);
                    return row.size() < 3U + startsWithName ? ""
                           : startsWithName                 ? "name=1, east=2, north=3, up=4"
                                                            : "east=1, north=2, up=3, name=5";
                },
            .orderRemark = "coordsys",
            .rowsMayEndEarly = true,
            .joinsAngles = true};
}

const io::TableSpec& layoutSpec() {
    static const io::TableSpec spec = makeLayoutSpec();
    return spec;
}

/// Geodetic positions become Earth-centred ones.
std::vector<Antenna> antennasIn(io::Table& table) {
    const auto& columns = table.columns().all();
    const auto& [first, second, third] = std::tie(columns[0], columns[1], columns[2]);
    std::vector<Antenna> antennas;
    while (table.next()) {
        const auto upM = table.optionalNumber(third);
        if (third && !upM) {
            table.drop(third);
            continue;
        }
        Antenna antenna{std::string(table.text(table["name"])), 0, 0, upM.value_or(0)};
        if (antenna.name.empty()) antenna.name = "A" + std::to_string(antennas.size() + 1);
        if (table["latitude"]) {
            const double latitudeDeg = table.number(table["latitude"]);
            const double longitudeDeg = table.number(table["longitude"]);
            if (std::abs(latitudeDeg) > 90 || std::abs(longitudeDeg) > 360)
                table.refuse(TEXT("the latitude must be within ±90°, and the longitude within ±360°"), table.line());
            const auto [axisM, planeM] = cylindricalPositionM(latitudeDeg, antenna.upM);
            antenna = {antenna.name, axisM * std::cos(longitudeDeg * radPerDeg),
                       axisM * std::sin(longitudeDeg * radPerDeg), planeM};
        } else {
            antenna.eastM = table.number(first);
            antenna.northM = table.number(second);
        }
        antenna.sefdJy = table.optionalNumber(table["sefd"]).value_or(0);
        if (antenna.sefdJy < 0 || antenna.sefdJy > 1e12)
            table.refuse(TEXT("an SEFD must be between 0 and 1e12 Jy"), table.line());
        requireNearEarth(antenna, table.where());
        antennas.push_back(std::move(antenna));
        if (antennas.size() > 100'000) break; // The caller refuses far fewer.
    }
    return antennas;
}

/// Tells the job that the columns which were read as east, north and up have turned out to be X, Y and Z.
void noteAsEarthCentred(const io::Table& table, const JobContext& job) {
    TableUse use = table.use();
    for (const auto& [local, central] : {std::pair("east", "x"), {"north", "y"}, {"up", "z"}}) {
        auto& from = *std::ranges::find(use.quantities, local, &TableUse::Quantity::key);
        auto& to = *std::ranges::find(use.quantities, central, &TableUse::Quantity::key);
        to.column = std::exchange(from.column, 0);
        to.unit = std::exchange(from.unit, {});
    }
    job.noteTable(std::make_shared<TableUse>(std::move(use)));
}

double extentM(const std::vector<Antenna>& antennas, double Antenna::* member) {
    const auto [least, most] = std::ranges::minmax_element(antennas, {}, member);
    return *most.*member - *least.*member;
}

/// The same letters serve for offsets along the Earth's own axes, which put a level array on a steep slope.
void requireLevelGround(const io::Table& table, const std::vector<Antenna>& antennas) {
    const double widthM = std::hypot(extentM(antennas, &Antenna::eastM), extentM(antennas, &Antenna::northM));
    if (extentM(antennas, &Antenna::upM) > std::max(20.0, widthM / 5))
        table.refuse(TEXT("as east, north and up, these columns would put the array on a steep slope; if they are "
                          "equatorial X, Y and Z, add the comments coordsys=equatorial and latitude_deg="));
}

/// From X towards the equator on the meridian, Y to the east, and Z to the pole.
void levelEquatorial(Layout& layout, const std::filesystem::path& path) {
    if (!layout.latitudeDeg)
        throw InputError(path, TEXT("equatorial X, Y and Z need the comment latitude_deg=; add it"));
    const double sine = std::sin(*layout.latitudeDeg * radPerDeg), cosine = std::cos(*layout.latitudeDeg * radPerDeg);
    for (Antenna& each : layout.antennas)
        each = {each.name, each.northM, cosine * each.upM - sine * each.eastM, cosine * each.eastM + sine * each.upM,
                each.sefdJy};
}

/// Bare columns are taken for east, north and up. No array is taller than it is wide, or has its antennas at 1, 2, 3…
/// m.
void requireMetresInUsualOrder(const io::Table& table, const std::vector<Antenna>& antennas) {
    const double widthM = std::hypot(extentM(antennas, &Antenna::eastM), extentM(antennas, &Antenna::northM));
    const Antenna& first = antennas.front();
    const bool mayBeAngles =
        std::abs(first.eastM) <= 360 && std::abs(first.northM) <= 360 &&
        (widthM < extentM(antennas, &Antenna::upM) / 2 || (widthM < 1 && std::hypot(first.eastM, first.northM) > 1));
    const auto skips = [](const Antenna& a, const Antenna& b) { return b.eastM != a.eastM + 1; };
    const bool isNumbered = antennas.size() > 2 && table["east"].index == 0 &&
                            std::ranges::adjacent_find(antennas, skips) == antennas.end();
    if (mayBeAngles || isNumbered)
        table.refuse(TEXT("the columns have no headings, and do not look like east, north and up in metres"));
}

void requireAntennaCount(const Layout& layout, const std::filesystem::path& path) {
    if (layout.antennas.size() < 2 || layout.antennas.size() > 2047)
        throw InputError(path, TEXT("an array needs from 2 to 2047 antennas, not %1"), layout.antennas.size());
}

} // namespace

Layout readLayout(const std::filesystem::path& path, const std::string& columns, const JobContext& job) {
    if (columns.empty() && holdsOtherLayout(path)) {
        Layout layout = readOtherLayout(path, job);
        requireAntennaCount(layout, path);
        return layout;
    }
    io::Table table(path, layoutSpec(), {columns, "array.layout_columns"}, job);
    // CASA's third column is the height, whatever a comment calls it.
    if (columns.empty() && !table["up"] && table["north"].index == 1 && table.columns().headings().size() > 2 &&
        !table.annotations().remark("coordsys").empty())
        return readLayout(path, "up=3", job);
    Layout layout{.antennas = antennasIn(table)};
    requireAntennaCount(layout, path);

    for (const char* key : {"observatory", "telescope"})
        if (!table.annotations().remark(key).empty()) layout.telescope = table.annotations().remark(key);
    if (table["x"] && std::hypot(layout.antennas[0].eastM, layout.antennas[0].northM, layout.antennas[0].upM) < 6e6)
        table.refuse(TEXT("x, y and z count from the Earth's centre, and these lie deep inside the Earth"));
    if (table["latitude"] || table["x"]) {
        localise(layout);
        return layout;
    }
    if (!table.hasHeadings() && !table.columns().areChosen() && table.annotations().remark("coordsys").empty())
        requireMetresInUsualOrder(table, layout.antennas);
    layout.latitudeDeg = remarkedNumber(table, "latitude_deg", 90);
    layout.longitudeDeg = remarkedNumber(table, "longitude_deg", 360).value_or(0);
    layout.heightM = remarkedNumber(table, "height_m", 1e5).value_or(0);
    const Antenna& first = layout.antennas.front();
    const std::string system = toLower(table.annotations().remark("coordsys"));
    const bool isOnEarth = std::abs(std::hypot(first.eastM, first.northM, first.upM) - 6.37e6) < 3e4;
    if (system.starts_with("utm")) undoUtm(table, layout);
    for (const Antenna& each : layout.antennas) requireNearEarth(each, path);
    const bool isEarthCentred = system.starts_with("xyz") || (system.empty() && isOnEarth);
    if (isEarthCentred) noteAsEarthCentred(table, job);
    if (isEarthCentred || system.starts_with("utm"))
        localise(layout);
    else if (system == "equatorial")
        levelEquatorial(layout, path);
    else if (system.empty() && !table.columns().areChosen() && (!table.hasHeadings() || table["east"].name == "x"))
        requireLevelGround(table, layout.antennas);
    else if (!system.empty() && !system.starts_with("loc") && !system.starts_with("enu"))
        throw InputError(path, TEXT("the coordinate system %1 is not read; use XYZ, LOC, UTM or equatorial"),
                         excerpt(table.annotations().remark("coordsys")));
    if (!layout.latitudeDeg) placeOnEarth(table, layout);
    return layout;
}

bool holdsLayout(const std::filesystem::path& path) {
    if (holdsOtherLayout(path)) return true;
    const std::string start = readStart(path, 4096);
    if (toLower(start).find("coordsys") != std::string::npos && start.find('#') != std::string::npos) return true;
    // Other tables have x and y too, and a sky list has east and north in another unit.
    const auto columns = io::headedColumns(start, layoutSpec());
    if (!columns || !columns->problem().empty()) return false;
    const auto isOfOtherTable = [](const io::Heading& heading) {
        const auto words = io::wordsOf(heading.name);
        return !words.empty() && io::isAmong(words[0], "ra dec mag vmag flux time t timestamp w qw");
    };
    if (std::ranges::any_of(columns->headings(), isOfOtherTable)) return false;
    const io::Column& east = (*columns)["east"];
    return (*columns)["up"] ? (*columns)["name"] || east.name == "east" : east.name == "east" && east.unit;
}

} // namespace skybeam::radio
