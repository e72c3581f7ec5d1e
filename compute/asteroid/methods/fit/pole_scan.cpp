#include "compute/asteroid/methods/fit/pole_scan.h"

#include "compute/asteroid/kernels/device_choice.h"
#include "compute/asteroid/kernels/trial_batch.h"
#include "compute/asteroid/methods/fit/phase_table.h"
#include "compute/asteroid/methods/fit/search.h"
#include "compute/asteroid/methods/tools/coarsen.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/moments.h"
#include "compute/device/ranks.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <utility>

namespace skybeam::asteroid {
namespace {

constexpr double cellsPerRadius = 6;
constexpr int refinedCount = 5;
constexpr int listedPeriods = 10;

/// Fibonacci's spiral, as the first two Euler angles.
std::pair<double, double> poleAnglesDeg(int index, int count) {
    constexpr double goldenAngleDeg = 137.50776405;
    return {std::fmod(index * goldenAngleDeg, 360), std::acos(1 - (2 * index + 1.0) / count) / radPerDeg};
}

/// The time from the first observation to the last, and the length of the longest lightcurve.
std::pair<double, double> spansDays(const Observations& observations) {
    std::vector<double> jds;
    double longest = 0;
    for (const DataSet& set : observations.sets) {
        for (const Frame& frame : set.frames) jds.push_back(frame.date.jd());
        if (!set.isLightcurve()) continue;
        const auto [first, last] = std::ranges::minmax(*set.curve.points, {}, &Photometry::jd);
        jds.insert(jds.end(), {first.jd, last.jd});
        longest = std::max(longest, last.jd - first.jd);
    }
    const auto [first, last] = std::ranges::minmax(jds);
    return {std::max(last - first, 0.01), longest};
}

/// Coarse data and ellipsoids. The data are summed alike for all spins from `slowest` to `fastest`, in degrees a day.
Problem standInFor(Problem problem, double slowest, double fastest) {
    if (slowest != fastest) problem.model.spin.degPerDay[2].value = slowest;
    Problem coarse = coarsened(problem, Moments(surfaceOf(problem.model)).radiusKm() / cellsPerRadius);
    for (std::size_t s = 0; slowest != fastest && s < coarse.observations.sets.size(); ++s)
        if (DataSet& set = coarse.observations.sets[s]; set.isLightcurve())
            coarsen(set.curve = problem.observations.sets[s].curve, {.degPerDay = {{{}, {}, {fastest}}}});
    coarse.options.thetaSteps = 0;
    for (Component& component : coarse.model.components) {
        if (!component.isAnalytic()) component = asEllipsoid(component, false);
        component.thetaSteps = 12;
        // A round equator would look the same at every period.
        if (double& ratio = component.values[1].value; slowest != fastest && std::abs(ratio - 1) < 0.1) ratio = 1.1;
    }
    setFree(coarse, Group::Shape, true);
    setFree(coarse, Group::Phase, true);
    setFree(coarse, Group::Period, slowest != fastest);
    if (!showsSize(coarse.observations)) coarse.model.components[0].values[0].state = State::Constant;
    return coarse;
}

class Scanner {
public:
    Scanner(const Problem& problem, const ScanParams& params, const Device& device, const JobContext& job,
            const Ledger& ledger)
        : params_(params), job_(job), ledger_(ledger) {
        if (params.periodFromH > 0 || params.periodToH > 0) layOutRates(problem);
        start_ = standInFor(problem, rates_.empty() ? 0 : rates_.back(), rates_.empty() ? 0 : rates_.front());
        if (device.offer || device.isCuda()) askForGpu(device);
    }

    SpinScan run() {
        SpinScan scan;
        Band band;
        if (!rates_.empty()) {
            scanPeriods(scan);
            start_ = scan.periods.front().problem;
            band = bandAround(start_.model.spin.degPerDay[2].value);
        }
        const double done = rates_.empty() ? 0 : 0.5;
        scan.poles = ranked(params_.poles + 1, job_.stage(done, 0.85), [&](int i) {
            Problem trial = i == 0 ? start_ : withPole(i - 1, params_.poles);
            setFree(trial, Group::Pole, false);
            rates_.empty() ? findPhase(trial) : findPeriod(trial, band);
            return fitBriefly(trial, 2);
        });
        const auto refined = ranked(std::min(params_.poles + 1, refinedCount), job_.stage(0.85, 1), [&](int i) {
            Problem trial = scan.poles[i].problem;
            setFree(trial, Group::Pole, true);
            return fitBriefly(trial, 10);
        });
        std::ranges::copy(refined, scan.poles.begin());
        if (!rates_.empty()) rankPeriods(scan);
        scan.skipped = skipped_;
        return scan;
    }

private:
    /// Some of the rates, for which one phase table will do.
    struct Band {
        std::size_t first = 0, end = 0;
    };

