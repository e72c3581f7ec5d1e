#include "compute/asteroid/jobs/lightcurve_jobs.h"
#include "compute/asteroid/methods/lightcurves/inversion.h"
#include "compute/asteroid/methods/lightcurves/second_period.h"
#include "compute/core/numbers.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace skybeam::asteroid {
namespace {

using CurveLook = jobs::Chart::Curve::Look;

/// A survey's points show the period only together with the pole.
PeriodScan siderealPeriods(const LightRuns& runs, const SearchParams& params, const JobContext& job) {
    if (std::ranges::none_of(runs, &LightRun::isSparse))
        throw InputError(TEXT("the nights have too few points for a Fourier series, and are too few for a survey; add "
                              "points, or lower the order"));
    if (std::ranges::any_of(runs, [](const LightRun& run) { return run.samples.front().toSun == Vec3(); }))
        throw InputError(
            TEXT("these data need an ephemeris; add a Horizons observer table with the quantities 1 and 20"));
    const Inversion inversion = invertLightcurves(runs, params, job);
    const ConvexSolution& best = inversion.solutions.front();
    const double spanDays = ConvexData(runs).spanDays;
    PeriodScan scan{.explainedShare = 1, .turnsCovered = spanDays * 24 / best.spin.periodH()};
    for (const ConvexSolution& solution : inversion.solutions) {
        const double periodH = solution.spin.periodH();
        const auto isSame = [&](const PeriodGuess& other) {
            return std::abs(24 / other.periodH - 24 / periodH) * spanDays < 0.25;
        };
        if (std::ranges::any_of(scan.guesses, isSame)) continue;
        const auto count = static_cast<double>(best.residualsMag.size());
        scan.guesses.push_back({periodH, solution.periodErrorH, 2.5 / std::numbers::ln10 * solution.rms,
                                count * std::log(solution.reducedChi2 / best.reducedChi2),
                                scan.guesses.empty() ? Relation::Best : relationOf(periodH, best.spin.periodH(), 0.003),
                                !scan.guesses.empty() && solution.isRival});
    }
    return scan;
}

void showPeriods(jobs::Products& products, const PeriodScan& scan) {
    const std::array<Message, 4> relations{TEXT("best"), TEXT("harmonic"), TEXT("alias"), TEXT("other")};
    jobs::Sheet sheet{{{"period_h", TEXT("Period, h")},
                       {"error_h", TEXT("Error, h")},
                       {"rms_mag", TEXT("Residual, mag")},
                       {"delta_chi2", TEXT("Δχ²")},
                       {"relation", TEXT("Relation")}}};
    for (const PeriodGuess& guess : scan.guesses)
        sheet.rows.push_back(
            {guess.periodH, guess.errorH, guess.rmsMag, guess.deltaChi2, relations[static_cast<int>(guess.relation)]});
    products.show("ranking", std::move(sheet));
    if (scan.phased.empty()) return;
    products.show(
        "periodogram",
        jobs::Chart{{TEXT("Period"), "h", true}, {TEXT("Residual"), "mag"}, {{{}, scan.periodsH, scan.rmsMag}}});
    jobs::Chart phased{{TEXT("Rotation phase")}, {TEXT("Magnitude"), "mag", false, true}};
    for (int curve = -1; const PhasedPoint& point : scan.phased) {
        if (std::exchange(curve, point.curve) != point.curve) phased.curves.push_back({.look = CurveLook::Markers});
        phased.curves.back().x.push_back(point.phase);
        phased.curves.back().y.push_back(point.mag);
    }
    phased.curves.push_back({TEXT("Fourier series"), {}, scan.seriesMag});
    for (std::size_t k = 0; k < scan.seriesMag.size(); ++k)
        phased.curves.back().x.push_back(k / (scan.seriesMag.size() - 1.0));
    products.show("phased", std::move(phased));
}

OutputFiles periodFiles(const PeriodScan& scan) {
    if (scan.phased.empty()) return {};
    std::string periodogram = "period_h,rms_mag\n";
    for (std::size_t k = 0; k < scan.periodsH.size(); ++k)
        periodogram += formatNumber(scan.periodsH[k], 8) + ',' + formatNumber(scan.rmsMag[k], 6) + '\n';
    std::string phased = "phase,mag,model_mag,curve\n";
    for (const PhasedPoint& point : scan.phased)
        phased += formatFixed(point.phase, 5) + ',' + formatFixed(point.mag, 5) + ',' + formatFixed(point.modelMag, 5) +
                  ',' + std::to_string(point.curve) + '\n';
    return {textFile("periodogram.csv", periodogram), textFile("phased.csv", phased)};
}

Report announce(const TwoPeriods& two, const JobContext& job) {
    job.warn({two.tumbles ? TEXT("no single period fits, but %1 and %2 hours do together, so the body seems to tumble; "
                                 "sums and differences of their frequencies may be the true ones")
                          : TEXT("no single period fits, but the sum of curves of %1 and %2 hours does, as for a "
                                 "binary; the second may be twice as long"),
              formatNumber(two.firstH, 5), formatNumber(two.secondH, 5)});
    return {{"kind", two.tumbles ? "tumbler" : "binary"},
            {"first_h", two.firstH},
            {"second_h", two.secondH},
            {"rms_mag", two.rmsMag},
            {"single_rms_mag", two.singleRmsMag}};
}

Report runPeriod(jobs::Run& run) {
    constexpr std::array relations{"best", "harmonic", "alias", "other"};
    const auto& input = run.setup<PhotometryInput>();
    const LightRuns runs = lightRunsOf(input.observations(false, run.job));
    PeriodScan scan = scanPeriods(runs, input.search, run.job);
    const bool isSidereal = scan.guesses.empty();
    if (isSidereal) scan = siderealPeriods(runs, input.search, run.job);
    std::size_t given = 0;
    for (const LightRun& each : runs) given += each.samples.size();
    const std::size_t used = isSidereal ? given : scan.phased.size();
    if (2 * used < std::min<std::size_t>(given, 1500))
        run.job.warn({TEXT("only %1 of the %2 points lie in nights that are dense enough for a Fourier series; "
                           "'invert' uses all"),
                      used, given});
    Report twoPeriods;
    if (const auto two = isSidereal ? std::nullopt : scanSecondPeriod(runs, scan, run.job))
        twoPeriods = announce(*two, run.job);
    else if (!scan.showsPeriod())
        run.job.warn(TEXT("the lightcurves vary by little more than their noise, and show no period; more precise or "
                          "longer nights are needed"));
    else if (!scan.repeats())
        run.job.warn({TEXT("the nights cover only %1 turns of the first period, so too little of the curve repeats to "
                           "settle it; longer nights, or more of them within ten days, would"),
                      formatFixed(scan.turnsCovered, 1)});
    else if (scan.hasUnrelatedRival())
        run.job.warn(TEXT("other periods fit about as well as the first; longer nights, or nights from another "
                          "longitude, would tell them apart"));
    else if (scan.hasHarmonicRival())
        run.job.warn(TEXT("so small a wave may have any number of maxima a turn, and a multiple or a part of the first "
                          "period fits about as well; more precise curves, or another apparition, would settle it"));
    Report periods = Report::array();
    std::string table = "period_h,error_h,rms_mag,delta_chi2,relation\n";
    for (const PeriodGuess& guess : scan.guesses) {
        const char* relation = relations[static_cast<int>(guess.relation)];
        periods.push_back({{"period_h", guess.periodH},
                           {"error_h", guess.errorH},
                           {"rms_mag", guess.rmsMag},
                           {"delta_chi2", guess.deltaChi2},
                           {"relation", relation},
                           {"is_rival", guess.isRival}});
        table += formatNumber(guess.periodH, 10) + ',' + formatNumber(guess.errorH, 2) + ',' +
                 formatNumber(guess.rmsMag, 4) + ',' + formatFixed(guess.deltaChi2, 1) + ',' + relation + '\n';
    }
    OutputFiles files = periodFiles(scan);
    files.push_back(textFile("periods.csv", table));
    writeOutputs(run, files);
    showPeriods(run.products, scan);
    Report report{{"is_settled", scan.isSettled() && twoPeriods.is_null()},
                  {"kind", isSidereal ? "sidereal" : "synodic"},
                  {"points", given},
                  {"points_used", used},
                  {"periods", periods}};
    if (!isSidereal) report.update({{"amplitude_mag", scan.amplitudeMag}, {"from_h", scan.fromH}, {"to_h", scan.toH}});
    if (!twoPeriods.is_null()) report["two_periods"] = twoPeriods;
    return report;
}

} // namespace

jobs::Job periodJob() {
    using Kind = jobs::Panel::View::Kind;
    return withPhotometryInput({.name = "period",
                                .help = TEXT("Ranks the rotation periods that lightcurves allow."),
                                .output = jobs::Output::OptionalFolder,
                                .outputHelp = TEXT("A folder for periods.csv, periodogram.csv and phased.csv."),
                                .run = runPeriod,
                                .ignoredSections = {"size", "frames"},
                                .panel = {.label = TEXT("Find Period"),
                                          .views = {{"phased", TEXT("Phased lightcurve"), Kind::Chart},
                                                    {"periodogram", TEXT("Periodogram"), Kind::Chart},
                                                    {"ranking", TEXT("Periods"), Kind::Sheet}},
                                          .figures = {{"periods.0.period_h", TEXT("Period"), "h", "periods.0.error_h"},
                                                      {"amplitude_mag", TEXT("Amplitude"), "mag"}},
                                          .saveLabel = TEXT("Save Periods…")}});
}

} // namespace skybeam::asteroid
