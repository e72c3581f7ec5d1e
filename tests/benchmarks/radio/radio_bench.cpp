#include "compute/core/constants.h"
#include "compute/device/cpu.h"
#include "compute/radio/gridders/gridder.h"
#include "compute/radio/imaging/imager.h"
#include "compute/radio/simulation/simulator.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/reference_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>
#include <numeric>

namespace skybeam::radio {
namespace {

using bench::bestSeconds;
using testing::referencePath;

constexpr const char* recordedDucc = "ducc 0.35 AVX2 (time recorded on an EPYC Zen 3)";
constexpr double workloadAccuracy = 2e-5; // Its measured errors are below those of ducc at 1e-4.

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

/// One of the synthetic observations of the reference cases.
struct Workload {
    nlohmann::json facts;
    Setup setup;
    Image<double> model;

    explicit Workload(const std::string& name)
        : facts(testing::readJson(referencePath("radio/cases/" + name + ".json"))) {
        setup.input.file = name;
        setup.imaging = {.sizePx = facts["size"], .cellArcsec = facts["cell_arcsec"]};
        setup.gridder.accuracy = workloadAccuracy;
        const int centre = setup.imaging.sizePx / 2;
        const double cellRad = setup.imaging.cellArcsec * radPerArcsec;
        model = Image<double>(setup.imaging.sizePx, setup.imaging.sizePx);
        Sky sky;
        for (const auto& source : facts["sources_x_y_jy"]) {
            const int x = source[0];
            const int y = source[1];
            model.at(x, y) = source[2];
            sky.components.push_back({(centre - x) * cellRad, (y - centre) * cellRad, model.at(x, y)});
        }
        const double startH = facts["hour_angle_h"][0];
        const ObservingParams observing{.declinationDeg = facts["dec_deg"],
                                        .startHourAngleH = startH,
                                        .durationH = facts["hour_angle_h"][1].get<double>() - startH,
                                        .times = facts["times"],
                                        .frequencyMhz = facts["frequencies_hz"][0].get<double>() / 1e6,
                                        .channels = static_cast<int>(facts["frequencies_hz"].size()),
                                        .channelWidthMhz = 50};
        const Layout layout = readLayout(referencePath("radio") / facts["layout"].get<std::string>());
        setup.recorded = std::make_shared<Observation>(simulate(layout, observing, sky, {}, {}));
        require(samples().size() == facts["usable_visibilities"], "the workload has the wrong size");
    }

    [[nodiscard]] const Samples& samples() const { return setup.recorded->samples; }
    [[nodiscard]] Gridder gridder(double accuracy = workloadAccuracy) const {
        return {samples().uvw, fieldOf(setup.imaging), {.accuracy = accuracy}, {}};
    }
    /// The best time that ducc built for AVX2 had at 1e-4.
    [[nodiscard]] double duccSeconds(const char* key) const {
        const auto isWanted = [](const nlohmann::json& run) { return run["epsilon"] == 1e-4; };
        return std::ranges::min(
            std::find_if(facts["ducc"].begin(), facts["ducc"].end(), isWanted)->at(key).get<std::vector<double>>());
    }

