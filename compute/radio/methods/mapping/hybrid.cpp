#include "compute/core/calendar.h"
#include "compute/radio/kernels/gridder.h"
#include "compute/radio/methods/calibration/self_calibration.h"
#include "compute/radio/methods/imaging/mask.h"
#include "compute/radio/methods/imaging/noise.h"
#include "compute/radio/methods/imaging/scale_space.h"
#include "compute/radio/methods/mapping/map.h"

#include <algorithm>
#include <numeric>

namespace skybeam::radio {
namespace {

constexpr double steepestIndex = 2.5; // That of a self-absorbed synchrotron source.
constexpr double poorMisfit = 4;      // Chi-square for each number, by the measured noise.

class HybridMapper {
public:
    HybridMapper(const Setup& setup, const Observation& data, const Device& device, JobContext& job,
                 const MapWatcher& watch)
        : setup_(setup), data_(data), device_(device), job_(job), watch_(watch) {
        double variance = 0;
        for (std::int64_t i = 0; i < data.samples.size(); ++i)
            variance += weights_[i] * weights_[i] / data.samples.weights[i];
        thermalJy_ = std::sqrt(variance / solver_.weightScale()) / std::reduce(weights_.begin(), weights_.end());
    }

    Calibration run(const std::vector<Complex>& start) {
        begin(start);
        takeTurns(0, 0.5);
        if (params_.solvesAmplitudes) {
            amplitudeIntervalS_ = wholeS_;
            if (params_.amplitudeIntervalS > 0) solveAmplitudes(solver_, amplitudeIntervalS_); // The mean for the rest.
            if (params_.amplitudeIntervalS > 0)
                amplitudeIntervalS_ = std::min(params_.amplitudeIntervalS, amplitudeIntervalS_);
            takeTurns(0.5, 0.8);
            if (params_.amplitudeIntervalS == 0 && params_.rounds > 0) shortenAmplitudeInterval();
        }
        // Windows that spread before the gains have settled would take up their errors.
        if (!spreads_ && params_.rounds > 0 && misfits_.back() > poorMisfit) {
            spreads_ = true;
            takeTurns(1, 1);
        }
        if (params_.rounds > 0 && (setup_.maskFile || !setup_.clean.boxes.empty())) {
            space_.trustMask();
            spreads_ = true;
            takeTurns(1, 1);
        }
        if (params_.solvesAmplitudes) solver_.keepFluxScale(steepestIndex);
        const std::vector<Complex> factors = solver_.factors();
        return {solver_.gains(),
                calibrated(data_, factors),
                std::ranges::count(factors, Complex()),
                std::max(phaseIntervalS_, timeline_.stepS),
                amplitudeIntervalS_,
                misfits_};
    }

private:
    /// Data that already give a clear image keep their phases, and so their place on the sky, for the first model.
    /// Others take those of a point at the phase centre.
    void begin(const std::vector<Complex>& start) {
        if (!start.empty()) {
            values_ = start;
            choosePhaseInterval();
            if (params_.rounds == 0 || solver_.misfit(values_) > poorMisfit) return;
            modelAsCalibrated();
            solver_.solvePhases(values_, phaseIntervals_, params_.leastSnr);
            return;
        }
        double power = 0;
        const Samples& samples = data_.samples;
        for (std::int64_t i = 0; i < samples.size(); ++i) power += samples.weights[i] * std::norm(samples.values[i]);
        const std::vector<Complex> point(
            samples.size(), std::sqrt(power / std::reduce(samples.weights.begin(), samples.weights.end())));
        if (params_.rounds > 0) {
            const Image<float> asRecorded = residualOf(solver_);
            SelfCalibration trial = solver_;
            trial.solvePhases(point, timeline_.intervalsWithinScans(0), 0);
            const double peakJy = std::ranges::max(asRecorded);
            if (peakJy > 8 * robustNoise(asRecorded) || peakJy > 0.7 * std::ranges::max(residualOf(trial)))
                modelAsCalibrated();
        }
        if (std::ranges::all_of(values_, [](Complex value) { return value == 0.0; })) values_ = point;
        choosePhaseInterval();
    }

