#include "compute/asteroid/observations/observations.h"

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

} // namespace

void resolveTies(Observations& observations) {
    for (int axis = 0; axis < 3; ++axis) {
        tieAcrossSets(observations, TEXT("an angle offset"), [&](DataSet& set) { return &set.angleOffsetsDeg[axis]; });
        tieAcrossSets(observations, TEXT("a spin offset"),
                      [&](DataSet& set) { return &set.spinOffsetsDegPerDay[axis]; });
    }
    tieAcrossSets(observations, TEXT("the Doppler scale"),
                  [](DataSet& set) { return set.isRadar() ? &set.radar.dopplerScale : nullptr; });
    tieDelays(observations);
}

std::vector<double> calculationEpochs(const Lightcurve& curve) {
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

} // namespace skybeam::asteroid
