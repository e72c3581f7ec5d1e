#include "commands.h"
#include "peers.h"

#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/device/cpu.h"
#include "compute/radio/methods/imaging/imager.h"
#include "compute/radio/methods/loading.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/reference_files.h"

#include <algorithm>
#include <iostream>
#include <numeric>

namespace skybeam::radio {
namespace {

using bench::bestSeconds;
using testing::referencePath;

template <class Values>
double relativeError(const Values& values, const Values& exact) {
    double misfit = 0;
    double total = 0;
    for (std::size_t i = 0; i < exact.size(); ++i) {
        misfit += std::norm(values.data()[i] - exact.data()[i]);
        total += std::norm(exact.data()[i]);
    }
    return std::sqrt(misfit / total);
}

std::string describe(const fourier::Method& method) {
    return "kernel " + std::to_string(method.support) + "x" + std::to_string(method.support) + "x" +
           std::to_string(method.wSupport) + ", " + std::to_string(method.planes) + " planes of " +
           std::to_string(method.gridWidth) + (method.singlePrecision ? ", single" : ", double");
}

struct Baseline {
    std::string name;
    double seconds = 0;
    double error = 0;
};

/// The peer's run with its error, or else what the case records of ducc built for AVX2.
template <class Output, class Measure>
Baseline duccBaseline(const Workload& work, const std::optional<PeerRun<Output>>& run, const Measure& errorOf,
                      const char* timeKey, const char* errorKey) {
    if (run) {
        require(errorOf(run->output) < 1e-3, "ducc has solved another problem");
        return {run->name, run->seconds, errorOf(run->output)};
    }
    const auto isWanted = [](const nlohmann::json& each) { return each["epsilon"] == 1e-4; };
    const nlohmann::json& recorded = *std::find_if(work.facts["ducc"].begin(), work.facts["ducc"].end(), isWanted);
    return {"ducc 0.35 AVX2, time recorded on an EPYC Zen 3",
            std::ranges::min(recorded[timeKey].get<std::vector<double>>()), recorded[errorKey]};
}

/// Reports a transform, with its planning, sorting, FFTs and correction, at an accuracy whose measured error is no
/// more than the peer's. Returns that accuracy.
template <class Transform, class Measure>
double race(const std::string& name, const Workload& work, const Baseline& peer, int runs, const Transform& transform,
            const Measure& errorOf, const std::string& errorNote) {
    const ThreadLimit limit(bench::threads(1));
    const std::string ending = "; " + errorNote + " (ducc: " + formatScientific(peer.error, 1) + ")";
    for (const double accuracy : {5e-5, 2e-5, 1e-5, 5e-6}) {
        std::invoke_result_t<Transform, Gridder&> output;
        std::string method;
        const auto once = [&] {
            Gridder gridder = work.gridder(accuracy, bench::device());
            output = transform(gridder);
            method = describe(gridder.method().value());
        };
        const double firstSeconds = bestSeconds(1, once);
        if (errorOf(output) > peer.error) continue;
        const double seconds = std::min(firstSeconds, bestSeconds(runs - 1, once));
        bench::report({name, peer.name, seconds, peer.seconds, errorOf(output),
                       "one thread, accuracy " + formatNumber(accuracy) + ", " + method.append(ending)});
        return accuracy;
    }
    throw InternalError("no accuracy matched the peer's error");
}

auto imageOf(const Workload& work) {
    return [&work](Gridder& gridder) { return gridder.image({work.samples().values, work.samples().weights}, {}); };
}

void m87() {
    Settings settings;
    settings.add("input.file", referencePath("radio/data/uvfits/vlba_m87_8ghz.uvfits").string());
    JobContext job;
    const Setup setup = loadSetup(settings, job);
    const Samples& samples = setup.recorded->samples;
    const fourier::Strengths strengths{samples.values, samples.weights};
    const fourier::Field field = fieldOf({.sizePx = 256, .cellArcsec = 2e-4});
    const double total = std::reduce(samples.weights.begin(), samples.weights.end());

    const ThreadLimit limit(bench::threads(1));
    Image<double> plain(256, 256);
    const double plainSeconds = bestSeconds(1, [&] {
        for (int y = 0; y < 256; ++y)
            for (int x = 0; x < 256; ++x)
                plain.at(x, y) = exactPixel(samples.uvw, strengths, field, x, y).real() / total;
    });
    for (const auto& [name, kind, runs] :
         {std::tuple("m87", GridderKind::WStacking, 20), {"m87_exact", GridderKind::Exact, 1}}) {
        Image<double> image;
        const double seconds = bestSeconds(
            runs, [&] { image = Gridder(samples.uvw, field, {.kind = kind}, bench::device()).image(strengths, job); });
        bench::report({name, "plain reference", seconds, plainSeconds, relativeError(image, plain),
                       "VLBA M87, 5946 visibilities to 256 x 256, one thread; relative L2 against the plain sum"});
    }
}

void meerkat() {
    const Workload work("meerkat_4m");
    const Image<double> exact = work.gridder(1e-10).image({work.samples().values}, {});
    require(work.worstListedError(exact) < 1e-9, "the reference image misses the case's exact pixels");
    const auto errorOf = [&](const Image<double>& image) { return relativeError(image, exact); };
    const Baseline peer = duccBaseline(work, imageWithDucc(work, 3), errorOf, "image_cpu_s", "image_relative_l2");
    const double accuracy = race("meerkat_4m", work, peer, 3, imageOf(work), errorOf,
                                 "relative L2 against an image within 1e-9 of the exact pixels");
    if (threadCount() < 2 || !bench::runsAsUsual()) return;
    Image<double> image;
    const auto secondsOn = [&](int threads) {
        const ThreadLimit limit(threads);
        return bestSeconds(1, [&] {
            Gridder gridder = work.gridder(accuracy, bench::device());
            image = imageOf(work)(gridder);
        });
    };
    // In turns, so that both meet the same state of the machine.
    double oneSeconds = secondsOn(1);
    double twoSeconds = secondsOn(2);
    for (int run = 1; run < 5; ++run) {
        oneSeconds = std::min(oneSeconds, secondsOn(1));
        twoSeconds = std::min(twoSeconds, secondsOn(2));
    }
    bench::report({"meerkat_4m_two_threads", "one thread", twoSeconds, oneSeconds, errorOf(image),
                   "the same on two threads, which must reach 1.7"});
}

void meerkatPredict() {
    const Workload work("meerkat_4m");
    const Image<double> model = work.model();
    const auto errorOf = [&](const std::vector<Complex>& values) {
        return relativeError(values, work.samples().values);
    };
    const Baseline peer = duccBaseline(work, predictWithDucc(work, 3), errorOf, "predict_cpu_s", "predict_relative_l2");
    race(
        "meerkat_4m_predict", work, peer, 3, [&](Gridder& gridder) { return gridder.predict(model, {}); }, errorOf,
        "relative L2 against the exact visibilities");
}

void skaLow() {
    const Workload work("skalow_31m");
    const auto errorOf = [&](const Image<double>& image) { return work.worstListedError(image); };
    const Baseline peer =
        duccBaseline(work, imageWithDucc(work, 1), errorOf, "image_cpu_s", "max_error_at_listed_pixels");
    race("skalow_31m", work, peer, 1, imageOf(work), errorOf, "worst of the case's exact pixels");
}

/// The thesis's count of visibilities, size and cell, at the default accuracy.
void thesisImage() {
    bench::forgetPeakMemory();
    Workload work("skalow_31m");
    work.setup.imaging = {.sizePx = 18'000, .cellArcsec = 6.39708380288950e-6 / radPerArcsec};
    JobContext job;
    ImagingResult result;
    const double seconds = bestSeconds(1, [&] { result = makeImages(work.setup, bench::device(), job); });
    double worst = 0;
    for (const auto& [x, y] : {std::pair(9000, 9000), {0, 17'999}, {10'819, 7787}, {16'001, 303}}) {
        const Complex sum = exactPixel(work.samples().uvw, {work.samples().values}, fieldOf(work.setup.imaging), x, y);
        worst = std::max(worst, std::abs(result.dirty.pixels->at(x, y) - sum.real() / result.sumOfWeights));
    }
    bench::reportPeakMemory("image_18000", 12, worst,
                            "skalow_31m to 18,000 x 18,000 of 1.32 arcsec, in " + formatFixed(seconds, 0) + " s on " +
                                std::to_string(threadCount()) + " threads, " + describe(result.method.value()) +
                                "; worst of four pixels against the exact sum");
}

/// Held at once, these visibilities take 2.8 GB.
void streaming() {
    constexpr double budgetGb = 1;
    bench::forgetPeakMemory();
    const Workload work("skalow_31m", budgetGb);
    JobContext job;
    ImagingResult result;
    const double seconds = bestSeconds(1, [&] { result = makeImages(work.setup, bench::device(), job); });
    const double imageGb = 40e-9 * static_cast<double>(result.dirty.pixels->size());
    bench::reportPeakMemory("streaming", budgetGb + imageGb, work.worstListedError(*result.dirty.pixels),
                            "skalow_31m with a budget of 1 GB and 40 bytes a pixel, in " +
                                std::to_string(result.chunks) + " chunks and " + formatFixed(seconds, 0) +
                                " s; worst of the case's exact pixels");
}

} // namespace
} // namespace skybeam::radio

int main(int argc, char** argv) {
    using namespace skybeam::radio;
    if (!skybeam::testing::hasReferenceFiles()) {
        std::cerr << "the radio benchmarks need the reference files; set SKYBEAM_REFERENCE_DIR\n";
        return 0;
    }
    return skybeam::bench::runBenchmarks(argc, argv,
                                         {{"m87", m87},
                                          {"meerkat_4m", meerkat},
                                          {"meerkat_4m_predict", meerkatPredict},
                                          {"skalow_31m", skaLow},
                                          {"clean", cleanRow},
                                          {"multiscale", multiscaleRow},
                                          {"modelfit", modelFitRow},
                                          {"modelfit_alone", modelFitAloneRow},
                                          {"hybrid_map", hybridMapRow},
                                          {"image_18000", thesisImage},
                                          {"streaming", streaming}});
}
