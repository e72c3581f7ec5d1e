// Over a tile of pixels, each wave is a reference wave times a plane wave, but for a remainder that can be bounded.
// The sum of the plane waves is a non-uniform FFT. Where the bound is too large, the emitters or the tile are halved.
#include "compute/beamline/kernels/field_sum.h"
#include "compute/device/cpu.h"
#include "compute/device/work.h"
#include "compute/fourier/nufft.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

/// Of any one wave's amplitude, at a tile's corner. The intensity's error is twice the field's.
constexpr double allowedRemainder = 2e-5;
constexpr double transformAccuracy = 5e-6;

/// Rough costs in nanoseconds, which only steer the choice of pieces.
constexpr double perTransform = 4e5;
constexpr double perTransformEmitter = 200;
constexpr double perTransformPixel = 150;
constexpr double perCpuPair = 0.4;
constexpr double perGpuPair = 0.03;

/// A wave's phase in turns, its gradient, and its amplitude, at a point of the detector.
struct LocalWave {
    double turns, turnsPerXM, turnsPerZM, gain;

    LocalWave(const Emitter& e, double distanceM, double xM, double zM) {
        const double acrossM = xM - e.xM;
        const double upM = zM - e.zM;
        const double squared = acrossM * acrossM + upM * upM;
        const double rangeM = std::sqrt(squared + e.depthM * e.depthM);
        turns = e.turnsPerM * squared / (rangeM + e.depthM);
        turnsPerXM = e.turnsPerM * acrossM / rangeM;
        turnsPerZM = e.turnsPerM * upM / rangeM;
        gain = (e.cosine + distanceM / rangeM) / rangeM;
    }

    [[nodiscard]] std::complex<double> value() const {
        return std::polar(1.0, twoPi * (turns - std::rint(turns))) * gain;
    }
};

/// From the pixel that the transform counts from, to the farthest.
double radiusM(const Detector& d) {
    const int columns = d.columns / 2;
    const int rows = d.rows / 2;
    return std::hypot(columns * d.columnXM, std::abs(columns * d.columnZM) + std::abs(rows * d.rowZM));
}

/// What the spread of each of the box's five numbers adds to the remainder. The Hessian of rho across the detector is
/// at most 1 / d. It changes by at most 1 / d² with the depth d, and 3 w / d³ with an emitter's offset w from the
/// pixel. The second terms bound the change of one amplitude against another.
std::array<double, 5> remainders(const EmitterBox& box, const Detector& detector) {
    const double depthM = box.low[2];
    const double turnsPerM = box.high[3];
    const double angle = box.reachM(detector) / depthM;
    const double phase = pi * std::pow(radiusM(detector), 2) / depthM;
    const double amplitude = radiusM(detector) / depthM;
    const double across = (3 * phase * turnsPerM * angle + 6 * amplitude) / depthM;
    std::array<double, 5> result{across, across, (phase * turnsPerM + 6 * amplitude * angle) / depthM, phase,
                                 amplitude * angle / std::max(box.low[4], 1e-9)};
    for (std::size_t i = 0; i < result.size(); ++i) result[i] *= (box.high[i] - box.low[i]) / 2;
    return result;
}

class FastSummer {
public:
    FastSummer(FieldSum& field, double emitters, const SumOptions& options, const JobContext& job)
        : field_(field),
          options_(options),
          job_(job),
          allPairs_(emitters * static_cast<double>(field.detector().pixels())) {}

    void add(Span<Emitter> emitters, const EmitterBox& box, const Tile& tile) {
        job_.throwIfStopped();
        const double emitterCost = perTransformEmitter * static_cast<double>(emitters.size);
        const double pixelCost = perTransformPixel * static_cast<double>(tile.detector.pixels());
        const double pairs = static_cast<double>(emitters.size) * static_cast<double>(tile.detector.pixels());
        const auto parts = remainders(box, tile.detector);
        const bool bounded = parts[0] + parts[1] + parts[2] + parts[3] + parts[4] <= allowedRemainder && box.low[4] > 0;
        const double transformCost = (perTransform + emitterCost + pixelCost) * (bounded ? 1 : 2);
        const bool worthIt = options_.method == DiffractionMethod::Fast
                                 ? bounded || pairs > 2e5
                                 : transformCost < pairs * (insistsOnGpu(options_.device) ? perGpuPair : perCpuPair);
        const JobContext stage = job_.stage(donePairs_ / allPairs_, (donePairs_ + pairs) / allPairs_);
        if (!worthIt || box.low[4] <= 0) {
            field_.addDirectly(emitters, tile, options_, stage);
            result.directShare += pairs / allPairs_;
        } else if (bounded) {
            addTransform(emitters, box, tile, stage);
            ++result.transforms;
        } else {
            // Halving the emitters doubles the work on the pixels, and the other way round. Two spectral lines come
            // apart at once, so energy goes first.
            const auto widest = std::ranges::max_element(parts) - parts.begin();
            const bool halveEmitters = emitterCost > pixelCost || (widest == 3 && holdsTwoLines(emitters, box));
            return halveEmitters ? addEmitterHalves(emitters, box, widest, tile) : addTileHalves(emitters, box, tile);
        }
        donePairs_ += pairs;
    }

