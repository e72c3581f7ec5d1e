#include "compute/radio/model/array.h"

#include "compute/core/constants.h"
#include "compute/core/settings.h"
#include "compute/core/text.h"
#include "compute/radio/model/earth.h"
#include "compute/radio/model/observatories.h"

#include <algorithm>
#include <cmath>

namespace skybeam::radio {
namespace {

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

Layout observatoryNamed(const std::string& name) {
    ArrayParams params;
    Settings settings;
    settings.add("array.design", name);
    try {
        settings.apply(arraySchema().bind(params));
    } catch (const InputError&) {
        params.design = ArrayDesign::File;
    }
    if (!isObservatory(params.design))
        throw InputError(TEXT("array.more_designs has '%1', which is no real array; list them like vla_c, vla_d"),
                         name);
    return observatoryOf(params.design).layout;
}

void addConfiguration(Layout& layout, Layout added, const std::string& name) {
    added.latitudeDeg = added.latitudeDeg.value_or(layout.latitudeDeg.value());
    // A layout that does not say where on its parallel it stands has the longitude 0.
    const bool arePlaced = layout.longitudeDeg != 0 && added.longitudeDeg != 0;
    const double turnDeg = arePlaced ? std::remainder(added.longitudeDeg - layout.longitudeDeg, 360) : 0;
    if (std::hypot(turnDeg, *added.latitudeDeg - *layout.latitudeDeg) > 1)
        throw InputError(TEXT("the configuration %1 stands at another site; simulate it into a file of its own, and "
                              "image the files together"),
                         name);
    if (!arePlaced) added.heightM = layout.heightM;
    const auto along = [&](const Vec3& offsetM, const Antenna& unit) {
        return dot(offsetM, equatorialPositionM(unit, *layout.latitudeDeg));
    };
    const double sine = std::sin(turnDeg * radPerDeg);
    const double cosine = std::cos(turnDeg * radPerDeg);
    const int number = layout.antennas.back().configuration + 1;
    for (const Antenna& antenna : added.antennas) {
        const auto [x, y, z] = earthCentredPositionM(antenna, added);
        const Vec3 offsetM = Vec3{x * cosine - y * sine, x * sine + y * cosine, z} - earthCentredPositionM({}, layout);
        const bool isTaken =
            !antenna.name.empty() && std::ranges::count(layout.antennas, antenna.name, &Antenna::name) > 0;
        layout.antennas.push_back({isTaken ? antenna.name + '_' + std::to_string(number + 1) : antenna.name,
                                   along(offsetM, {.eastM = 1}), along(offsetM, {.northM = 1}),
                                   along(offsetM, {.upM = 1}), antenna.sefdJy, number});
    }
}

} // namespace

Layout makeLayout(const ArrayParams& params, const Layout* fromFile, const Layout* fromSecondFile) {
    Layout layout;
    if (params.design == ArrayDesign::File) {
        if (!fromFile) throw InputError(TEXT("there is no layout file; name one in array.layout, or choose a design"));
        layout = *fromFile;
        layout.latitudeDeg = layout.latitudeDeg.value_or(params.layoutLatitudeDeg);
    } else if (isObservatory(params.design)) {
        layout = observatoryOf(params.design).layout;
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
    std::string names = params.moreDesigns;
    std::ranges::replace_if(names, [](char c) { return c == ',' || c == ';'; }, ' ');
    for (const std::string_view name : splitWords(names))
        addConfiguration(layout, observatoryNamed(std::string(name)), std::string(name));
    if (fromSecondFile) addConfiguration(layout, *fromSecondFile, params.secondLayout.filename().string());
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
