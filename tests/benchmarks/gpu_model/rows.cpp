// The work whose time on a GPU is estimated. It is that of the benchmarks of the same names.
#include "estimate.h"

#include "compute/asteroid/methods/fit/pole_scan.h"
#include "compute/asteroid/methods/setup.h"
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/loading.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/stars/formats/catalogs/builder.h"
#include "compute/stars/kernels/draws.h"
#include "compute/stars/methods/imaging/frame.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/radio/workload.h"
#include "tests/support/reference_files.h"

using namespace skybeam;
using bench::reportEstimate;
using testing::referencePath;

namespace {

beamline::Setup beamlineCase(const std::string& name, JobContext& job) {
    Settings settings;
    settings.add("input.system", (referencePath("beamline/cases") / name).string());
    return beamline::loadSetup(settings, job);
}

void trace() {
    JobContext job;
    beamline::Setup setup = beamlineCase("kb_pair", job);
    setup.source.rays = 8'000'000;
    reportEstimate("gpu_trace", "8e6 rays through a KB pair", 16,
                   [&](const Device& device) { return [&, device] { beamline::traceBeam(setup, device, job); }; });
}

void fresnelDirect() {
    JobContext job;
    beamline::Setup setup = beamlineCase("fresnel", job);
    setup.diffraction = {.rays = 19'470,
                         .distanceM = 5,
                         .xFromUm = -60,
                         .xToUm = 60,
                         .zFromUm = -45,
                         .zToUm = 45,
                         .xPixels = 256,
                         .zPixels = 256,
                         .method = beamline::DiffractionMethod::Direct};
    reportEstimate("gpu_fresnel_direct", "16,384 good rays onto 256² pixels", 32,
                   [&](const Device& device) { return [&, device] { beamline::diffract(setup, device, job); }; });
}

void radioImage(const std::string& name) {
    const radio::Workload work(name);
    reportEstimate("gpu_" + name, "an image at an accuracy of 5e-5", 64, [&](const Device& device) {
        return [&, device] { work.gridder(5e-5, device).image({work.samples().values, work.samples().weights}, {}); };
    });
}

asteroid::Problem asteroidCase(const std::string& par, const std::string& mod, JobContext& job) {
    const auto folder = referencePath("asteroid/cases/bench");
    Settings settings;
    settings.add("input.par", (folder / par).string());
    settings.add("input.mod", (folder / mod).string());
    settings.add("input.obs", (folder / "case.obs").string());
    return asteroid::loadSetup(settings, job).problem;
}

void gradient() {
    JobContext job;
    const asteroid::Problem problem = asteroidCase("vertex8192_651.par", "vertex8192.mod", job);
    reportEstimate("gpu_gradient", "8192 vertices on 651², with the gradient", 1, [&](const Device& device) {
        const auto evaluator = std::make_shared<asteroid::Evaluator>(problem, asteroid::makeRenderer(device, job));
        const auto evaluate = [&, evaluator] { evaluator->evaluate(problem, asteroid::Detail::Gradient); };
        evaluate(); // The first also uploads the data.
        return evaluate;
    });
}

void poles() {
    JobContext job;
    const asteroid::Problem problem = asteroidCase("vertex1024_151.par", "vertex1024.mod", job);
    reportEstimate("gpu_poles", "a scan of 40 poles", 1, [&](const Device& device) {
        return [&, device] { asteroid::scanSpins(problem, {}, device, job); };
    });
}

void millionStars() {
    using namespace stars;
    JobContext job;
    Setup setup{.simulator = {Simulator::StarCentric}};
    const View view = viewOf(setup, 0);
    CatalogBuilder builder({}, job);
    for (int i = 0; i < 1'000'000; ++i) {
        const auto draws = uniforms(1, Draw::Benchmark, 0, i);
        const SkyPosition position = skyPosition(transposed(view.attitude()) *
                                                 view.camera.unproject({1024 * draws[0] - 0.5, 1024 * draws[1] - 0.5}));
        builder.add({.ra = position.raDeg, .decDeg = position.decDeg, .mag = 5 + 15 * draws[2]});
    }
    setup.catalog = builder.finish();
    reportEstimate("gpu_million_stars", "a million stars to a noisy frame for the screen", 1, [&](Device device) {
        device.feedsViews = true;
        // An earlier frame of another view has put the catalogue on the GPU.
        Setup before = setup;
        before.camera = {.widthPx = 256, .fovDeg = 3};
        const auto renderer = std::make_shared<Renderer>(setup, device);
        return [&, renderer, shown = renderFrame(before, device, job)] { renderer->render(1, job); };
    });
}

} // namespace

int main(int argc, char** argv) {
    return bench::runBenchmarks(argc, argv,
                                {{"gpu_trace", trace},
                                 {"gpu_fresnel_direct", fresnelDirect},
                                 {"gpu_meerkat_4m", [] { radioImage("meerkat_4m"); }},
                                 {"gpu_skalow_31m", [] { radioImage("skalow_31m"); }},
                                 {"gpu_gradient", gradient},
                                 {"gpu_poles", poles},
                                 {"gpu_million_stars", millionStars}});
}
