#include "compute/radio/kernels/gridder.h"
#include "compute/radio/methods/calibration/self_calibration.h"
#include "compute/radio/methods/mapping/map.h"
#include "compute/radio/methods/mapping/regularised.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace skybeam::radio {
namespace {

/// In this time the Earth turns a baseline by a twentieth of its length.
constexpr double longestMeanS = 600;

double quantileOf(std::vector<double> values, double share) {
    const auto wanted = values.begin() + static_cast<std::int64_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, wanted);
    return *wanted;
}

/// The weighted sums of one baseline over an interval and an IF.
struct BaselineMean {
    Vec3 uvw;
    Complex value;
    double power = 0;
    double weight = 0;
    std::vector<std::int64_t> samples;
};
/// By interval, IF and the two antennas.
using BaselineMeans = std::map<std::array<int, 4>, BaselineMean>;

BaselineMeans meansOf(const Observation& data, const SelfCalibration& solver, const std::vector<int>& intervals) {
    const std::vector<Complex> factors = solver.factors();
    const Samples& samples = data.samples;
    BaselineMeans means;
    for (std::int64_t i = 0; i < samples.size(); ++i) {
        if (factors[i] == 0.0) continue;
        const Row& row = data.rows[samples.rows[i]];
        BaselineMean& mean = means[{intervals[solver.timeline().ofRows[samples.rows[i]]],
                                    data.channels[samples.channels[i]].band, row.antenna1, row.antenna2}];
        const double weight = solver.weightScale() * samples.weights[i];
        mean.uvw += weight * Vec3{samples.uvw[i].u, samples.uvw[i].v, 0};
        mean.value += weight * samples.values[i] * std::conj(factors[i]);
        mean.power += weight * std::norm(samples.values[i]) - 2;
        mean.weight += weight;
        mean.samples.push_back(i);
    }
    return means;
}

/// Whether the means of the strong baselines keep the power of their samples.
bool areCoherent(const BaselineMeans& means) {
    std::vector<double> shares;
    for (const auto& [key, mean] : means)
        if (mean.power > 4.0 * static_cast<double>(mean.samples.size()))
            shares.push_back(std::norm(mean.value) / (mean.weight * mean.power));
    return shares.empty() || quantileOf(shares, 0.25) > 0.9;
}

/// Gives each integration the antennas' phases that make it most like the rest of its interval. That needs no model,
/// and leaves the closure phases as they are.
BaselineMeans alignedMeans(const Observation& data, SelfCalibration solver, const std::vector<int>& intervals,
                           BaselineMeans means) {
    std::vector<Complex> likeness(data.samples.size());
    for (int pass = 0; pass < 4; ++pass) {
        for (const auto& [key, mean] : means)
            for (const std::int64_t i : mean.samples)
                likeness[i] = pass == 0 ? data.samples.values[mean.samples[0]] : mean.value / mean.weight;
        solver.solvePhases(likeness, solver.timeline().intervalsWithinScans(0), 0);
        means = meansOf(data, solver, intervals);
    }
    return means;
}

ClosureData closureDataOf(const BaselineMeans& means) {
    constexpr double leastError = 0.02; // Leakage and bandpasses do not close.
    ClosureData data;
    std::array<int, 2> group{-1, -1};
    for (const auto& [key, mean] : means) {
        if (std::exchange(group, {key[0], key[1]}) != std::array{key[0], key[1]}) data.groups.emplace_back();
        const double snrSquared = std::max(std::norm(mean.value) / mean.weight - 1, 0.1);
        data.uvw.push_back({mean.uvw.x / mean.weight, mean.uvw.y / mean.weight, 0});
        data.values.push_back(std::polar(std::sqrt(snrSquared / mean.weight), std::arg(mean.value)));
        data.groups.back().push_back({key[2], key[3], 1 / (1 / snrSquared + leastError * leastError)});
    }
    if (std::ranges::none_of(data.groups, [](const auto& links) { return ClosureGroup(links).phaseCount() > 0; }))
        throw InputError(TEXT("no three antennas have a signal together, so there is no closure phase; average the "
                              "data with input.average_s"));
    return data;
}

/// Baselines within one site also see what is far too wide for the others. They are scaled to the compact flux, and so
/// still tie the gains of their two antennas. Returns that flux.
double scaleToCompactFlux(Observation& data, const Survey& survey, double givenJy) {
    Samples& samples = data.samples;
    std::vector<double> lengths(samples.size());
    std::ranges::transform(samples.uvw, lengths.begin(), baselineLength);
    const bool hasSites = survey.shortest < survey.longest / 1000;
    const double limit = hasSites ? survey.longest / 1000 : quantileOf(lengths, 0.03);
    std::vector<double> amplitudes;
    for (std::int64_t i = 0; i < samples.size(); ++i)
        if (lengths[i] <= limit) amplitudes.push_back(std::abs(samples.values[i]));
    const double wholeJy = quantileOf(amplitudes, 0.5);
    if (!(wholeJy > 0)) throw InputError(TEXT("the shortest baselines see no flux; check the data"));
    if (givenJy == 0) return wholeJy;
    for (std::int64_t i = 0; i < samples.size() && hasSites; ++i) {
        if (lengths[i] > limit) continue;
        samples.values[i] *= givenJy / wholeJy;
        samples.weights[i] *= std::pow(wholeJy / givenJy, 2);
    }
    return givenJy;
}

