#include "light_bench.h"

#include "compute/beamline/formats/ray_file.h"
#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/design/optimise.h"
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/loading.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/core/numbers.h"
#include "compute/core/project.h"
#include "compute/core/text.h"
#include "compute/device/cpu.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/reference_files.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>

using namespace skybeam;
using namespace skybeam::beamline;
namespace fs = std::filesystem;

namespace {

fs::path casePath(const std::string& name) {
    return testing::referencePath("beamline/cases") / name;
}

Setup openCase(const std::string& name) {
    Settings settings;
    settings.add("input.system", casePath(name).string());
    JobContext job;
    return loadSetup(settings, job);
}

/// Runs the shadow3 package, if SKYBEAM_SHADOW3_PYTHON names a Python that has it.
/// `work` is "trace" for the seconds of each ray, or "fresnel" for those of each pair.
std::optional<double> shadow3Seconds(const std::string& name, const char* work) {
    if (!std::getenv("SKYBEAM_SHADOW3_PYTHON")) return std::nullopt;
    // It may write beside its inputs, so it gets copies. The shell sees only the names of variables.
    std::string copy = (fs::temp_directory_path() / "skybeam-XXXXXX").string();
    require(mkdtemp(copy.data()) != nullptr, "no temporary folder");
    fs::copy(casePath(name), copy);
    setenv("SKYBEAM_CASE", copy.c_str(), 1);
    setenv("SKYBEAM_PEER", SHADOW3_PEER, 1);
    setenv("SKYBEAM_WORK", work, 1);
    std::FILE* output =
        popen(R"("$SKYBEAM_SHADOW3_PYTHON" "$SKYBEAM_PEER" 2>&1)", "r"); // NOLINT(bugprone-command-processor)
    require(output != nullptr, "no shell");
    std::optional<double> seconds;
    constexpr std::string_view mark = "seconds_each ";
    for (std::array<char, 256> line{}; std::fgets(line.data(), line.size(), output);)
        if (std::string_view(line.data()).starts_with(mark)) seconds = toNumber(line.data() + mark.size());
    pclose(output);
    fs::remove_all(copy);
    require(seconds.has_value(), "the shadow3 package did not run");
    return seconds;
}

/// The largest difference in position from SHADOW3's own rays, over the beam's rms size.
double positionError(Setup setup, const std::string& name, double sizeM) {
    setup.source = {.kind = SourceKind::RayFile, .file = casePath(name) / "begin.dat"};
    const Program program = compile(setup);
    Beam ours(program.rays);
    traceOnCpu(program.view(), 0, ours);
    const Beam theirs =
        readBeam(casePath(name) / ("star.0" + std::to_string(program.stages.size())), metresPer(setup.tracing.unit));
    double worstM = 0;
    for (std::size_t i = 0; i < ours.size(); ++i)
        if (theirs[i].isGood())
            worstM = std::max(worstM, std::hypot(ours[i].positionM.x - theirs[i].positionM.x,
                                                 ours[i].positionM.z - theirs[i].positionM.z));
    return worstM / sizeM;
}

constexpr std::int64_t tracedRays = 8'000'000;

/// The whole job, with its statistics and image.
bench::Result timeTrace(const std::string& resultName, const std::string& name, Precision precision) {
    const ThreadLimit limit(bench::threads(1));
    Setup setup = openCase(name);
    setup.source.rays = tracedRays;
    setup.tracing.precision = precision;
    JobContext job;
    TraceResult traced;
    const double seconds = bench::bestSeconds(5, [&] { traced = traceBeam(setup, bench::device(), job); });
    return {resultName,
            "",
            seconds,
            0,
            positionError(setup, name, traced.beam.xM.sigma) + traced.roundingError,
            "source, trace and image of " + name + ", 8e6 rays in " + (traced.isSingle ? "single" : "double") +
                " precision, " + instructionSet() + "; error: position against SHADOW3, over the rms size"};
}

void againstShadow3(const std::string& resultName, const std::string& name, Precision precision,
                    double recordedRaysPerS) {
    bench::Result result = timeTrace(resultName, name, precision);
    auto measured = shadow3Seconds(name, "trace");
    for (int round = 0; measured && round < 2; ++round) { // In turns, as a shared machine's speed drifts.
        result.seconds = std::min(result.seconds, timeTrace(resultName, name, precision).seconds);
        measured = std::min(measured, shadow3Seconds(name, "trace"));
    }
    result.peer = measured ? "shadow3 package, scaled from 2e5 rays" : "SHADOW3, recorded rate on another machine";
    result.peerSeconds = tracedRays * measured.value_or(1 / recordedRaysPerS);
    bench::report(result);
}

void againstPlainTrace() {
    bench::Result result = timeTrace("trace_plain", "kb_pair", Precision::Automatic);
    const Program program = compile(openCase("kb_pair"));
    constexpr int rays = 400'000;
    double intensity = 0;
    result.peer = "plain reference, scaled from 4e5 rays";
    result.peerSeconds = 1.0 * tracedRays / rays * bench::bestSeconds(3, [&, view = program.view()] {
                             for (int i = 0; i < rays; ++i) intensity += tracePlainly(view, i).intensity();
                         });
    require(intensity > 0, "the plain tracer lost the beam");
    bench::report(result);
}

/// The two take turns, so that a change in the machine's speed falls on both.
void onTwoThreads(const std::string& name, const std::string& note, const std::function<void()>& work) {
    bench::Result result{name, "the same on one thread", 1e9, 1e9, {}, note};
    for (int run = 0; run < 16; ++run) {
        const ThreadLimit limit(1 + run % 2);
        double& best = run % 2 == 0 ? result.peerSeconds : result.seconds;
        best = std::min(best, bench::bestSeconds(1, work));
    }
    bench::report(result);
}

void traceOnTwoThreads() {
    Setup setup = openCase("kb_pair");
    setup.source.rays = tracedRays;
    JobContext job;
    onTwoThreads("trace_threads", "source, trace and image of kb_pair, 8e6 rays, on two threads",
                 [&] { traceBeam(setup, bench::device(), job); });
}

/// Two threads that share a core's arithmetic units cannot double any busy loop.
void plainLoopOnTwoThreads() {
    std::array<double, 256> sums{};
    onTwoThreads("plain_threads", "independent sums of sines, which show what this machine's second thread can add",
                 [&] {
                     parallelFor(std::ssize(sums), 1, [&](std::int64_t part, std::int64_t) {
                         double sum = 0;
                         for (int i = 0; i < 100'000; ++i) sum += std::sin(1e-5 * i + static_cast<double>(part));
                         sums[part] = sum;
                     });
                 });
    require(sums[0] > 0, "the plain loop did nothing");
}

/// The whole process's peak, since the kernel was told to forget the earlier one.
double peakMegabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);)
        if (line.starts_with("VmHWM:")) return toNumber(splitWords(line)[1]).value_or(0) * 1024 / 1e6;
    throw InternalError("no peak memory in /proc/self/status");
}