    void askForGpu(const Device& offered) {
        constexpr double evaluationsPerPole = 55;
        Flags flags;
        const double poles = (params_.poles + 1.0) * (rates_.empty() ? 1 : 2) / ranks().count();
        const Cost cost =
            costOf(SceneBuilder(start_).build(start_, flags), true, false).times(evaluationsPerPole * poles);
        if (const Device device = deviceFor(offered, {{"asteroid."}, cost}); device.isCuda())
            batch_ = std::make_unique<TrialBatch>(makeCudaRenderer(device, job_));
    }

    [[nodiscard]] std::unique_ptr<Renderer> renderer() const {
        return batch_ ? batch_->renderer() : makeCpuRenderer(job_);
    }

    void layOutRates(const Problem& problem) {
        constexpr double stepDeg = 20; // Between neighbouring periods, over all observations.
        constexpr double mostPeriods = 5e5;
        if (!(params_.periodFromH > 0 && params_.periodToH > params_.periodFromH))
            throw InputError(
                TEXT("the periods to scan run from %1 to %2 hours; give two, the shorter first, or set both to 0"),
                params_.periodFromH, params_.periodToH);
        if (!problem.model.spin.isPrincipalAxis())
            throw InputError(TEXT("a tumbling body has no one period to scan; set both ends of the range to 0"));
        std::tie(spanDays_, longestCurveDays_) = spansDays(problem.observations);
        const double fastest = hoursDegPerDay / params_.periodFromH;
        const double slowest = hoursDegPerDay / params_.periodToH;
        const double count = std::max(16.0, std::ceil((fastest - slowest) * spanDays_ / stepDeg));
        if (count > mostPeriods)
            throw InputError(
                TEXT("data that span %1 days tell %2 periods apart in this range, which is too many; narrow it"),
                std::round(spanDays_), count);
        for (int i = 0; i <= count; ++i) rates_.push_back(std::lerp(fastest, slowest, i / count));
    }

    /// Within it, an echo's bandwidth changes by a few per cent, and the ends of a lightcurve turn by ten degrees.
    [[nodiscard]] double halfWidth(double degPerDay) const {
        return std::min(0.04 * degPerDay, 20 / std::max(longestCurveDays_, 1e-3));
    }

    [[nodiscard]] Band bandAround(double degPerDay) const {
        const auto place = [&](double rate) -> std::size_t {
            return std::ranges::lower_bound(rates_, rate, std::greater()) - rates_.begin();
        };
        const std::size_t first = std::min(place(degPerDay + halfWidth(degPerDay)), rates_.size() - 1);
        return {first, std::max(first + 1, place(degPerDay - halfWidth(degPerDay)))};
    }

    [[nodiscard]] Problem withPole(int index, int count) const {
        Problem trial = start_;
        Params3& angles = trial.model.spin.anglesDeg;
        std::tie(angles[0].value, angles[1].value) = poleAnglesDeg(index, count);
        return trial;
    }

    static void adopt(const PhaseTable::Match& match, Problem& problem) {
        problem.model.spin.degPerDay[2].value = match.degPerDay;
        problem.model.spin.anglesDeg[2].value = match.phaseDeg;
    }

    template <class Visit>
    void matchRates(Problem problem, Band band, Visit visit) const {
        problem.model.spin.degPerDay[2].value = (rates_[band.first] + rates_[band.end - 1]) / 2;
        Evaluator evaluator(problem, renderer());
        const PhaseTable table(problem, evaluator);
        for (std::size_t r = band.first; r < band.end; ++r) {
            job_.throwIfStopped();
            visit(table.match(rates_[r]));
        }
    }

    void findPeriod(Problem& problem, Band band) const {
        PhaseTable::Match best{.degPerDay = rates_[band.first]};
        matchRates(problem, band, [&](const PhaseTable::Match& match) {
            if (match.reducedChi2 < best.reducedChi2) best = match;
        });
        adopt(best, problem);
    }

