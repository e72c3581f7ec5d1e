#include "compute/asteroid/methods/start/start.h"

#include "compute/asteroid/formats/occultation_files.h"
#include "compute/asteroid/formats/sources/curve_sets.h"
#include "compute/asteroid/formats/sources/lightcurve_files.h"
#include "compute/asteroid/methods/fit/phase_table.h"
#include "compute/asteroid/methods/lightcurves/period_search.h"
#include "compute/asteroid/methods/start/frame_sets.h"
#include "compute/asteroid/methods/tools/coarsen.h"
#include "compute/asteroid/methods/tools/first_guess.h"
#include "compute/core/calendar.h"
#include "compute/core/numbers.h"

#include <algorithm>
#include <utility>

namespace skybeam::asteroid {
namespace {

struct Guess {
    double diameterKm;
    double periodH;
};

Guess guessBody(const Observations& observations, const StartParams& params, const JobContext& job) {
    const auto breadth = breadthKmRadPerDay(observations);
    const PeriodScan scan = params.periodH > 0 ? PeriodScan() : scanPeriods(lightRunsOf(observations), {}, job);
    std::vector<PeriodGuess> periods = params.periodH > 0 ? std::vector<PeriodGuess>{{params.periodH}} : scan.guesses;
    if (params.periodH == 0) periods.resize(scan.showsPeriod() ? std::min<std::size_t>(periods.size(), 5) : 0);
    std::optional<double> periodH = periods.empty() ? std::nullopt : std::optional(periods.front().periodH);
    std::optional<double> diameterKm = params.diameterKm > 0 ? params.diameterKm : diameterFromFramesKm(observations);
    constexpr double hoursRadPerDay = hoursDegPerDay * radPerDeg;
    // The depth and the bandwidth both give the least that the diameter can be.
    if (params.diameterKm == 0 && periodH && breadth)
        diameterKm = std::max(diameterKm.value_or(0), *breadth * *periodH / hoursRadPerDay);
    if (!periodH && diameterKm && breadth) periodH = hoursRadPerDay * *diameterKm / *breadth;
    if (!periodH) throw InputError(TEXT("the data do not show the period; give a first guess (--period-h)"));
    if (!diameterKm && std::ranges::any_of(observations.sets, std::not_fn(&DataSet::isLightcurve)))
        throw InputError(
            TEXT("nothing stands out of the frames' noise; give a first guess of the diameter (--diameter-km)"));
    if (params.periodH == 0)
        job.warn(
            {TEXT("the period of %1 hours is a rough estimate; scan the periods around it before a fit"), *periodH});
    if (periods.size() > 1) {
        std::vector<std::string> listed(periods.size());
        std::ranges::transform(periods, listed.begin(), [](const PeriodGuess& guess) {
            return formatNumber(guess.periodH, 5) + " h (" + formatNumber(guess.rmsMag, 3) + ')';
        });
        job.warn({TEXT("that period and its rivals, with their residuals in magnitudes, are %1"), join(listed, ", ")});
    }
    if (diameterKm && params.diameterKm == 0)
        job.warn({TEXT("the diameter of %1 km is a rough estimate from the frames"), formatNumber(*diameterKm, 3)});
    if (!diameterKm) job.warn(TEXT("lightcurves do not show the size, so the diameter has been set to 1 km"));
    return {diameterKm.value_or(1), *periodH};
}

Date middleOf(const Observations& observations) {
    std::vector<double> jds;
    for (const DataSet& set : observations.sets) {
        for (const Frame& frame : set.frames) jds.push_back(frame.date.jd());
        if (set.isLightcurve()) jds.push_back(set.curve.points->front().jd);
    }
    std::ranges::sort(jds);
    return Date::fromJd(jds[jds.size() / 2]);
}

Model ellipsoidFor(const Observations& observations, const Guess& guess, const StartParams& params) {
    using enum State;
    constexpr double flattening = 1.1;
    const double elongation = std::clamp(elongationFromLightcurves(observations).value_or(1.2), 1.1, 2.5);
    const double lengthKm = guess.diameterKm * std::cbrt(elongation * elongation * flattening);
    const bool hasSize = !observations.occultations.empty() ||
                         std::ranges::any_of(observations.sets, std::not_fn(&DataSet::isLightcurve));
    Model model{
        .components = {{.values = {{lengthKm, hasSize ? Free : Constant}, {elongation, Free}, {flattening, Free}},
                        .thetaSteps = 24}},
        .spin = {.epoch = middleOf(observations),
                 .anglesDeg = {{{params.poleLambdaDeg + 90, Free}, {90 - params.poleBetaDeg, Free}, {0, Free}}},
                 .degPerDay = {{{}, {}, {hoursDegPerDay / guess.periodH, params.periodH > 0 ? Constant : Free}}}}};
    if (std::ranges::any_of(observations.sets, &DataSet::isRadar))
        model.radarLaws = {{.kind = LawKind::Cosine, .values = {{0.1}, {1, Free}}}};
    return model;
}

/// The values of Kaasalainen's law are R, wt, A0, D and k.
Law opticalLawFor(const std::vector<const DataSet*>& members) {
    using enum State;
    constexpr double distinctDeg = 1;
    constexpr double surgeDeg = 15;
    constexpr double leastRangeDeg = 3;
    bool isCalibrated = false;
    std::vector<double> phasesDeg;
    for (const DataSet* set : members) {
        std::vector<double> own;
        for (const Photometry& point : *set->curve.points)
            own.push_back(sightlineAt(*set, point.jd, true, set->location).phaseRad / radPerDeg);
        isCalibrated = isCalibrated || !set->curve.calfact.isFree();
        // A relative curve shows the phase function too, if its own phase angle changes.
        if (!set->curve.calfact.isFree() || std::ranges::max(own) - std::ranges::min(own) > leastRangeDeg)
            phasesDeg.insert(phasesDeg.end(), own.begin(), own.end());
    }
    std::ranges::sort(phasesDeg);
    // Each distinct phase angle settles one value. More would only trade against each other.
    int count = 0;
    for (double last = -distinctDeg; const double deg : phasesDeg) {
        if (deg - last < distinctDeg) continue;
        last = deg;
        ++count;
    }
    return {.kind = LawKind::Kaasalainen,
            .values = {{1, isCalibrated ? Free : Constant},
                       {0.1},
                       {0.5, count > 2 && phasesDeg.front() < surgeDeg ? Free : Constant},
                       {6, count > 10 && phasesDeg.front() < surgeDeg / 3 ? Free : Constant},
                       {-0.005, count > 1 ? Free : Constant}}};
}

/// An asteroid's colour gives each band its own zero point, and so its own law. Relative data share the first.
void addOpticalLaws(Problem& problem, const JobContext& job) {
    std::vector<DataSet>& sets = problem.observations.sets;
    if (std::ranges::all_of(sets, &DataSet::isRadar)) return;
    std::vector<std::string> bands;
    std::vector<std::vector<const DataSet*>> members(1);
    for (DataSet& set : sets) {
        if (set.isLightcurve() && set.curve.calfact.isFree()) members[0].push_back(&set);
        if (!set.isLightcurve() || set.curve.calfact.isFree()) continue;
        set.law = static_cast<int>(std::ranges::find(bands, set.curve.band) - bands.begin());
        if (set.law == std::ssize(bands)) bands.push_back(set.curve.band);
        members.resize(bands.size());
        members[set.law].push_back(&set);
    }
    constexpr std::size_t mostBands = 100;
    if (bands.size() > mostBands)
        throw InputError(TEXT("the lightcurves name over %1 bands; check their filters, or leave out --absolute"),
                         mostBands);
    for (const auto& curves : members) problem.model.opticalLaws.push_back(opticalLawFor(curves));
    for (std::string& band : bands) band = "'" + excerpt(band) + "'";
    if (bands.size() > 1)
        job.warn({TEXT("each band has its own zero point and optical law, in the order %1"), join(bands, ", ")});
}

/// Until here a set's one view spans the exposure. It is cut into views that lie a few degrees of rotation apart.
void smear(DataSet& set, double degPerDay) {
    constexpr double stepDeg = 5;
    constexpr double mostViews = 25;
    const double exposureS = set.smearing.intervalS;
    const int views =
        static_cast<int>(std::min(std::ceil(exposureS / secondsPerDay * degPerDay / stepDeg), mostViews)) | 1;
    set.smearing = views > 1 ? Smearing{views, exposureS / views} : Smearing();
}

/// Without a point-spread function, the model would grow to cover a halo.
void holdSizeIfBlurred(Problem& problem, const JobContext& job) {
    constexpr double mostHalo = 0.2;
    const auto& sets = problem.observations.sets;
    for (const Place place : placesOf(problem.observations, SetKind::OpticalImage)) {
        const Frame& frame = sets[place.set].frames[place.frame];
        const auto disc = findDisc(frame.pixels->sigmas);
        if (frame.psf || !disc || disc->haloShare < mostHalo) continue;
        if (std::ranges::none_of(sets, &DataSet::isRadar))
            problem.model.components[0].values[0].state = State::Constant;
        return job.warn({TEXT("%1% of the light in '%2' lies in a halo, which the model cannot show; give the "
                              "point-spread function (--psf), so that the images can fit the size"),
                         std::round(100 * disc->haloShare), frame.name});
    }
}

/// Where nothing says otherwise, the centre of mass starts one radius behind the echo's leading edge. That is exact
/// only for a ball, so each such frame becomes a set, whose delay is fitted.
void placeCentres(Observations& observations, double radiusKm, const JobContext& job) {
    std::vector<DataSet> sets;
    bool hasGuessed = false;
    for (DataSet& set : observations.sets) {
        const std::vector<Frame> frames = std::exchange(set.frames, {});
        const DataSet bare = set;
        const std::ptrdiff_t first = std::ssize(sets);
        for (Frame frame : frames) {
            if (!std::isnan(frame.comRow)) {
                set.frames.push_back(frame);
                continue;
            }
            const auto blob = findBlob(frame.pixels->sigmas);
            frame.comRow = blob ? blob->firstRow + 1 + radiusKm * delayUsPerKm / set.radar.rowUs : set.radar.rows / 2.0;
            sets.emplace_back(bare).frames = {frame};
            hasGuessed = true;
        }
        if (set.isLightcurve() || !set.frames.empty()) sets.insert(sets.begin() + first, std::move(set));
    }
    observations.sets = std::move(sets);
    if (hasGuessed)
        job.warn(TEXT("nothing gives the row of the centre of mass, so a delay is fitted for each frame; the rows that "
                      "the ephemeris predicts would fix the shape better"));
}

Options optionsFor(const Problem& problem) {
    const double lengthKm = problem.model.components[0].values[0].value;
    Options options{.skyPixels = 75, .skyWidthKm = 1.8 * lengthKm};
    if (const auto cellKm = finestCellKm(problem))
        options.skyPixels = static_cast<int>(std::clamp(1.2 * options.skyWidthKm / *cellKm, 101.0, 601.0)) | 1;
    const auto setSteps = [&](ParameterClass kind, double step) {
        options.sequential.classes[static_cast<int>(kind)] = {{step}, {}, {step / 20}};
    };
    setSteps(ParameterClass::Length, lengthKm / 50);
    setSteps(ParameterClass::Ratio, 0.05);
    setSteps(ParameterClass::Angle, 3);
    setSteps(ParameterClass::Spin, 0.01);
    setSteps(ParameterClass::Photo, 0.02);
    setSteps(ParameterClass::Delcor, delayUsPerKm * lengthKm / 100);
    options.sequential.precision = 1e-3;
    options.weight(Penalty::NonPaUni) = 1;
    return options;
}

/// Scales the albedo to the calibrated lightcurves, and turns the body to the best phase.
void matchData(Problem& problem, const JobContext& job) {
    Problem trial = coarsened(problem, problem.model.components[0].values[0].value / 20);
    for (DataSet& set : trial.observations.sets) set.curve.calfact.state = State::Free;
    Evaluator evaluator(trial, makeRenderer({}, job));
    Spin& spin = problem.model.spin;
    spin.anglesDeg[2].value = PhaseTable(trial, evaluator).match(spin.degPerDay[2].value).phaseDeg;
    const Evaluation evaluation = evaluator.evaluate(trial);
    for (int law = 0; law < std::ssize(problem.model.opticalLaws); ++law) {
        double sum = 0;
        int count = 0;
        for (std::size_t s = 0; s < evaluation.sets.size(); ++s) {
            const DataSet& set = problem.observations.sets[s];
            if (!set.isLightcurve() || set.curve.calfact.isFree() || set.law != law) continue;
            sum += std::log(evaluation.sets[s].curve.calfact);
            ++count;
        }
        if (count > 0) problem.model.opticalLaws[law].values[0].value *= std::exp(sum / count);
    }
}

} // namespace

Observations observationsOf(const std::vector<Source>& sources, const StartParams& params, const JobContext& job,
                            bool needsEphemeris) {
    EphemerisTable table{.isOptional = !needsEphemeris};
    for (const Source& source : sources)
        if (source.kind == SourceKind::Horizons) table.merge(readEphemerisTable(source.path));
    Observations observations{.sets = readFrameSets(sources, params, table, job)};
    for (Source source : sources) {
        if (source.columns.empty()) source.columns = params.lightcurveColumns;
        if (source.kind == SourceKind::Frame || source.kind == SourceKind::Horizons) continue;
        for (DataSet& set : readLightcurves(source, table, params.errorMag, job)) {
            if (!params.absolute) set.curve.calfact.state = State::Free;
            observations.sets.push_back(std::move(set));
        }
    }
    dropRepeats(observations.sets, job);
    if (observations.sets.empty())
        throw InputError(TEXT("there are no frames or lightcurves among the files; add some"));
    observations.occultationFile = params.occultations;
    if (!params.occultations.empty()) observations.occultations = readOccultations(params.occultations);
    if (!params.psf.empty() && placesOf(observations, SetKind::OpticalImage).empty())
        throw InputError(
            params.psf,
            TEXT("there is no optical image for this point-spread function; add one, with its scale (--pixel-arcsec)"));
    const auto isCalibrated = [](const DataSet& set) { return set.isLightcurve() && !set.curve.calfact.isFree(); };
    if (params.absolute && std::ranges::none_of(observations.sets, isCalibrated))
        job.warn(TEXT("no file calls its lightcurves calibrated, so --absolute has no effect"));
    return observations;
}

Problem startProblem(const std::vector<Source>& sources, const StartParams& params, const JobContext& job) {
    return problemFor(observationsOf(sources, params, job), params, job);
}

Problem problemFor(Observations observations, const StartParams& params, const JobContext& job) {
    constexpr double epochsPerTurn = 40;
    Problem problem{.observations = std::move(observations)};
    const Guess guess = guessBody(problem.observations, params, job);
    problem.model = ellipsoidFor(problem.observations, guess, params);
    addOpticalLaws(problem, job);
    holdSizeIfBlurred(problem, job);
    placeCentres(problem.observations, guess.diameterKm / 2, job);
    for (DataSet& set : problem.observations.sets) {
        if (set.isLightcurve())
            thinEpochs(set.curve, problem.model.spin, 360 / epochsPerTurn);
        else
            smear(set, hoursDegPerDay / guess.periodH);
    }
    problem.options = optionsFor(problem);
    matchData(problem, job);
    return problem;
}

} // namespace skybeam::asteroid