/// On the setup's grid, of which it searches a square nine times as wide as the prior.
RegularisedImage imageUnder(double priorRad, const ClosureData& data, const ImagingParams& imaging, JobContext job,
                            const MapWatcher& watch) {
    fourier::Field field = fieldOf(imaging);
    field.curved = false;
    field.width = field.height =
        static_cast<int>(std::min(1.0 * imaging.sizePx, 2 * std::ceil(4.5 * priorRad / field.stepY) + 4));
    const auto onWholeGrid = [&, corner = imaging.sizePx / 2 - field.width / 2](const Image<double>& part) {
        Image<double> whole(imaging.sizePx, imaging.sizePx);
        for (int y = 0; y < part.height(); ++y)
            std::copy_n(&part.at(0, y), part.width(), &whole.at(corner, corner + y));
        return whole;
    };
    RegularisedImage image = regularisedImage(data, field, priorRad, job, [&](const Image<double>& part) {
        if (watch) watch(onWholeGrid(part), {});
    });
    image.modelJy = onWholeGrid(image.modelJy);
    return image;
}

} // namespace

Calibration mapFromClosures(const Setup& setup, const Observation& data, JobContext& job, const MapWatcher& watch) {
    const MapParams& params = setup.map;
    const JobContext quiet = job.reportingTo({});
    const Survey survey = Selection(data, {}, quiet).survey();
    if (setup.imaging.cellArcsec * radPerArcsec * survey.longest > 0.3)
        throw InputError(
            TEXT("the cell is too coarse for an image from closure quantities; %1″ would suit the baselines"),
            proposeCellArcsec(survey, 12.5));
    Observation compact = data;
    const double fluxJy = scaleToCompactFlux(compact, survey, params.compactFluxJy);
    SelfCalibration solver(compact, quiet);
    const Timeline& timeline = solver.timeline();
    const std::vector<int> intervals = timeline.intervalsWithinScans(longestMeanS);
    const BaselineMeans means = meansOf(compact, solver, intervals);
    const bool isCoherent = areCoherent(means);
    ClosureData closures = closureDataOf(isCoherent ? means : alignedMeans(compact, solver, intervals, means));
    closures.fluxJy = fluxJy;
    closures.siteWavelengths = survey.longest / 1000;
    closures.isFluxKnown = params.compactFluxJy > 0 || survey.shortest >= closures.siteWavelengths;

    // A prior that is too wide lets ghosts of the source appear beside it, so it grows only while the data ask for
    // that.
    const auto misfitOf = [](const RegularisedImage& image) { return image.phaseMisfit + image.amplitudeMisfit; };
    double priorRad = params.priorArcsec > 0 ? params.priorArcsec * radPerArcsec : 1.6 / survey.longest;
    RegularisedImage best = imageUnder(priorRad, closures, setup.imaging, job.stage(0, 0.7), watch);
    std::vector<double> misfits{misfitOf(best) / 2};
    for (int step = 0; step < 4 && params.priorArcsec == 0 && misfitOf(best) > 4; ++step) {
        RegularisedImage wider = imageUnder(1.6 * priorRad, closures, setup.imaging,
                                            job.stage(0.7 + 0.075 * step, 0.775 + 0.075 * step), watch);
        if (misfitOf(wider) > 0.8 * misfitOf(best)) break;
        priorRad *= 1.6;
        best = std::move(wider);
        misfits.push_back(misfitOf(best) / 2);
    }

    std::vector<Complex> values =
        Gridder(data.samples.uvw, fieldOf(setup.imaging), {}, {}).predict(best.modelJy, quiet);
    const double wholeOverImage = fluxJy / std::reduce(best.modelJy.begin(), best.modelJy.end());
    for (std::size_t i = 0; i < values.size(); ++i)
        if (baselineLength(data.samples.uvw[i]) <= closures.siteWavelengths) values[i] *= wholeOverImage;
    const double meanS = std::min(longestMeanS, timeline.longestScanS());
    const double phaseS = params.phaseIntervalS > 0 ? params.phaseIntervalS : isCoherent ? meanS : timeline.stepS;
    const double amplitudeS = !params.solvesAmplitudes        ? 0
                              : params.amplitudeIntervalS > 0 ? params.amplitudeIntervalS
                                                              : std::max(meanS, 1.0);
    for (int pass = 0; pass < 2; ++pass) {
        solver.solvePhases(values, timeline.intervalsWithinScans(phaseS), params.leastSnr);
        if (amplitudeS > 0) solver.solveAmplitudes(values, timeline.intervalsWithinScans(amplitudeS), 0.1);
    }
    std::vector<Complex> factors = solver.factors();
    const std::int64_t unsolved = std::ranges::count(factors, Complex());
    for (std::size_t i = 0; i < factors.size(); ++i) // Those within a site would fill the residual with one fringe.
        if (baselineLength(data.samples.uvw[i]) <= survey.longest / 1000) factors[i] = 0;
    return {solver.gains(),
            calibrated(data, factors),
            unsolved,
            phaseS,
            amplitudeS,
            misfits,
            std::move(best.modelJy),
            priorRad / radPerArcsec,
            best.phaseMisfit,
            best.amplitudeMisfit};
}

} // namespace skybeam::radio
