#include "compute/radio/methods/imaging/scale_space.h"

#include "compute/device/cpu.h"
#include "compute/radio/methods/imaging/minor_cycle.h"
#include "compute/radio/methods/imaging/noise.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace skybeam::radio {
namespace {

constexpr double widthsPerSigma = 2.35482;

/// The full width of the Gaussian that has the beam's curvature at its peak.
double widthAtPeak(const Image<float>& beam) {
    const int x = beam.width() / 2;
    const int y = beam.height() / 2;
    const double fall = std::sqrt(std::max(1e-12, (1.0 - beam.at(x + 1, y)) * (1.0 - beam.at(x, y + 1))));
    return std::max(1.5, widthsPerSigma / std::sqrt(2 * fall));
}

/// Their typical height within ten widths of the peak.
double nearSidelobes(const Image<float>& beam, double beamPx) {
    const int half = static_cast<int>(std::min(10 * beamPx, 0.5 * beam.height()));
    Image<float> near(2 * half, 2 * half);
    for (int y = 0; y < near.height(); ++y)
        std::copy_n(&beam.at(beam.width() / 2 - half, beam.height() / 2 - half + y), near.width(), &near.at(0, y));
    return robustNoise(near, 5000);
}

} // namespace

ScaleSpace::ScaleSpace(const Image<float>& beam, const Image<std::uint8_t>& mask, bool isPositive)
    : beam_(beam),
      size_(mask.width()),
      isPositive_(isPositive),
      beamPx_(widthAtPeak(beam)),
      margin_(nearSidelobes(beam, beamPx_) > 0.03 ? 3 : 1) {
    addLayer(0, mask);
    if (isPositive) nearby_ = Image<float>(size_, size_);
    for (int doublings = 0; !isPositive && std::ldexp(beamPx_, doublings) <= size_ / 4.0; ++doublings)
        addLayer(std::ldexp(beamPx_, doublings) / widthsPerSigma, mask);
}

void ScaleSpace::addLayer(double sigmaPx, const Image<std::uint8_t>& mask) {
    Layer layer{sigmaPx, {std::max(1, static_cast<int>(sigmaPx + 0.3))}};
    const Lattice& lattice = layer.lattice;
    const int count = lattice.count(size_);
    if (sigmaPx > 0) {
        const Image<float> twice = smoothedOn(lattice, beam_, std::sqrt(2) * sigmaPx);
        const int centreX = beam_.width() / 2 / lattice.stride;
        const int centreY = beam_.height() / 2 / lattice.stride;
        layer.response = twice.at(centreX, centreY);
        // The array hardly sees a scale that gives far less than it would to a filled aperture with the same beam.
        if (!(layer.response > 0.1 / (1 + 2 * std::pow(widthsPerSigma * sigmaPx / beamPx_, 2)))) return;
        layer.ownBeam = Image<float>(cleanBeamWidth(count), 2 * count);
        for (int y = std::max(-centreY, -count); y < std::min(twice.height() - centreY, count); ++y)
            for (int x = std::max(-centreX, -count); x < std::min(twice.width() - centreX, count); ++x)
                layer.ownBeam.at(layer.ownBeam.width() / 2 + x, count + y) =
                    static_cast<float>(twice.at(centreX + x, centreY + y) / layer.response);
    }
    layer.fluxesJy = Image<double>(count, count);
    layer.anywhere = layer.whereFound = Image<float>(count, count);
    // A Gaussian that the image's edge would cut has another beam than the rest.
    const auto isInside = [&](int pixel) { return pixel >= 2.5 * sigmaPx && pixel <= size_ - 1 - 2.5 * sigmaPx; };
    for (int row = 0, y = lattice.first(size_); row < count; ++row, y += lattice.stride)
        for (int column = 0, x = lattice.first(size_); column < count; ++column, x += lattice.stride)
            if (mask.at(x, y) != 0 && isInside(x) && isInside(y)) layer.anywhere.at(column, row) = isPositive_ ? -1 : 1;
    layers_.push_back(std::move(layer));
}