    /// Includes planning, sorting, FFTs and correction.
    double imageSeconds(int runs, int threads, Image<double>& image, std::string& method) const {
        const ThreadLimit limit(threads);
        return bestSeconds(runs, [&] {
            Gridder fresh = gridder();
            image = fresh.image({samples().values, samples().weights}, {});
            method = describe(fresh.method().value());
        });
    }
};

void m87() {
    Settings settings;
    settings.add("input.file", referencePath("radio/data/uvfits/vlba_m87_8ghz.uvfits").string());
    JobContext job;
    const Setup setup = loadSetup(settings, job);
    const Samples& samples = setup.recorded->samples;
    const fourier::Strengths strengths{samples.values, samples.weights};
    const fourier::Field field = fieldOf({.sizePx = 256, .cellArcsec = 2e-4});
    const double total = std::reduce(samples.weights.begin(), samples.weights.end());

    const ThreadLimit oneThread(1);
    Image<double> plain(256, 256);
    const double plainSeconds = bestSeconds(1, [&] {
        for (int y = 0; y < 256; ++y)
            for (int x = 0; x < 256; ++x)
                plain.at(x, y) = exactPixel(samples.uvw, strengths, field, x, y).real() / total;
    });
    for (const auto& [name, kind, runs] :
         {std::tuple("m87", GridderKind::WStacking, 20), {"m87_exact", GridderKind::Exact, 1}}) {
        Image<double> image;
        const double seconds =
            bestSeconds(runs, [&] { image = Gridder(samples.uvw, field, {.kind = kind}, {}).image(strengths, job); });
        bench::report({name, "plain reference", seconds, plainSeconds, relativeError(image, plain),
                       "VLBA M87, 5946 visibilities to 256 x 256, one thread; relative L2 against the plain sum"});
    }
}

void meerkat() {
    const Workload work("meerkat_4m");
    Image<double> image;
    std::string method;
    const double seconds = work.imageSeconds(3, 1, image, method);
    const Image<double> exact = work.gridder(1e-10).image({work.samples().values}, {});
    bench::report({"meerkat_4m", recordedDucc, seconds, work.duccSeconds("image_cpu_s"), relativeError(image, exact),
                   "one thread, " + method + "; relative L2 against our own 1e-10 (ducc: 4.2e-6)"});
    if (threadCount() > 1)
        bench::report({"meerkat_4m_two_threads", "one thread", work.imageSeconds(3, 2, image, method), seconds,
                       relativeError(image, exact), "the same on two threads"});
}

void meerkatPredict() {
    const Workload work("meerkat_4m");
    const ThreadLimit oneThread(1);
    std::vector<Complex> values;
    const double seconds = bestSeconds(3, [&] { values = work.gridder().predict(work.model, {}); });
    bench::report({"meerkat_4m_predict", recordedDucc, seconds, work.duccSeconds("predict_cpu_s"),
                   relativeError(values, work.samples().values),
                   "one thread; relative L2 against the exact visibilities (ducc: 7.4e-6)"});
}

void skaLow() {
    const Workload work("skalow_31m");
    Image<double> image;
    std::string method;
    const double seconds = work.imageSeconds(1, 1, image, method);
    double worst = 0;
    for (const auto& pixel : work.facts["pixels_x_y_value"])
        worst = std::max(worst, std::abs(image.at(pixel[0], pixel[1]) - pixel[2].get<double>()));
    bench::report({"skalow_31m", recordedDucc, seconds, work.duccSeconds("image_cpu_s"), worst,
                   "one thread, " + method + "; worst of the listed exact pixels (ducc: 1.4e-5)"});
}

void cleanMeerkat() {
    Workload work("meerkat_4m");
    work.setup.clean = {.method = CleanMethod::CottonSchwab, .thresholdJy = 1e-3};
    work.setup.gridder.accuracy = 1e-4; // As WSClean was asked.
    const ThreadLimit oneThread(1);
    JobContext job;
    CleanProgress end;
    const double seconds = bestSeconds(1, [&] { end = makeImages(work.setup, {}, job).clean.value(); });
    require(end.outcome == CleanOutcome::Threshold, "CLEAN did not reach its threshold");
    bench::report({"clean", "WSClean 3.1 (time recorded on an EPYC Zen 3, from a Measurement Set)", seconds,
                   work.facts["wsclean_3_1"]["wgridder_clean"]["cpu_s"][0], std::abs(end.modelFluxJy / 3.91 - 1),
                   "meerkat_4m to 1 mJy in memory, one thread, " + std::to_string(end.majorCycles) +
                       " major cycles; error of the model's flux (WSClean: 2.2e-3)"});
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
                                          {"clean", cleanMeerkat}});
}
