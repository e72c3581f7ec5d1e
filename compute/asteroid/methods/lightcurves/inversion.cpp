#include "compute/asteroid/methods/lightcurves/inversion.h"

#include "compute/asteroid/methods/lightcurves/minkowski.h"
#include "compute/asteroid/methods/lightcurves/period_search.h"
#include "compute/asteroid/methods/lightcurves/spin_periodogram.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/spin.h"
#include "compute/core/random-inl.h"
#include "compute/device/cpu.h"

#include <algorithm>
#include <atomic>

namespace skybeam::asteroid {
namespace {

constexpr double samePoleRad = 15 * radPerDeg;

/// Seen from the ecliptic, a body and its mirror image about this pole give the same lightcurves.
Vec3 mirrorPole(const Vec3& pole) {
    return {-pole.x, -pole.y, pole.z};
}

/// A synodic rate differs from the sidereal one by how fast the bisector moves, and more so near the pole.
double driftTurnsPerDay(const LightRuns& runs) {
    double fastest = 0.001;
    for (const LightRun& run : runs)
        if (const double days = run.samples.back().jd - run.samples.front().jd; days > 0.02 && !run.isSparse())
            fastest = std::max(fastest, angleBetweenRad(run.samples.front().bisector(), run.samples.back().bisector()) /
                                            twoPi / days);
    return 3 * fastest;
}

std::vector<RateRange> rangesFor(const LightRuns& runs, const SearchParams& params, const JobContext& job) {
    const double fromH = params.fromH > 0 ? params.fromH : std::min(2.0, params.toH > 0 ? params.toH / 2 : 2);
    const RateRange whole{24 / (params.toH > 0 ? params.toH : std::max(100.0, 2 * fromH)), 24 / fromH};
    if (params.fromH > 0 || params.toH > 0) return {whole};
    const PeriodScan scan = scanPeriods(runs, {}, job);
    const bool addsWhole =
        !scan.showsPeriod() || (scan.hasUnrelatedRival() && std::ranges::any_of(runs, &LightRun::isSparse));
    std::vector<RateRange> ranges(addsWhole ? 1 : 0, whole);
    for (const PeriodGuess& guess : scan.guesses) {
        const double rate = 24 / guess.periodH;
        const bool isLikely = guess.relation == Relation::Best || guess.isRival;
        if (!isLikely || (addsWhole && rate < whole.fastest)) continue;
        const double reach = driftTurnsPerDay(runs) + rate * std::min(0.1, 5 * guess.errorH / guess.periodH);
        ranges.push_back({std::max(rate - reach, rate / 2), rate + reach});
    }
    return ranges;
}

class Inverter {
public:
    Inverter(const LightRuns& runs, const SearchParams& params, const JobContext& job, const Observations& others)
        : runs_(runs), others_(others), params_(params), job_(job), data_(runs), fine_(params.degree) {}