ScaleSpace::Best ScaleSpace::bestOf(const Image<float>& residual, Search search) const {
    Best best;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const Layer& layer = layers_[i];
        if (search == Search::WhereFound && !layer.isUsed) continue;
        Image<float> smoothed = i == 0 ? Image<float>() : smoothedOn(layer.lattice, residual, layer.sigmaPx);
        const Image<float>& eligible = eligibleIn(layer, search);
        float largest = 0;
        for (int y = 0; y < eligible.height(); ++y)
            largest = std::max(largest, largestEligible(&(i == 0 ? residual : smoothed).at(0, y), &eligible.at(0, y),
                                                        eligible.width()));
        if (const double peak = largest / std::sqrt(layer.response); peak > margin_ * best.peakJy)
            best = {i, peak, std::move(smoothed)};
    }
    return best;
}

double ScaleSpace::peakJy(const Image<float>& residual, Search search) const {
    return bestOf(residual, search).peakJy;
}

void ScaleSpace::openWindow(int centreX, int centreY) {
    Layer& points = layers_[0];
    const double nearPx = 2.5 * beamPx_;
    const int reach = static_cast<int>(std::min(nearPx, 1.0 * size_));
    for (int y = std::max(0, centreY - reach); y <= std::min(size_ - 1, centreY + reach); ++y) {
        for (int x = std::max(0, centreX - reach); x <= std::min(size_ - 1, centreX + reach); ++x) {
            const int squared = (x - centreX) * (x - centreX) + (y - centreY) * (y - centreY);
            if (squared <= nearPx * nearPx) nearby_.at(x, y) = points.anywhere.at(x, y);
            if (squared <= beamPx_ * beamPx_) points.whereFound.at(x, y) = points.anywhere.at(x, y);
        }
    }
}

const Image<float>& ScaleSpace::imageBeamOf(Layer& layer) {
    if (layer.sigmaPx == 0) return beam_;
    if (layer.imageBeam.empty()) {
        // Two Gaussians make the one, and between them a lattice this fine loses 2e-5.
        const Lattice between{std::max(1, static_cast<int>(layer.sigmaPx / 1.5))};
        const double sigmaPx = layer.sigmaPx / std::sqrt(2);
        Image<float> points = smoothedOn(between, beam_, sigmaPx);
        for (float& point : points) point *= static_cast<float>(between.stride * between.stride);
        layer.imageBeam = spreadFrom(between, points, sigmaPx, beam_.width(), beam_.height());
    }
    return layer.imageBeam;
}

void ScaleSpace::cleanLayer(const Best& best, Image<float>& residual, const Descent& descent, Tally& tally) {
    const double depth = 0.6; // Other scales have their turn when this one has fallen so far.
    Layer& layer = layers_[best.layer];
    layer.isUsed = true;
    const bool isPoints = best.layer == 0;
    const double startJy = best.peakJy * std::sqrt(layer.response);
    const double floorJy = std::max(0.9 * descent.goalJy * std::sqrt(layer.response), depth * startJy);
    MinorCycle cycle(isPoints ? beam_ : layer.ownBeam, isPoints ? residual : best.smoothed,
                     eligibleIn(layer, descent.search), floorJy);
    std::map<std::pair<int, int>, double> addedJy;
    while (cycle.peakJy() > floorJy && cycle.peakJy() < 2 * startJy && tally.iterations < descent.mostIterations) {
        const MinorCycle::Peak peak = cycle.peak();
        double& heldJy = layer.fluxesJy.at(peak.x, peak.y);
        double fluxJy = descent.gain * peak.value / layer.response;
        if (isPositive_) fluxJy = std::max(fluxJy, -heldJy);
        const bool isNew = heldJy == 0;
        heldJy += fluxJy;
        addedJy[{peak.y, peak.x}] += fluxJy;
        const float eligible = isPositive_ && heldJy <= 0 ? -1 : 1;
        layer.anywhere.at(peak.x, peak.y) = layer.whereFound.at(peak.x, peak.y) = eligible;
        if (isPositive_) nearby_.at(peak.x, peak.y) = eligible;
        if (isNew && isPositive_ && descent.search != Search::WhereFound) openWindow(peak.x, peak.y);
        cycle.setEligibility(peak, eligible);
        cycle.subtract(peak, static_cast<float>(fluxJy * layer.response));
        ++tally.iterations;
        if (isNew) ++(fluxJy > 0 ? tally.positives : tally.negatives);
    }

    const Image<float>& beam = imageBeamOf(layer);
    const auto pixelOf = [&](int index) { return layer.lattice.first(size_) + index * layer.lattice.stride; };
    std::vector<WeightedRow> rows;
    rows.reserve(addedJy.size());
    for (const auto& [place, fluxJy] : addedJy)
        rows.push_back({std::int64_t{beam.height() / 2 - pixelOf(place.first)} * beam.width() + beam.width() / 2 -
                            pixelOf(place.second),
                        static_cast<float>(-fluxJy)});
    parallelFor(size_, 64, [&](std::int64_t first, std::int64_t end) {
        for (int y = static_cast<int>(first); y < end; ++y)
            addWeightedRows(beam.data() + std::int64_t{y} * beam.width(), rows, &residual.at(0, y), size_);
    });
}

