#pragma once

#include "compute/beamline/model/kinds/mirror.h"

namespace skybeam::beamline {

enum class RulingKind { Even, EvenOnSurface, Varied, Holographic, Tabulated };
enum class GrooveProfile { Lamellar, Blazed, Sinusoidal, Typed, Unknown };
enum class Mount { Untuned, FixedDeviation, Rowland, FixedIncidence, FixedExit };

struct Ruling {
    RulingKind kind = RulingKind::Even;
    double linesPerMm = 600;
    double order = -1;
    Mount mount = Mount::Untuned;
    double energyEv = 1000;
    std::array<double, 4> terms{}; ///< Lines per mm^2 to mm^5.
    bool signedTerms = true;
    double recordingNm = 487.986;
    std::array<double, 2> recordingM{3, 3}, recordingDeg{-20, 20}, recordingAzimuthDeg{};
    std::filesystem::path file;
    std::string columns;
    bool followsSource = false;
    GrooveProfile grooves = GrooveProfile::Lamellar;
    double depthNm = 0, grooveShare = 0.6;
    double blazeDeg = 0, antiblazeDeg = 10;
    double efficiency = 1;

    bool operator==(const Ruling&) const = default;
};

struct Grating {
    Glancing glancing;
    Figure figure;
    Outline outline;
    HeightErrors heights;
    Coating coating;
    Ruling ruling;

    auto parts() { return std::tie(glancing, figure, outline, heights, coating, ruling); }
    bool operator==(const Grating&) const = default;
};

Fields<Ruling> rulingFields();

} // namespace skybeam::beamline