    Inversion run() {
        constexpr int peakCount = 120;
        constexpr std::size_t mostSolutions = 8;
        Inversion inversion{.geometryCount = data_.geometryCount()};
        requireEnough(inversion.geometryCount);
        // Until a model exists, a survey's noise is guessed from its whole scatter, so that it cannot drown dense
        // curves.
        weighSurveysByScatter();
        const std::vector<RateRange> ranges = rangesFor(runs_, params_, job_);
        SpinPeriodogram periodogram =
            spinPeriodogram(data_, ranges, params_.mostYorpRadPerDay2, peakCount, job_.stage(0, 0.3));
        inversion.periodsH = std::move(periodogram.periodsH);
        inversion.shares = std::move(periodogram.shares);

        std::vector<ConvexModel> models = periodogram.peaks;
        for (const ConvexModel& peak : periodogram.peaks)
            models.push_back(ConvexModel::spinning(mirrorPole(peak.frame.z), peak.radPerDay, peak.radPerDay2));
        fitAll(models, coarse_, {.mostIterations = 10, .tolerance = 3e-3}, job_.stage(0.3, 0.55));
        data_.weighBy(convexResiduals(models.front(), coarse_, data_), coarse_.termCount());
        models = overAllPoles(models);
        fitAll(models, coarse_, {.mostIterations = 20, .tolerance = 1e-3, .isRobust = true}, job_.stage(0.55, 0.7));
        keepDistinct(models, 2 * mostSolutions, 2);
        for (int round = 0; round < 2; ++round) {
            if (round > 0) data_.weighBy(convexResiduals(models.front(), fine_, data_), fine_.termCount());
            fitAll(models, fine_, {.isRobust = true}, job_.stage(0.7 + 0.05 * round, 0.75 + 0.05 * round));
            keepDistinct(models, mostSolutions, 2);
        }

        // Chi-square itself scatters by a third of this.
        const double dof = std::ssize(data_.points) - std::ssize(data_.zeroPointEnds) - fine_.termCount() - 3.0;
        const double rivalChi2 = models.front().chi2 * (1 + 3 * std::sqrt(2 / std::max(dof, 1.0)));
        const auto rivals =
            std::ranges::count_if(models, [&](const ConvexModel& model) { return model.chi2 <= rivalChi2; });
        inversion.solutions.resize(std::min<std::size_t>(models.size(), std::max<std::ptrdiff_t>(rivals + 1, 2)));
        models.resize(inversion.solutions.size());
        std::vector<JointFit> joints = placed(models, rivals);
        std::atomic<int> done = 0;
        parallelFor(std::ssize(models), 1, [&](std::int64_t k, std::int64_t) {
            JointFit* const joint = joints.empty() ? nullptr : &joints[k];
            if (joint) models[k] = joint->refine(k < rivals);
            ConvexSolution& solution = inversion.solutions[k] = solutionOf(models[k], joint);
            solution.reducedChi2 = models[k].chi2 / std::max(dof, 1.0);
            solution.isRival = k < rivals;
            job_.stage(0.8, 1).setProgress(++done, std::ssize(inversion.solutions));
        });
        if (!joints.empty()) chooseByResolvedData(std::span(inversion.solutions).first(rivals));
        return inversion;
    }

private:
    void requireEnough(int geometryCount) const {
        const auto spare = std::ssize(data_.points) - std::ssize(data_.zeroPointEnds);
        if (const int needed = fine_.termCount() + 10; spare < needed)
            throw InputError(TEXT("the lightcurves have %1 points beyond their zero points, and a shape of degree %2 "
                                  "needs %3; add more, or lower the degree"),
                             spare, params_.degree, needed);
        if (geometryCount < 2)
            throw InputError(TEXT("all lightcurves see the body from within 20° of one direction, which does not show "
                                  "its pole; add curves or survey points from at least two more apparitions"));
    }

    void weighSurveysByScatter() {
        if (std::ranges::all_of(data_.curves, &ConvexData::Curve::isSparse)) return;
        ConvexData scaled = data_;
        scaled.weighBy(convexResiduals({}, coarse_, data_), 0);
        for (const ConvexData::Curve& curve : data_.curves)
            for (int i = curve.first; curve.isSparse && i < curve.end; ++i)
                data_.weights[i] = std::min(data_.weights[i], scaled.weights[i]);
    }

    /// Leaves them best first.
    void fitAll(std::vector<ConvexModel>& models, const ConvexBasis& basis, ConvexFitOptions options,
                const JobContext& stage) const {
        options.holdsPeriod = params_.holdsPeriod;
        options.freesYorp = params_.mostYorpRadPerDay2 > 0;
        std::atomic<int> done = 0;
        parallelFor(std::ssize(models), 1, [&](std::int64_t k, std::int64_t) {
            models[k] = fitConvex(models[k], basis, data_, options, job_);
            stage.setProgress(++done, std::ssize(models));
        });
        std::ranges::stable_sort(models, {}, &ConvexModel::chi2);
    }

    [[nodiscard]] bool sharePeriod(const ConvexModel& a, const ConvexModel& b) const {
        return (std::abs(a.radPerDay - b.radPerDay) + std::abs(a.radPerDay2 - b.radPerDay2) * data_.spanDays / 4) *
                   data_.spanDays <
               pi / 2;
    }

    /// The best few periods, each as it was fitted and with fresh poles all over the sky.
    [[nodiscard]] std::vector<ConvexModel> overAllPoles(const std::vector<ConvexModel>& ranked) const {
        constexpr std::size_t periodCount = 6;
        constexpr int poleCount = 14;
        std::vector<ConvexModel> periods;
        std::vector<ConvexModel> starts(ranked.begin(),
                                        ranked.begin() + std::min<std::ptrdiff_t>(std::ssize(ranked), 30));
        for (const ConvexModel& model : ranked) {
            if (periods.size() == periodCount || model.chi2 > 2 * ranked.front().chi2) break;
            if (std::ranges::any_of(periods, [&](const ConvexModel& other) { return sharePeriod(model, other); }))
                continue;
            periods.push_back(model);
            std::vector<Vec3> poles = spiralDirections(poleCount);
            poles.push_back(mirrorPole(model.frame.z));
            for (const Vec3& pole : poles)
                starts.push_back(ConvexModel::spinning(pole, model.radPerDay, model.radPerDay2));
        }
        return starts;
    }