ScaleSpace::Tally ScaleSpace::descend(Image<float>& residual, const Descent& descent, const JobContext& job) {
    Tally tally;
    for (double lowestJy = INFINITY; tally.iterations < descent.mostIterations;) {
        job.throwIfStopped();
        const Best best = bestOf(residual, descent.search);
        if (best.peakJy <= descent.goalJy || best.peakJy > 3 * lowestJy) break;
        lowestJy = std::min(lowestJy, best.peakJy);
        cleanLayer(best, residual, descent, tally);
    }
    return tally;
}

ScaleSpace::Round ScaleSpace::improvePositive(Image<float>& residual, double thermalJy, Growth growth,
                                              const JobContext& job) {
    const double spreadJy = std::max(robustNoise(residual, 10'000), thermalJy);
    const double leastJy = 0.1 * peakJy(residual, Search::Anywhere);
    const double levelJy = std::max(6 * spreadJy, leastJy);
    Round round{0, 0.1 * levelJy};
    const auto search = [&](Search where, double goalJy) {
        round.iterations += descend(residual, {where, goalJy, 0.3, 5000}, job).iterations;
    };
    if (growth != Growth::None) search(Search::Anywhere, levelJy);
    if (growth == Growth::Spreading) search(Search::Nearby, std::max({2.5 * spreadJy, 4 * thermalJy, leastJy}));
    search(Search::WhereFound, round.deepestJy);
    return round;
}

void ScaleSpace::prune(double share) {
    Layer& points = layers_[0];
    const Image<float> smooth = smoothedOn({}, Image<float>(points.fluxesJy), beamPx_ / widthsPerSigma);
    const double leastJy = share * std::ranges::max(smooth);
    for (std::size_t i = 0; i < smooth.size(); ++i) {
        if (smooth.data()[i] >= leastJy) continue;
        points.fluxesJy.data()[i] = 0;
        points.anywhere.data()[i] = -std::abs(points.anywhere.data()[i]);
    }
    nearby_ = points.whereFound = Image<float>(size_, size_);
    for (int y = 0; y < size_; ++y)
        for (int x = 0; x < size_; ++x)
            if (points.fluxesJy.at(x, y) > 0) openWindow(x, y);
}

Image<double> ScaleSpace::model() const {
    Image<double> sum = layers_[0].fluxesJy;
    for (const Layer& layer : layers_) {
        if (layer.imageBeam.empty()) continue;
        const Image<float> part = spreadFrom(layer.lattice, Image<float>(layer.fluxesJy), layer.sigmaPx, size_, size_);
        std::ranges::transform(sum, part, sum.begin(), std::plus());
    }
    return sum;
}

} // namespace skybeam::radio
