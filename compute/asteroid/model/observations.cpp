#include "compute/asteroid/model/observations.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

/// Ties one item of every set. `item` returns null for a set that lacks it.
template <class Item>
void tieAcrossSets(Observations& observations, Text name, Item item) {
    const Param* source = nullptr;
    for (std::size_t s = 0; s < observations.sets.size(); ++s) {
        Param* param = item(observations.sets[s]);
        if (!param) continue;
        if (!param->isTied()) source = param;
        if (!source)
            throw InputError(
                observations.origin,
                TEXT("%1 of set %2 is marked '=', but no earlier set gives it a value; mark it 'c' or 'f'"), name, s);
        param->value = source->value;
    }
}

void tieDelays(Observations& observations) {
    const RadarSetup* source = nullptr;
    for (std::size_t s = 0; s < observations.sets.size(); ++s) {
        if (!observations.sets[s].isRadar()) continue;
        RadarSetup& radar = observations.sets[s].radar;
        auto& coefficients = radar.delayCoefficients;
        for (std::size_t n = 0; n < coefficients.size(); ++n) {
            if (!coefficients[n].isTied()) continue;
            if (!source || source->delayCoefficients.size() != coefficients.size() ||
                source->delayEpoch != radar.delayEpoch)
                throw InputError(observations.origin,
                                 TEXT("the delay polynomial of set %1 is marked '=', but the radar set before it has "
                                      "none of the same order and epoch; make them agree, or mark it 'c' or 'f'"),
                                 s);
            coefficients[n].value = source->delayCoefficients[n].value;
        }
        source = &radar;
    }
}

void tieOffsets(Observations& observations) {
    for (DataSet& set : observations.sets) {
        for (std::size_t f = 0; set.kind == SetKind::OpticalImage && f < set.frames.size(); ++f) {
            for (int axis = 0; axis < 2; ++axis) {
                Param& offset = set.frames[f].offsetPx[axis];
                if (!offset.isTied()) continue;
                if (f == 0)
                    throw InputError({observations.origin, set.frames[f].line},
                                     TEXT("an offset of a set's first image is marked '='; mark it 'c' or 'f'"));
                offset.value = set.frames[f - 1].offsetPx[axis].value;
            }
        }
    }
}

} // namespace

Image<double> FramePixels::wholeMask() const {
    Image<double> weights(whole().width(), whole().height(), mask.empty() ? 1 : 0);
    for (int y = 0; y < mask.height(); ++y)
        std::copy_n(&mask.at(0, y), mask.width(), &weights.at(firstColumn, firstRow + y));
    return weights;
}

FramePixels cropped(const Image<float>& sigmas, const Image<double>& mask) {
    if (mask.empty()) return {.sigmas = sigmas};
    FramePixels pixels{.firstRow = mask.height(), .firstColumn = mask.width(), .uncropped = sigmas};
    int endRow = 0;
    int endColumn = 0;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (mask.at(x, y) <= 0) continue;
            pixels.firstRow = std::min(pixels.firstRow, y);
            pixels.firstColumn = std::min(pixels.firstColumn, x);
            endRow = y + 1;
            endColumn = std::max(endColumn, x + 1);
        }
    }
    pixels.sigmas = Image<float>(endColumn - pixels.firstColumn, endRow - pixels.firstRow);
    pixels.mask = Image<double>(pixels.sigmas.width(), pixels.sigmas.height());
    for (int y = 0; y < pixels.mask.height(); ++y) {
        std::copy_n(&sigmas.at(pixels.firstColumn, pixels.firstRow + y), pixels.mask.width(), &pixels.sigmas.at(0, y));
        std::copy_n(&mask.at(pixels.firstColumn, pixels.firstRow + y), pixels.mask.width(), &pixels.mask.at(0, y));
    }
    return pixels;
}

std::vector<Place> placesOf(const Observations& observations, SetKind kind) {
    std::vector<Place> places;
    for (int s = 0; s < std::ssize(observations.sets); ++s) {
        const DataSet& set = observations.sets[s];
        for (int f = 0; set.kind == kind && f < (set.isLightcurve() ? 1 : std::ssize(set.frames)); ++f)
            places.push_back({s, f});
    }
    return places;
}