void traceMemory() {
    std::ofstream("/proc/self/clear_refs") << "5";
    Setup setup = openCase("kb_pair");
    setup.source.rays = 1'000'000'000;
    JobContext job;
    const double seconds = bench::bestSeconds(1, [&] {
        require(traceBeam(setup, bench::device(), job).beam.raysTried == setup.source.rays, "rays are missing");
    });
    bench::report({"trace_memory",
                   "limit; both figures are MB",
                   peakMegabytes(),
                   300,
                   {},
                   "peak resident memory of 1e9 rays of kb_pair into histograms, which took " +
                       formatNumber(seconds, 3) + " s on " + std::to_string(threadCount()) + " threads"});
}

struct FresnelRun {
    bench::Result result;
    double pairs = 0;
    double plainSecondsPerPair = 0;
};

/// The fresnel case's system and detector, from the source on. The error is measured on a sample of the pixels.
FresnelRun timeFresnel(const std::string& name, DiffractionMethod method, std::int64_t goodRays, int pixels, int runs) {
    const ThreadLimit limit(bench::threads(1));
    Setup setup = openCase("fresnel");
    constexpr double goodFraction = 0.8415;
    setup.diffraction = {.rays = std::llround(static_cast<double>(goodRays) / goodFraction),
                         .distanceM = 5,
                         .xFromUm = -60,
                         .xToUm = 60,
                         .zFromUm = -45,
                         .zToUm = 45,
                         .xPixels = pixels,
                         .zPixels = pixels,
                         .method = method};
    DiffractionResult image;
    const double seconds = bench::bestSeconds(runs, [&] { image = diffract(setup, bench::device(), {}); });
    require(image.emitters >= goodRays - goodRays / 100, "too few rays were good");

    const EmittedLight light = emitWaves(setup, {}, {});
    const int samples = static_cast<int>(std::clamp<std::int64_t>(60'000'000 / goodRays, 1, 1000));
    double worst = 0;
    const double plainSeconds = bench::bestSeconds(1, [&] {
        for (int i = 0; i < samples; ++i) {
            const int column = (pixels / 2 + i * 379) % pixels;
            const int row = (pixels / 2 + i * 211 + i / 7) % pixels;
            const double exact = plainIntensity(light.emitters, detectorOf(setup.diffraction), column, row) /
                                 static_cast<double>(light.rays);
            worst = std::max(worst, std::abs(image.intensity.at(column, row) - exact));
        }
    });
    const auto emitters = static_cast<double>(image.emitters);
    return {{name, "", seconds, 0, worst / std::ranges::max(image.intensity),
             std::to_string(image.emitters) + " good rays onto " + std::to_string(pixels) + "² pixels, " +
                 instructionSet() + "; error: against the plain sum, of the peak"},
            emitters * pixels * pixels,
            plainSeconds / (emitters * samples)};
}