    /// Gains that are fitted to a part of the source take up some of the rest. So a poor model grows on the data as
    /// they are, until it gains no more, or new gains would remove more of its chi-square than chance could.
    void modelAsCalibrated() {
        double before = INFINITY;
        for (int round = 0; round < params_.rounds; ++round) {
            improveModel();
            const double misfit = solver_.misfit(values_);
            if (!hasModel_ || misfit > 0.97 * before || (round == 0 && misfit < poorMisfit)) return;
            SelfCalibration trial = solver_;
            trial.solvePhases(values_, timeline_.intervalsWithinScans(params_.phaseIntervalS), 0);
            solveAmplitudes(trial, wholeS_);
            spreads_ = trial.misfit(values_) > 0.4 * misfit;
            if (!spreads_) return;
            before = misfit;
        }
    }

    /// The shortest at which half of the solutions are good to ten degrees, or else the one with the clearest signal.
    /// A longer one is also taken if it saves many samples that would have no solution.
    void choosePhaseInterval() {
        phaseIntervalS_ = params_.phaseIntervalS;
        double bestSnr =
            solver_.solvePhases(values_, timeline_.intervalsWithinScans(phaseIntervalS_), params_.leastSnr);
        const auto lostShare = [this] {
            return static_cast<double>(std::ranges::count(solver_.factors(), Complex())) /
                   static_cast<double>(values_.size());
        };
        double lost = lostShare();
        for (int doublings = 1; params_.phaseIntervalS == 0 && (bestSnr < 6 || lost > 0.05); ++doublings) {
            const double lengthS = std::ldexp(timeline_.stepS, doublings);
            if (lengthS >= 2 * timeline_.longestScanS()) break;
            const double snr = solver_.solvePhases(values_, timeline_.intervalsWithinScans(lengthS), params_.leastSnr);
            if (snr > bestSnr && (bestSnr < 6 || lostShare() < 0.75 * lost))
                std::tie(bestSnr, phaseIntervalS_, lost) = std::tuple(snr, lengthS, lostShare());
        }
        const double shownS = std::max(phaseIntervalS_, timeline_.stepS);
        if (bestSnr == 0)
            throw InputError(
                TEXT("no interval of %1 s has three antennas with baselines to each other, which a solution needs; "
                     "remove some flags, or lengthen map.phase_interval_s"),
                shownS);
        // Noise alone gives about 2, and solving for it would make a source of it.
        if (bestSnr < 3.5)
            throw InputError(TEXT("the source is too faint to calibrate on: in intervals of %1 s an antenna's signal "
                                  "to noise is %2, and 3.5 is "
                                  "needed; lengthen map.phase_interval_s, or image the data as they are"),
                             shownS, bestSnr);
        phaseIntervals_ = timeline_.intervalsWithinScans(phaseIntervalS_);
        solver_.solvePhases(values_, phaseIntervals_, params_.leastSnr);
    }

    /// Of the calibrated data less the model. The weights stay those of the recorded data, and a sample without a
    /// solution counts as fitted, so the beam never changes.
    Image<float> residualOf(const SelfCalibration& solver) {
        std::vector<Complex> left = solver.factors();
        for (std::size_t i = 0; i < left.size(); ++i)
            if (const double power = std::norm(left[i]); power > 0)
                left[i] = data_.samples.values[i] * std::conj(left[i]) / power - (hasModel_ ? values_[i] : 0);
        return Image<float>(gridder_.image({left, weights_}, quiet_));
    }

    void improveModel() {
        Image<float> residual = residualOf(solver_);
        space_.improvePositive(residual, thermalJy_,
                               spreads_ ? ScaleSpace::Growth::Spreading : ScaleSpace::Growth::Peaks, quiet_);
        const Image<double> model = space_.model();
        if (std::ranges::max(model) == 0) return;
        values_ = gridder_.predict(model, quiet_);
        hasModel_ = true;
        if (watch_ && job_.snapshotDue()) watch_(model, residual);
    }

    void solveAmplitudes(SelfCalibration& solver, double lengthS) const {
        const std::vector<int> intervals = timeline_.intervals(lengthS);
        solver.solveAmplitudes(values_, intervals, intervals.back() == 0 ? 0.5 : 0.05);
        solver.keepFluxScale(0); // The model has no spectrum, so the gains hold it until the end.
    }

