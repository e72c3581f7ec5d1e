#include "compute/asteroid/methods/score/sense.h"

#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/point_spread.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

/// Data stand out where nine neighbours, or three in a spectrum, sum to four deviations.
void addEchoPixels(const Frame& frame, const FrameScore& score, const FrameLayout& layout, EchoScore& sum) {
    const Image<float>& sigmas = frame.pixels->sigmas;
    for (int y = 0; y < sigmas.height(); ++y) {
        for (int x = 0; x < sigmas.width(); ++x) {
            double around = 0;
            int cells = 0;
            for (int j = std::max(0, y - 1); j <= std::min(y + 1, sigmas.height() - 1); ++j)
                for (int i = std::max(0, x - 1); i <= std::min(x + 1, sigmas.width() - 1); ++i, ++cells)
                    around += sigmas.at(i, j);
            const double modelKm2 = score.calfact * score.modelKm2.at(x, y);
            const double weight = frame.weight * (frame.pixels->mask.empty() ? 1 : frame.pixels->mask.at(x, y));
            if (weight == 0 || (modelKm2 < frame.sdevKm2 / 2 && around < 4 * std::sqrt(cells))) continue;
            const double km2 = layout.compressed(sigmas.at(x, y) * frame.sdevKm2);
            const double chi2 = std::pow(km2 - modelKm2, 2) / layout.variance(km2);
            sum.chi2 += chi2;
            sum.excess += weight * (chi2 - 1);
            sum.power += weight * (km2 * km2 / layout.variance(km2) - 1);
            ++sum.count;
        }
    }
}

/// It is 0 for a body so round that no axis stands out.
double axisTiltDeg(const Surface& surface) {
    const Moments moments = centralMoments(surface);
    const Vec3& principal = moments.principalKm5;
    const int largest = principal.z >= std::max(principal.x, principal.y) ? 2 : principal.x > principal.y ? 0 : 1;
    if (moments.inertiaKm5.z.z > 0.97 * principal[largest]) return 0;
    return std::acos(std::min(1.0, std::abs(moments.principalAxes[largest].z))) / radPerDeg;
}

} // namespace

std::vector<EchoScore> echoScores(const Result& result) {
    std::vector<EchoScore> scores;
    auto layout = result.evaluation.scene->frames.begin();
    for (std::size_t s = 0; const DataSet& set : result.problem.observations.sets) {
        const SetScore& score = result.evaluation.sets[s++];
        EchoScore& sum = scores.emplace_back(
            set.isLightcurve() ? EchoScore{score.chi2, score.dof, score.chi2 - score.dof} : EchoScore());
        for (std::size_t f = 0; f < set.frames.size(); ++f, ++layout)
            if (set.frames[f].weight > 0) addEchoPixels(set.frames[f], score.frames[f], *layout, sum);
    }
    return scores;
}

double trustInImage(const Frame& frame, const FrameScore& score) {
    constexpr double brightShare = 0.2;
    constexpr double sharpPixels = 9; // Deconvolution leaves errors at least so wide.
    const Image<float>& sigmas = frame.pixels->sigmas;
    const Image<float>& model = score.modelKm2;
    const double least = brightShare * std::ranges::max(model);
    double chi2 = 0;
    double count = 0;
    for (std::size_t k = 0; k < sigmas.size(); ++k) {
        if (model.data()[k] < least || (!frame.pixels->mask.empty() && frame.pixels->mask.data()[k] == 0)) continue;
        chi2 += std::pow(sigmas.data()[k] - score.calfact * model.data()[k], 2);
        ++count;
    }
    const double excess = std::max(0.0, chi2 - count - 2 * std::sqrt(2 * count)) / std::max(count, 1.0);
    return 1 / (1 + excess * (frame.psf ? effectivePixels(*frame.psf) : sharpPixels));
}

std::pair<double, double> subObserverLatitudesDeg(const Problem& problem, const DataSet& set) {
    std::vector<double> jds;
    jds.reserve(set.frames.size());
    for (const Frame& frame : set.frames) jds.push_back(frame.date.jd());
    if (set.isLightcurve())
        for (const Photometry& point : *set.curve.points) jds.push_back(point.jd);
    std::vector<Vec3> views;
    for (double& jd : jds) {
        const Sightline line = sightlineAt(set, jd, problem.options.correctsLightTime, set.location);
        jd = line.jd;
        views.push_back(line.toObserver.z);
    }
    const Mat3 atEpoch =
        eulerMatrix(radPerDeg * (valuesOf(problem.model.spin.anglesDeg) + valuesOf(set.angleOffsetsDeg)));
    std::vector<double> latitudes;
    for (const Turn& turn : turnsAt(problem.model.spin, jds))
        latitudes.push_back(90 - angleBetweenRad((turn.sinceEpoch * atEpoch).z, views[latitudes.size()]) / radPerDeg);
    if (latitudes.empty()) return {};
    const auto [least, most] = std::ranges::minmax(latitudes);
    return {least, most};
}

std::vector<Message> doubtsAbout(const Result& result) {
    constexpr double mostTiltDeg = 20;
    constexpr double mostEchoChi2 = 4;
    std::vector<Message> doubts;
    const auto& sets = result.problem.observations.sets;
    if (const double deg = axisTiltDeg(result.evaluation.scene->surface);
        deg > mostTiltDeg && result.problem.model.spin.isPrincipalAxis())
        doubts.emplace_back(
            TEXT("the axis of the largest moment lies %1° from the spin axis, so such a body would tumble"),
            std::round(deg));
    std::vector<std::string> missed;
    std::vector<std::string> bounded;
    const std::vector<EchoScore> scores = echoScores(result);
    for (std::size_t s = 0; s < sets.size(); ++s) {
        if (scores[s].reduced() > mostEchoChi2)
            missed.push_back(std::to_string(s) + " (" + formatNumber(scores[s].reduced(), 3) + ')');
        for (const Frame& frame : sets[s].frames)
            if (frame.calfactReach > 0 &&
                std::abs(std::log(frame.calfact.value)) > 0.999 * std::log(frame.calfactReach))
                bounded.push_back(frame.name);
    }
    if (!missed.empty())
        doubts.emplace_back(TEXT("the model misses these sets, by their reduced χ² over the echo or the curve: %1; the "
                                 "errors of the data may be too small, or the scattering too simple"),
                            excerpt(join(missed, ", ")));
    for (std::size_t e = 0; e < result.evaluation.occultations.size(); ++e)
        if (const OccultationScore& score = result.evaluation.occultations[e];
            score.chi2 > mostEchoChi2 * std::max(result.problem.observations.occultations[e].dof(), 4.0))
            doubts.emplace_back(
                TEXT("the outline misses the chords of occultation %1 by %2 km; check their times, and the pole"), e,
                formatNumber(score.rmsKm, 2));
    if (!bounded.empty())
        doubts.emplace_back(
            TEXT("the calibration of %1 is held at its limit; check the sdev, or give the frame the weight 0"),
            excerpt(join(bounded, ", ")));
    return doubts;
}

} // namespace skybeam::asteroid