void fresnelDirect(const std::string& name, bool againstPlain) {
    FresnelRun run = timeFresnel(name, DiffractionMethod::Direct, 16384, 256, 3);
    const auto measured = againstPlain ? run.plainSecondsPerPair : shadow3Seconds("fresnel", "fresnel");
    run.result.peer = againstPlain ? "plain reference, scaled from 1000 pixels"
                      : measured   ? "shadow3 package's FFresnel2D, scaled from 7e6 pairs"
                                   : "FFresnel2D, recorded rate on another machine";
    run.result.peerSeconds = run.pairs * measured.value_or(1 / 5.3e6);
    bench::report(run.result);
}

void fresnelFast() {
    FresnelRun run = timeFresnel("fresnel_fast", DiffractionMethod::Fast, 2048 * 2048, 2048, 2);
    run.result.peer = "FFresnel2D on a Tesla M2050, published time";
    run.result.peerSeconds = 71'949;
    bench::report(run.result);
}

/// The bender's two moments and the KB pair's two pitches, from a start that is off in all four.
void optimiseFour() {
    const ThreadLimit limit(bench::threads(2));
    Settings settings;
    settings.add("input.system", examplePath("beamline-bench").string());
    JobContext job;
    const Setup ideal = loadSetup(settings, job);
    Setup setup = ideal;
    setup.elements[2].edit<Figure>().upstreamMomentNM = 4.5;
    setup.elements[2].edit<Figure>().downstreamMomentNM = 3.5;
    setup.elements[4].edit<Pair>().pitchUrad = {40, -30};
    Optimum found;
    const double seconds = bench::bestSeconds(2, [&] { found = optimiseBeamline(setup, job); });
    const auto density = [&](const Setup& line) {
        const BeamStatistics beam = traceBeam(line, {}, job).beam;
        return beam.intensityPerRay / (beam.xM.sigma * beam.zM.sigma);
    };
    bench::report({"optimise", "limit", seconds, 5, std::max(0.0, 1 - density(found.setup) / density(ideal)),
                   std::to_string(found.evaluations) +
                       " evaluations; error: the flux density that is lacking against the ideal figures"});
}

} // namespace

int main(int argc, char** argv) {
    return bench::runBenchmarks(
        argc, argv,
        {{"trace", [] { againstShadow3("trace", "kb_pair", Precision::Automatic, 2.1e5); }},
         {"trace_double", [] { againstShadow3("trace_double", "kb_pair", Precision::Double, 2.1e5); }},
         {"trace_dcm", [] { againstShadow3("trace_dcm", "dcm_si111", Precision::Automatic, 2.5e5); }},
         {"trace_plain", againstPlainTrace},
         {"trace_threads", traceOnTwoThreads},
         {"plain_threads", plainLoopOnTwoThreads},
         {"trace_memory", traceMemory},
         {"optimise", optimiseFour},
         {"fresnel_direct", [] { fresnelDirect("fresnel_direct", false); }},
         {"fresnel_plain", [] { fresnelDirect("fresnel_plain", true); }},
         {"fresnel_fast", fresnelFast},
         {"waves", [] { benchWaves(WavePeer::Srw); }},
         {"waves_wofry", [] { benchWaves(WavePeer::Wofry); }},
         {"spectrum", benchSpectrum}});
}