    /// Sets the third Euler angle to the best of a whole turn.
    void findPhase(Problem& problem) const {
        constexpr int phases = 8;
        const double spanDeg = problem.model.components.size() == 1 ? 180 : 360;
        Evaluator evaluator(problem, renderer());
        double& phaseDeg = problem.model.spin.anglesDeg[2].value;
        std::pair<double, double> best{std::numeric_limits<double>::infinity(), phaseDeg};
        const auto degOf = [spanDeg, firstDeg = phaseDeg](int k) { return firstDeg + k * spanDeg / phases; };
        const auto turned = [&](int k) -> const Problem& {
            phaseDeg = degOf(k);
            return problem;
        };
        evaluator.evaluateAll(phases, turned, Detail::Score, [&](int k, const Evaluation& evaluation) {
            best = std::min(best, {evaluation.objective, degOf(k)});
        });
        phaseDeg = best.second;
    }

    void scanPeriods(SpinScan& scan) {
        constexpr int poles = 12;
        std::vector<Band> bands;
        for (std::size_t first = 0; first < rates_.size(); first = bands.back().end)
            bands.push_back({first, std::max(first + 1, bandAround(rates_[first] - halfWidth(rates_[first])).end)});
        const auto tables = sharedOut(static_cast<int>(bands.size()) * poles, job_.stage(0, 0.35), [&](int task) {
            std::vector<double> numbers;
            matchRates(withPole(task % poles, poles), bands[task / poles], [&](const PhaseTable::Match& match) {
                numbers.insert(numbers.end(), {match.reducedChi2, match.phaseDeg});
            });
            return numbers;
        });
        std::vector<std::pair<PhaseTable::Match, int>> best(rates_.size()); // With its pole.
        for (int task = 0; task < std::ssize(tables); ++task) {
            for (std::size_t k = 0, r = bands[task / poles].first; k < tables[task].size(); k += 2, ++r)
                if (tables[task][k] < best[r].first.reducedChi2)
                    best[r] = {{tables[task][k], rates_[r], tables[task][k + 1]}, task % poles};
        }

        std::vector<std::size_t> dips;
        for (std::size_t r = 0; r < rates_.size(); ++r) {
            scan.periodsH.push_back(hoursDegPerDay / rates_[r]);
            scan.reducedChi2.push_back(best[r].first.reducedChi2);
            const auto isBelow = [&](std::size_t other) {
                return other >= rates_.size() || best[r].first.reducedChi2 <= best[other].first.reducedChi2;
            };
            if (isBelow(r - 1) && isBelow(r + 1) && isBelow(r - 2) && isBelow(r + 2)) dips.push_back(r);
        }
        std::ranges::stable_sort(dips, {}, [&](std::size_t r) { return scan.reducedChi2[r]; });
        scan.periods = ranked(std::min<int>(listedPeriods, std::ssize(dips)), job_.stage(0.35, 0.5), [&](int i) {
            Problem trial = withPole(best[dips[i]].second, poles);
            adopt(best[dips[i]].first, trial);
            setFree(trial, Group::Pole, true);
            return fitBriefly(trial, 4);
        });
    }

    /// The poles' trials may have bettered some periods.
    void rankPeriods(SpinScan& scan) const {
        std::vector<PoleTrial> all = std::exchange(scan.periods, {});
        all.insert(all.end(), scan.poles.begin(), scan.poles.end());
        std::ranges::stable_sort(all, {}, &PoleTrial::objective);
        const auto rateOf = [](const PoleTrial& trial) { return trial.problem.model.spin.degPerDay[2].value; };
        for (const PoleTrial& trial : all) {
            const auto isSame = [&](const PoleTrial& other) {
                return std::abs(rateOf(other) - rateOf(trial)) * spanDays_ < 90;
            };
            if (std::ssize(scan.periods) < listedPeriods && std::ranges::none_of(scan.periods, isSame))
                scan.periods.push_back(trial);
        }
    }

    [[nodiscard]] PoleTrial fitBriefly(const Problem& problem, int iterations) const {
        Search search(problem, renderer(), job_);
        fitLeastSquares(search, 1e-3, iterations);
        return {search.at(search.best()), search.bestObjective()};
    }