std::vector<Place> imagePlaces(const Observations& observations) {
    std::vector<Place> places = placesOf(observations, SetKind::DelayDoppler);
    for (const Place place : placesOf(observations, SetKind::OpticalImage)) places.push_back(place);
    return places;
}

bool showsSize(const Observations& observations) {
    return !observations.occultations.empty() || std::ranges::any_of(observations.sets, [](const DataSet& set) {
        return !set.isLightcurve() || !set.curve.calfact.isFree();
    });
}

void resolveTies(Observations& observations) {
    for (int axis = 0; axis < 3; ++axis) {
        tieAcrossSets(observations, TEXT("an angle offset"), [&](DataSet& set) { return &set.angleOffsetsDeg[axis]; });
        tieAcrossSets(observations, TEXT("a spin offset"),
                      [&](DataSet& set) { return &set.spinOffsetsDegPerDay[axis]; });
    }
    tieAcrossSets(observations, TEXT("the Doppler scale"),
                  [](DataSet& set) { return set.isRadar() ? &set.radar.dopplerScale : nullptr; });
    tieDelays(observations);
    tieOffsets(observations);
}

std::vector<double> listedEpochs(const Lightcurve& curve) {
    if (curve.epochCount > 0) return curve.epochs;
    std::vector<double> epochs;
    if (curve.epochCount == 0) {
        const double steps = std::floor((curve.epochs[1] - curve.epochs[0]) / curve.epochs[2]);
        for (int i = 0; i <= steps; ++i) epochs.push_back(curve.epochs[0] + i * curve.epochs[2]);
        return epochs;
    }
    for (const Photometry& point : *curve.points) epochs.push_back(point.jd);
    std::ranges::sort(epochs);
    epochs.erase(std::unique(epochs.begin(), epochs.end()), epochs.end());
    return epochs;
}

bool epochsFollow(const Lightcurve& curve, const Spin& spin) {
    // Over this step a spline misses a wave of two maxima a turn by 1% of its amplitude, and soon by far more.
    constexpr double widestDeg = 40;
    constexpr double onEpochDeg = 1;
    if (curve.epochCount < 0 || curve.isStandIn || !curve.points) return true;
    const std::vector<double> epochs = listedEpochs(curve);
    const double degPerDay = hoursDegPerDay / spin.periodH();
    return std::ranges::all_of(*curve.points, [&](const Photometry& point) {
        const auto next = std::ranges::lower_bound(epochs, point.jd);
        // Beyond either end, the one neighbour counts twice.
        const double after = degPerDay * std::abs((next == epochs.end() ? epochs.back() : *next) - point.jd);
        const double before = degPerDay * std::abs(point.jd - (next == epochs.begin() ? *next : *(next - 1)));
        return std::min(before, after) <= onEpochDeg || before + after <= widestDeg;
    });
}

std::vector<double> calculationEpochs(const Lightcurve& curve, const Spin& spin) {
    return listedEpochs(epochsFollow(curve, spin) ? curve : Lightcurve{.points = curve.points});
}

void thinEpochs(Lightcurve& curve, const Spin& spin, double leastDeg) {
    const std::vector<double> all = calculationEpochs(curve, spin);
    const double leastDays = leastDeg * spin.periodH() / hoursDegPerDay;
    std::vector<double> kept;
    for (std::size_t i = 0; i < all.size(); ++i)
        if (kept.empty() || i + 1 == all.size() || all[i] - kept.back() >= leastDays ||
            all[i + 1] - all[i] >= 2 * leastDays)
            kept.push_back(all[i]);
    if (kept.size() == all.size() && curve.epochCount < 0) return;
    // Two knots close together would make the spline swing with the noise of the sky grid.
    if (kept.size() > 2 && kept.size() < all.size() && kept.back() - kept[kept.size() - 2] < leastDays / 2)
        kept.erase(kept.end() - 2);
    curve.epochCount = static_cast<int>(kept.size());
    curve.epochs = std::move(kept);
}

} // namespace skybeam::asteroid