    /// The second best stays however bad it is, to show the margin.
    void keepDistinct(std::vector<ConvexModel>& ranked, std::size_t most, double worstRatio) const {
        std::vector<ConvexModel> kept;
        for (const ConvexModel& model : ranked) {
            const auto isSame = [&](const ConvexModel& other) {
                return sharePeriod(model, other) && angleBetweenRad(model.frame.z, other.frame.z) < samePoleRad;
            };
            if (kept.size() == most || (kept.size() >= 2 && model.chi2 > worstRatio * ranked.front().chi2)) break;
            if (std::ranges::none_of(kept, isSame)) kept.push_back(model);
        }
        ranked = std::move(kept);
    }

    /// Rubin's Bayesian bootstrap. The points of a dense curve share their errors, and so their weight.
    [[nodiscard]] ConvexData resampled(int member) const {
        namespace random = lanes::SKYBEAM_LANES;
        ConvexData data = data_;
        for (const ConvexData::Curve& curve : data.curves) {
            for (int i = curve.first; i < curve.end; ++i) {
                const double draw = random::uniform(random::randomBits(1, curve.isSparse ? i : curve.first, member).a);
                data.weights[i] *= static_cast<float>(std::sqrt(-std::log(draw)));
            }
        }
        return data;
    }

    /// Each model at its best size and place among the chords and the images, if there are any. To be compared, all
    /// weigh an image alike: as far as the possible solution that meets it best can trust it.
    [[nodiscard]] std::vector<JointFit> placed(const std::vector<ConvexModel>& models, std::ptrdiff_t rivals) const {
        std::vector<JointFit> joints;
        if (others_.occultations.empty() && placesOf(others_, SetKind::OpticalImage).empty()) return joints;
        for (const ConvexModel& model : models) joints.emplace_back(model, fine_, data_, others_, finalOptions(), job_);
        parallelFor(std::ssize(joints), 1, [&](std::int64_t k, std::int64_t) { joints[k].place(); });
        std::vector<double> trusts = joints.front().trusts();
        for (const JointFit& joint : std::span(joints).first(rivals))
            for (std::size_t f = 0; f < trusts.size(); ++f) trusts[f] = std::max(trusts[f], joint.trusts()[f]);
        for (JointFit& joint : joints) joint.setTrusts(trusts);
        return joints;
    }

    /// Rules out solutions that the lightcurves cannot tell from the best, and leaves the rest in their order.
    static void chooseByResolvedData(std::span<ConvexSolution> rivals) {
        const auto costOf = [](const ConvexSolution& solution) { return solution.resolved.value().cost; };
        const double least = costOf(std::ranges::min(rivals, {}, costOf));
        const double dof = std::max(rivals.front().resolved.value().dof, 5.0);
        for (ConvexSolution& rival : rivals)
            rival.isRival = costOf(rival) <= least + 3 * std::sqrt(2 * dof) * std::max(1.0, least / dof);
        std::ranges::stable_partition(rivals, &ConvexSolution::isRival);
    }

    [[nodiscard]] ConvexFitOptions finalOptions(int member = 0) const {
        return {.mostIterations = 10,
                .tolerance = 3e-4,
                .holdsPeriod = params_.holdsPeriod,
                .freesYorp = params_.mostYorpRadPerDay2 > 0,
                .isRobust = true,
                .member = member};
    }

    void addErrors(const ConvexModel& model, const JointFit* joint, ConvexSolution& solution) const {
        constexpr int members = 32;
        std::vector<ConvexModel> refits(members);
        std::vector<double> diametersKm(members);
        parallelFor(members, 1, [&](std::int64_t k, std::int64_t) {
            const int member = static_cast<int>(k);
            if (joint)
                std::tie(refits[k], diametersKm[k]) = joint->refit(resampled(member), finalOptions(member + 1));
            else
                refits[k] = fitConvex(model, fine_, resampled(member), finalOptions(member + 1), job_);
        });
        if (auto& resolved = solution.resolved)
            for (const double km : diametersKm)
                resolved->diameterErrorKm =
                    std::hypot(resolved->diameterErrorKm, (km - resolved->diameterKm) / std::sqrt(members));
        const auto spreadOf = [&](auto offset) {
            std::vector<double> sizes;
            sizes.reserve(refits.size());
            for (const ConvexModel& refit : refits) sizes.push_back(std::abs(offset(refit.spin(data_.epochJd), refit)));
            std::ranges::sort(sizes);
            return sizes[std::lround(0.683 * members)];
        };
        const Spin& best = solution.spin;
        solution.poleErrorDeg = spreadOf([&](const Spin&, const ConvexModel& refit) {
            return angleBetweenRad(refit.frame.z, model.frame.z) / radPerDeg;
        });
        solution.lambdaErrorDeg = spreadOf([&](const Spin& spin, const ConvexModel&) {
            return std::remainder(spin.poleLambdaDeg() - best.poleLambdaDeg(), 360);
        });
        solution.betaErrorDeg =
            spreadOf([&](const Spin& spin, const ConvexModel&) { return spin.poleBetaDeg() - best.poleBetaDeg(); });
        solution.periodErrorH =
            spreadOf([&](const Spin& spin, const ConvexModel&) { return spin.periodH() - best.periodH(); });
        solution.yorpErrorRadPerDay2 =
            spreadOf([&](const Spin&, const ConvexModel& refit) { return refit.radPerDay2 - model.radPerDay2; });
        for (const ConvexModel& refit : refits) solution.refitPoles.push_back(refit.frame.z);
    }