    /// Runs one stage's tasks, each of which gives a list of numbers.
    std::vector<std::vector<double>> sharedOut(int count, const JobContext& stage,
                                               const std::function<std::vector<double>(int)>& run) {
        // On a GPU a task takes this rank's next ones along, which then find their numbers ready.
        std::map<int, std::vector<double>> ready;
        const auto runWithNext = [&, stride = ranks().count()](int item) {
            if (!ready.contains(item)) {
                const int tasks = std::min(+TrialBatch::mostTrials, (count - item + stride - 1) / stride);
                for (int k = 0; k < tasks; ++k) ready[item + k * stride] = {};
                batch_->run(tasks, [&](int k) { ready.at(item + k * stride) = run(item + k * stride); });
            }
            return std::move(ready.extract(item).mapped());
        };
        const auto work = [&](int item, JobContext&) {
            const std::vector<double> numbers = batch_ ? runWithNext(item) : run(item);
            return std::string(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double));
        };
        Ledger ledger = ledger_;
        if (!ledger.folder.empty()) ledger.folder /= "stage_" + std::to_string(++stages_);
        const ItemResults done = shareOut({.count = count, .work = work, .onThreads = !batch_}, ledger, stage);
        skipped_ += done.skipped;
        std::vector<std::vector<double>> lists;
        for (const std::string& bytes : done.results) {
            std::vector<double>& numbers = lists.emplace_back(bytes.size() / sizeof(double));
            std::memcpy(numbers.data(), bytes.data(), numbers.size() * sizeof(double));
        }
        return lists;
    }

    std::vector<PoleTrial> ranked(int count, const JobContext& stage, const std::function<PoleTrial(int)>& run) {
        const auto lists = sharedOut(count, stage, [&](int i) {
            PoleTrial trial = run(i);
            std::vector<double> numbers{trial.objective};
            for (const Parameter& parameter : parametersOf(trial.problem, false))
                numbers.push_back(parameter.param->value);
            return numbers;
        });
        std::vector<PoleTrial> trials;
        for (const std::vector<double>& numbers : lists) {
            PoleTrial& trial = trials.emplace_back(PoleTrial{start_, numbers.at(0)});
            for (std::size_t k = 1; const Parameter& parameter : parametersOf(trial.problem, false))
                parameter.param->value = numbers.at(k++);
        }
        std::ranges::stable_sort(trials, {}, &PoleTrial::objective);
        return trials;
    }

    ScanParams params_;
    const JobContext& job_;
    const Ledger& ledger_;
    std::unique_ptr<TrialBatch> batch_; ///< On a GPU.
    int stages_ = 0;
    int skipped_ = 0;
    Problem start_;
    std::vector<double> rates_; ///< To try, in degrees a day, falling. Empty if the period stays.
    double spanDays_ = 0;
    double longestCurveDays_ = 0;
};

} // namespace

SpinScan scanSpins(const Problem& problem, const ScanParams& params, const Device& device, const JobContext& job,
                   const Ledger& ledger) {
    requireNoLawByFacet(problem.model);
    return Scanner(problem, params, device, job, ledger).run();
}

void adoptSpin(const PoleTrial& trial, Model& model) {
    for (int i = 0; i < 3; ++i) {
        model.spin.anglesDeg[i].value = trial.problem.model.spin.anglesDeg[i].value;
        model.spin.degPerDay[i].value = trial.problem.model.spin.degPerDay[i].value;
    }
}

Picture poleMap(const std::vector<PoleTrial>& trials) {
    Picture map{.pixels = Image<float>(180, 90),
                .x = {TEXT("Ecliptic longitude"), "°", 1, 2},
                .y = {TEXT("Ecliptic latitude"), "°", -89, 2},
                .valueLabel = TEXT("Objective")};
    std::vector<Vec3> poles(trials.size());
    std::ranges::transform(trials, poles.begin(), &PoleTrial::pole);
    for (int y = 0; y < map.pixels.height(); ++y) {
        for (int x = 0; x < map.pixels.width(); ++x) {
            const Vec3 here = poleToward(map.x.coordinate(x), map.y.coordinate(y));
            const auto nearest = std::ranges::max_element(poles, {}, [&](const Vec3& pole) { return dot(pole, here); });
            map.pixels.at(x, y) = static_cast<float>(std::min(trials[nearest - poles.begin()].objective, 1e30));
        }
    }
    return map;
}

} // namespace skybeam::asteroid
