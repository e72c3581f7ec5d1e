#pragma once

#include "compute/beamline/model/kinds/surface.h"

namespace skybeam::beamline {

/// For a Bragg crystal that another program takes as thick. No light returns from its back.
inline constexpr double thickCrystalMm = 10;

struct Crystal {
    std::string reflection; ///< Such as "Si 111".
    std::filesystem::path file;
    double temperatureFactor = 1;
    bool tuned = true;
    double energyEv = 10'000;
    double asymmetryDeg = 0;
    bool laue = false;
    double thicknessMm = 0.1;
    bool isStrained = true;
    double poissonRatio = 0.22;
    double mosaicDeg = 0;
    int laueOrder = -1;
    bool followsSource = false;

    bool operator==(const Crystal&) const = default;
};

struct SingleCrystal {
    Glancing glancing;
    Figure figure;
    Outline outline;
    HeightErrors heights;
    Crystal crystal;

    auto parts() { return std::tie(glancing, figure, outline, heights, crystal); }
    bool operator==(const SingleCrystal&) const = default;
};

/// Two flat, symmetric crystals, after which the beam is parallel to what it was.
struct Monochromator {
    Pair pair;
    Outline outline;
    Crystal crystal;

    auto parts() { return std::tie(pair, outline, crystal); }
    bool operator==(const Monochromator&) const = default;
};

Fields<Crystal> crystalFields();
std::vector<Element> surfacesOf(const Monochromator& mono, const Element& element);

} // namespace skybeam::beamline