    /// About its centre of mass, and 1 km across.
    [[nodiscard]] std::pair<Mesh, Moments> bodyOf(const ConvexModel& model) const {
        const std::vector<float> areas = fine_.areasOf(model);
        Mesh mesh =
            solveMinkowski(spiralDirections(static_cast<int>(areas.size())), {areas.begin(), areas.end()}, job_);
        const Moments moments = centralMoments(surfaceOf({.components = {componentOf(mesh)}}));
        for (Vec3& vertex : mesh.vertices) vertex = 0.5 / moments.radiusKm() * (vertex - moments.centreKm);
        return {std::move(mesh), moments};
    }

    [[nodiscard]] ConvexSolution solutionOf(ConvexModel model, const JointFit* joint) const {
        ConvexSolution solution{.spin = model.spin(data_.epochJd),
                                .phase = model.phase,
                                .residualsMag = convexResiduals(model, fine_, data_)};
        solution.rms = data_.rms(solution.residualsMag);
        for (double& residual : solution.residualsMag) residual *= -2.5 / std::numbers::ln10;
        if (joint) solution.resolved = joint->score();
        addErrors(model, joint, solution);

        const auto [mesh, moments] = bodyOf(model);
        solution.mesh = mesh;
        const Vec3 lengths = (1 / moments.radiusKm()) * moments.semiAxesKm();
        std::array order{0, 1, 2};
        std::ranges::sort(order, std::greater(), [&](int axis) { return lengths[axis]; });
        solution.axes = {lengths[order[0]], lengths[order[1]], lengths[order[2]]};
        solution.axisTiltDeg = std::acos(std::min(1.0, std::abs(moments.principalAxes[order[2]].z))) / radPerDeg;
        const Vec3 longest = moments.principalAxes[order[0]];
        const Mat3 turn = eulerMatrix({std::atan2(longest.y, longest.x), 0, 0});
        for (Vec3& vertex : solution.mesh.vertices)
            vertex = (solution.resolved ? solution.resolved->diameterKm : 1) * (turn * vertex);
        model.frame = turn * model.frame;
        if (params_.mostYorpRadPerDay2 == 0) model.radPerDay2 = 0; // Holding it leaves rounding errors.
        solution.spin = model.spin(data_.epochJd);
        return solution;
    }

    const LightRuns& runs_;
    const Observations& others_;
    const SearchParams& params_;
    const JobContext& job_;
    ConvexData data_;
    ConvexBasis fine_;
    ConvexBasis coarse_{std::min(3, params_.degree)};
};

} // namespace

bool Inversion::isUnique() const {
    constexpr double widestErrorDeg = 20;
    const ConvexSolution& best = solutions.front();
    return geometryCount >= 3 && best.poleErrorDeg < widestErrorDeg &&
           std::ranges::all_of(
               solutions,
               [&](const ConvexSolution& other) {
                   const double rad = std::min(angleBetweenRad(poleOf(other.spin), poleOf(best.spin)),
                                               angleBetweenRad(poleOf(other.spin), mirrorPole(poleOf(best.spin))));
                   const double errorH = std::hypot(best.periodErrorH, other.periodErrorH);
                   const double errorRad = radPerDeg * std::hypot(best.poleErrorDeg, other.poleErrorDeg);
                   return !other.isRival || (rad < std::clamp(3 * errorRad, samePoleRad, 2 * samePoleRad) &&
                                             std::abs(other.spin.periodH() - best.spin.periodH()) < 5 * errorH);
               });
}

Inversion invertLightcurves(const LightRuns& runs, const SearchParams& params, const JobContext& job,
                            const Observations& others) {
    params.requireRange();
    if (runs.empty()) throw InputError(TEXT("there are no lightcurves with a weight above 0; add some"));
    return Inverter(runs, params, job, others).run();
}

} // namespace skybeam::asteroid