    /// Until two rounds together gain little.
    void takeTurns(double fromShare, double toShare) {
        const std::size_t before = misfits_.size();
        for (int round = 0; round < std::max(1, params_.rounds); ++round) {
            if (params_.rounds > 0) improveModel();
            solver_.solvePhases(values_, phaseIntervals_, params_.leastSnr);
            if (amplitudeIntervalS_ > 0) solveAmplitudes(solver_, amplitudeIntervalS_);
            misfits_.push_back(solver_.misfit(values_));
            job_.setProgress(fromShare + (toShare - fromShare) * round / (round + 6), 1);
            const bool isLast = amplitudeIntervalS_ > 0 || !params_.solvesAmplitudes;
            if (misfits_.size() > before + 2 && misfits_.back() > (isLast ? 0.99 : 0.9) * misfits_[misfits_.size() - 3])
                break;
        }
    }

    /// Amplitudes may change within the observation if that removes a fifth of chi-square more than noise would, or
    /// four times what noise would and a fifth of chi-square's excess over 1.
    void shortenAmplitudeInterval() {
        for (int stage = 0; stage < 3 && amplitudeIntervalS_ > 4 * std::max(phaseIntervalS_, timeline_.stepS);
             ++stage) {
            const double lengthS = amplitudeIntervalS_ / 6;
            SelfCalibration trial = solver_;
            solveAmplitudes(trial, lengthS);
            const auto unknowns = static_cast<double>((timeline_.intervals(lengthS).back() + 1) *
                                                      data_.description.antennas.size() * trial.gains().bands.size());
            const double before = misfits_.back();
            const double byNoise = before * unknowns / (2.0 * static_cast<double>(values_.size()));
            if (before - trial.misfit(values_) <
                std::min(0.2 * before + byNoise, std::max(4 * byNoise, 0.2 * (before - 1))))
                return;
            amplitudeIntervalS_ = lengthS;
            takeTurns(0.8 + stage / 15.0, 0.8 + (stage + 1) / 15.0);
        }
    }

    const Setup& setup_;
    const Observation& data_;
    const Device& device_;
    JobContext& job_;
    const MapWatcher& watch_;
    const MapParams& params_ = setup_.map;
    const JobContext quiet_ = job_.reportingTo({});
    SelfCalibration solver_{data_, quiet_};
    const Timeline& timeline_ = solver_.timeline();
    const Visibilities weighted_{ObservationPtr(ObservationPtr(), &data_), {}, setup_.imaging, {}, quiet_};
    const std::vector<double> weights_ = weighted_.imagingWeightsOf(data_.samples);
    const fourier::Field field_ = fieldOf(setup_.imaging);
    Gridder gridder_{data_.samples.uvw, field_, {.accuracy = 1e-4}, device_};
    const Image<float> beam_ = cleanBeamOf(weighted_, field_, device_, quiet_);
    ScaleSpace space_{beam_, cleanMask(setup_, data_.description), true};
    const double wholeS_ =
        std::max(1.0, secondsPerDay*(timeline_.timesJd.back() - timeline_.timesJd.front()) + timeline_.stepS);
    double thermalJy_ = 0;
    std::vector<Complex> values_; ///< Of the model, or until there is one of what stands in for it.
    bool hasModel_ = false;
    bool spreads_ = false; ///< The windows, into the faint peaks beside them.
    double phaseIntervalS_ = 0;
    std::vector<int> phaseIntervals_;
    double amplitudeIntervalS_ = 0;
    std::vector<double> misfits_;
};

} // namespace

Calibration mapByTurns(const Setup& setup, const Observation& data, const std::vector<Complex>& start,
                       const Device& device, JobContext& job, const MapWatcher& watch) {
    Calibration found = HybridMapper(setup, data, device, job, watch).run(start);
    if (start.empty() || setup.map.rounds == 0) return found;
    // The model that was given stays, unless the new one fits better.
    Setup once = setup;
    once.map.rounds = 0;
    JobContext quiet = job.reportingTo({});
    Calibration given = HybridMapper(once, data, device, quiet, {}).run(start);
    return given.misfits.back() < found.misfits.back() ? std::move(given) : std::move(found);
}

} // namespace skybeam::radio