    FastSum result;

private:
    static bool holdsTwoLines(Span<const Emitter> emitters, const EmitterBox& box) {
        return std::ranges::all_of(
            emitters, [&](const Emitter& e) { return e.turnsPerM == box.low[3] || e.turnsPerM == box.high[3]; });
    }

    void addEmitterHalves(Span<Emitter> emitters, const EmitterBox& box, std::size_t along, const Tile& tile) {
        const double middle =
            std::min((box.low[along] + box.high[along]) / 2, std::nextafter(box.high[along], box.low[along]));
        const auto isLow = [&](const Emitter& e) {
            return std::array{e.xM, e.zM, e.depthM, e.turnsPerM, e.cosine}[along] <= middle;
        };
        const std::int64_t count = std::partition(emitters.begin(), emitters.end(), isLow) - emitters.begin();
        for (const Span<Emitter> half : {emitters.subspan(0, count), emitters.subspan(count, emitters.size - count)})
            add(half, EmitterBox(half), tile);
    }

    void addTileHalves(Span<Emitter> emitters, const EmitterBox& box, const Tile& tile) {
        const Detector& d = tile.detector;
        const bool byColumns = (d.columns - 1) * std::hypot(d.columnXM, d.columnZM) > (d.rows - 1) * std::abs(d.rowZM);
        const int columns = byColumns ? d.columns / 2 : 0;
        const int rows = byColumns ? 0 : d.rows / 2;
        Tile first = tile;
        (byColumns ? first.detector.columns : first.detector.rows) = columns + rows;
        add(emitters, box, first);
        add(emitters, box,
            {{d.distanceM, d.xAt(columns), d.zAt(columns, rows), d.columnXM, d.columnZM, d.rowZM, d.columns - columns,
              d.rows - rows},
             tile.column + columns,
             tile.row + rows});
    }

    void addTransform(Span<const Emitter> emitters, const EmitterBox& box, const Tile& tile, const JobContext& job) {
        const Detector& d = tile.detector;
        const auto middle = [&](std::size_t i) { return (box.low[i] + box.high[i]) / 2; };
        const Emitter reference{middle(0), middle(1), middle(2), middle(3), middle(4)};
        const int centreColumn = d.columns / 2;
        const int centreRow = d.rows / 2;
        const auto atCentre = [&](const Emitter& e) {
            return LocalWave(e, d.distanceM, d.xAt(centreColumn), d.zAt(centreColumn, centreRow));
        };
        const LocalWave centre = atCentre(reference);
        const std::complex<double> perCentre = 1.0 / centre.value();

        std::vector<fourier::Point> points(emitters.size);
        std::vector<std::complex<double>> values(emitters.size);
        forEachPolling(emitters.size, job, [&](std::int64_t i) {
            const LocalWave wave = atCentre(emitters[i]);
            const double alongX = centre.turnsPerXM - wave.turnsPerXM; // The transform's exponent is negative.
            const double alongZ = centre.turnsPerZM - wave.turnsPerZM;
            points[i] = {alongX * d.columnXM + alongZ * d.columnZM, alongZ * d.rowZM};
            values[i] = wave.value() * perCentre;
        });
        std::vector<std::complex<double>> carrier(d.pixels());
        forEachPolling(d.pixels(), job, [&](std::int64_t i) {
            const std::int64_t row = i / d.columns;
            const auto column = static_cast<double>(i % d.columns);
            carrier[i] =
                LocalWave(reference, d.distanceM, d.xAt(column), d.zAt(column, static_cast<double>(row))).value();
        });

        fourier::Nufft transform(points, {d.columns, d.rows}, transformAccuracy, options_.device, job.stage(0, 0.2));
        std::vector<std::complex<double>> strengths(emitters.size);
        const int components = componentsThatCount(emitters);
        for (int c = 0; c < components; ++c) {
            forEachPolling(emitters.size, job,
                           [&](std::int64_t i) { strengths[i] = values[i] * emitters[i].field[c]; });
            field_.addTransform(transform, strengths, carrier, c, tile,
                                job.stage(0.2 + 0.8 * c / components, 0.2 + 0.8 * (c + 1) / components));
        }
    }

    template <class Body>
    static void forEachPolling(std::int64_t count, const JobContext& job, const Body& body) {
        parallelFor(count, 4096, [&](std::int64_t first, std::int64_t end) {
            job.throwIfStopped();
            for (std::int64_t i = first; i < end; ++i) body(i);
        });
    }

    FieldSum& field_;
    const SumOptions& options_;
    const JobContext& job_;
    double allPairs_;
    double donePairs_ = 0;
};

} // namespace

FastSum sumFast(Span<Emitter> emitters, FieldSum& field, const SumOptions& options, const JobContext& job) {
    FastSummer summer(field, static_cast<double>(emitters.size), options, job);
    summer.add(emitters, EmitterBox(emitters), {field.detector()});
    return summer.result;
}

} // namespace skybeam::beamline
