#include "compute/beamline/kernels/waves.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

/// The tiles that cover the detector in the fewest, and among those the squarest. The phase's term in the fourth power
/// of the distance from a wave's axis must be a quadratic across one.
int tileColumnsFor(const EmitterBox& box, const Detector& detector) {
    const auto tiles = [&](int columns) {
        const int rows = tilePixels / columns;
        return std::int64_t{(detector.columns + columns - 1) / columns} * ((detector.rows + rows - 1) / rows);
    };
    const int columns = std::ranges::min({16, 8, 32, 4, 64, 2, 128, 1}, {}, tiles);
    const double halfM = std::hypot(detector.columnXM, detector.columnZM) * columns / 2 +
                         std::abs(detector.rowZM) * tilePixels / (2 * columns);
    const double leftOutTurns =
        box.high[3] / (8 * std::pow(box.low[2], 3)) * (4 * box.reachM(detector) + 5 * halfM) * std::pow(halfM, 3);
    return leftOutTurns < 2e-7 ? columns : 0;
}

} // namespace

Waves wavesOf(Span<const Emitter> emitters, const Detector& detector) {
    const EmitterBox box(emitters);
    const double angleSquared = std::pow(box.reachM(detector) / box.low[2], 2);
    // What the narrow form leaves out: the amplitude's fall with angle, and the third term of the phase.
    const double thirdTermRad = twoPi * box.high[3] * box.high[2] * std::pow(angleSquared, 3) / 16;
    Waves waves{.narrow = angleSquared < 4e-6 && thirdTermRad < 1e-6, .components = componentsThatCount(emitters)};
    if (waves.narrow) waves.tileColumns = tileColumnsFor(box, detector);
    waves.each.reserve(emitters.size);
    for (const Emitter& e : emitters) {
        const double linear = e.turnsPerM / (2 * e.depthM);
        const double gain = waves.narrow ? (e.cosine + detector.distanceM / e.depthM) / e.depthM : 1;
        Wave wave{e.xM, e.zM, e.depthM, e.turnsPerM, e.cosine, linear, -linear / (4 * e.depthM * e.depthM)};
        for (std::size_t i = 0; i < 3; ++i) {
            wave.field[2 * i] = static_cast<float>(gain * e.field[i].real());
            wave.field[2 * i + 1] = static_cast<float>(gain * e.field[i].imag());
        }
        waves.each.push_back(wave);
    }
    return waves;
}

EmitterBox::EmitterBox(Span<const Emitter> emitters) {
    low.fill(std::numeric_limits<double>::infinity());
    high.fill(-std::numeric_limits<double>::infinity());
    for (const Emitter& e : emitters) {
        const std::array values{e.xM, e.zM, e.depthM, e.turnsPerM, e.cosine};
        for (std::size_t i = 0; i < values.size(); ++i) {
            low[i] = std::min(low[i], values[i]);
            high[i] = std::max(high[i], values[i]);
        }
    }
}

double EmitterBox::reachM(const Detector& detector) const {
    double acrossM = 0;
    double upM = 0;
    for (const int column : {0, detector.columns - 1}) {
        for (const int row : {0, detector.rows - 1}) {
            acrossM = std::max({acrossM, detector.xAt(column) - low[0], high[0] - detector.xAt(column)});
            upM = std::max({upM, detector.zAt(column, row) - low[1], high[1] - detector.zAt(column, row)});
        }
    }
    return std::hypot(acrossM, upM);
}

int componentsThatCount(Span<const Emitter> emitters) {
    // The field along the beam adds its square to the intensity: here less than a part in 1e7 of each wave's.
    const auto isWeak = [](const Emitter& e) {
        return std::norm(e.field[2]) <= 1e-7 * (std::norm(e.field[0]) + std::norm(e.field[1]));
    };
    return std::ranges::all_of(emitters, isWeak) ? 2 : 3;
}

double plainIntensity(Span<const Emitter> emitters, const Detector& detector, int column, int row) {
    std::array<std::complex<double>, 3> field{};
    for (const Emitter& e : emitters) {
        const double acrossM = detector.xAt(column) - e.xM;
        const double upM = detector.zAt(column, row) - e.zM;
        const double squared = acrossM * acrossM + upM * upM;
        const double rangeM = std::sqrt(squared + e.depthM * e.depthM);
        const auto wave = std::polar(1.0, twoPi * e.turnsPerM * squared / (rangeM + e.depthM)) *
                          ((e.cosine + detector.distanceM / rangeM) / rangeM);
        for (std::size_t i = 0; i < 3; ++i) field[i] += e.field[i] * wave;
    }
    return std::norm(field[0]) + std::norm(field[1]) + std::norm(field[2]);
}

} // namespace skybeam::beamline
