#include "compute/asteroid/methods/lightcurves/inversion.h"
#include "compute/asteroid/methods/setup.h"
#include "compute/asteroid/methods/start/start.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/methods/tools/simulate.h"
#include "compute/asteroid/model/spin.h"
#include "compute/core/numbers.h"
#include "compute/core/resources.h"
#include "compute/device/cpu.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/reference_files.h"

#include <cstdio>
#include <cstdlib>
#include <sstream>

namespace skybeam::asteroid {
namespace {

constexpr const char* recordedShape = "SHAPE, recorded on an idle Zen 3 core";
/// The mean of 138 evaluations of vertex1024_151, and that times the 9379 of its first iteration.
constexpr double shapeEvaluationS = 0.0237;
constexpr double shapeIterationS = 9379 * shapeEvaluationS;

Problem load(const std::string& folder, const std::string& par, const std::string& mod) {
    const auto path = testing::referencePath("asteroid/cases") / folder;
    Settings settings;
    settings.add("input.par", (path / par).string());
    settings.add("input.mod", (path / mod).string());
    settings.add("input.obs", (path / "case.obs").string());
    JobContext job;
    return loadSetup(settings, job).problem;
}

struct Timing {
    double seconds = 0;
    double objective = 0;
};

Timing timeEvaluation(const Problem& problem, std::unique_ptr<Renderer> renderer, int runs) {
    Evaluator evaluator(problem, std::move(renderer));
    Timing timing;
    timing.seconds = bench::bestSeconds(runs, [&] { timing.objective = evaluator.evaluate(problem).objective; });
    return timing;
}

/// Without SHAPE's time, the peer is the plain reference.
void benchEvaluation(const std::string& name, const Problem& problem, double shapeObjective,
                     std::optional<double> shapeSeconds, const std::string& work) {
    const ThreadLimit limit(bench::threads(1));
    const JobContext job;
    const Timing tuned = timeEvaluation(problem, makeRenderer(bench::device(), job), 200);
    const Timing plain = timeEvaluation(problem, makeReferenceRenderer(), 5);
    bench::report({name, shapeSeconds ? recordedShape : "plain reference", tuned.seconds,
                   shapeSeconds.value_or(plain.seconds), std::abs(tuned.objective / shapeObjective - 1),
                   work + ", one thread; plain reference " + formatNumber(plain.seconds, 3) +
                       " s; error against SHAPE's objective"});
}

void benchFit(const std::string& name, const Problem& problem, double target, const char* peer, double peerSeconds,
              int runs, const std::string& work) {
    const ThreadLimit limit(bench::threads(1));
    JobContext job;
    Result result;
    const double seconds =
        bench::bestSeconds(runs, [&] { result = fit(problem, {.until = target}, bench::device(), job); });
    const Timing plain = timeEvaluation(result.problem, makeReferenceRenderer(), 1);
    require(plain.objective <= target, "the fit reaches its target");
    bench::report({name, peer, seconds, peerSeconds, std::abs(result.evaluation.objective / plain.objective - 1),
                   work + " to objective " + formatNumber(target) + " in " + std::to_string(result.evaluations) +
                       " evaluations, one thread; the plain reference takes " + formatNumber(plain.seconds, 3) +
                       " s for one; error against its objective"});
}

/// SHAPE's time is that of its whole process, so ours holds the start, the reading and the writing too. The target is
/// the objective that SHAPE reaches in its first iteration.
void benchWholeCommand() {
    namespace fs = std::filesystem;
    constexpr double target = 1.1047;
    const fs::path folder = testing::referencePath("asteroid/cases/bench");
    std::string scratch = fs::temp_directory_path() / "skybeam_bench_XXXXXX";
    require(mkdtemp(scratch.data()) != nullptr, "there is a temporary folder");
    const auto inQuotes = [](const fs::path& path) { return " \"" + path.string() + '"'; };
    fs::path out;
    int runs = 0;
    const double seconds = bench::bestSeconds(3, [&] {
        out = fs::path(scratch) / std::to_string(++runs); // In an old folder, the fit would go on from its checkpoint.
        const std::string command = inQuotes(programFolder() / "skybeam") + " asteroid fit" +
                                    inQuotes(folder / "vertex1024_151.par") + inQuotes(folder / "vertex1024.mod") +
                                    inQuotes(folder / "case.obs") + " --until " + formatNumber(target) +
                                    bench::commandLineOptions() + " --out" + inQuotes(out) + " >/dev/null 2>&1";
        // NOLINTNEXTLINE(bugprone-command-processor): the words are this file's own.
        require(std::system(command.c_str()) == 0, "this failed: " + command);
    });
    const Problem fitted = load("bench", "vertex1024_151.par", out / "fitted.mod");
    fs::remove_all(scratch);
    const JobContext job;
    const double plain = timeEvaluation(fitted, makeReferenceRenderer(), 1).objective;
    require(plain <= target, "the fit reaches its target");
    bench::report({"vertex", recordedShape, seconds, shapeIterationS,
                   std::abs(timeEvaluation(fitted, makeRenderer({}, job), 1).objective / plain - 1),
                   "the whole command on vertex1024_151, to SHAPE's objective after its first iteration, " +
                       formatNumber(target) + ", one thread; error against the plain reference's objective"});
}

/// Both loops turn the pole to and fro, and count the mean of the best times at its two places.
void benchDocument() {
    constexpr int turns = 400;
    const ThreadLimit limit(1);
    const JobContext job;
    Problem problem = load("bench", "vertex1024_151.par", "vertex1024.mod");
    double seconds = 0;
    double objective = 0;
    for (const double deg : {20, -20}) {
        problem.model.spin.anglesDeg[0].value += deg;
        const Timing timing = timeEvaluation(problem, makeRenderer({}, job), turns / 2);
        seconds += timing.seconds / 2;
        objective = timing.objective;
    }
    const std::string command = "cd \"" + testing::referencePath("asteroid/cases/bench").string() +
                                "\" && PYTHONPATH=\"" + (programFolder() / "../python").string() +
                                "\" python -B \"" DOCUMENT_SCRIPT "\" " + std::to_string(turns) +
                                " vertex1024_151.par vertex1024.mod case.obs";
    // NOLINTNEXTLINE(bugprone-command-processor): the words are this file's own.
    const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(command.c_str(), "r"), pclose);
    std::array<char, 100> line{};
    Timing python;
    require(pipe && std::fgets(line.data(), line.size(), pipe.get()) &&
                std::istringstream(line.data()) >> python.seconds >> python.objective,
            "this failed: " + command);
    bench::report({"document", "the engine alone", python.seconds, seconds, std::abs(python.objective / objective - 1),
                   "a turn of the pole and an evaluation of vertex1024_151 through a Python document, one thread; "
                   "error against the engine's objective"});
}

/// SHAPE's recorded run, by its own method: one line search for each vertex.
void benchSequential() {
    const ThreadLimit limit(bench::threads(1));
    const Problem problem = load("bench", "vertex1024_151.par", "vertex1024.mod");
    JobContext job;
    Result result;
    const double seconds =
        bench::bestSeconds(1, [&] { result = fit(problem, {.method = Method::Sequential}, bench::device(), job); });
    const double wholeSeconds = timeEvaluation(problem, makeRenderer(bench::device(), job), 50).seconds;
    bench::report({"sequential", recordedShape, seconds, shapeIterationS,
                   std::abs(result.history.back().objective / result.evaluation.objective - 1),
                   "one sequential iteration of vertex1024_151, to objective " +
                       formatNumber(result.evaluation.objective, 5) + " in " + std::to_string(result.evaluations) +
                       " evaluations, one thread; as many whole renderings take " +
                       formatNumber(wholeSeconds * static_cast<double>(result.evaluations), 3) +
                       " s; error of the updated objective against a whole rendering's"});
}

LightRuns runsIn(const std::string& file) {
    return lightRunsOf(observationsOf(findSources({testing::referencePath("asteroid") / file}, {}), {}, {}));
}

/// From convexinv's own start, at its degree, until its residual is reached.
void benchConvex() {
    constexpr double peerRms = 0.015542;
    const ThreadLimit limit(1);
    const LightRuns runs = runsIn("data/lightcurves/damit_test_lcs_rel.txt");
    ConvexModel model;
    const double seconds = bench::bestSeconds(20, [&] {
        const ConvexBasis basis(6);
        ConvexData weighed(runs);
        model = fitConvex(ConvexModel::spinning(poleToward(253, -15), twoPi * 24 / 5.761985), basis, weighed,
                          {.tolerance = 1e-2}, {});
        weighed.weighBy(convexResiduals(model, basis, weighed), basis.termCount()); // As the inversion does.
        model = fitConvex(model, basis, weighed, {.tolerance = 1e-6, .targetRms = peerRms}, {});
    });
    const ConvexData data(runs);
    const double rms = data.rms(convexResiduals(model, ConvexBasis(6), data));
    require(rms <= peerRms, "the fit reaches convexinv's residual, but ends at " + formatNumber(rms, 5));
    bench::report({"convex", "convexinv, recorded on an idle Zen 3 core", seconds, 2.4,
                   angleBetweenRad(model.frame.z, poleToward(253.2, -16.2)),
                   "Ariadne from one start to the rms 0.015542, degree 6, one thread; error of the pole against "
                   "convexinv's, in radians"});
}

/// The peer's time is that of 4 trial periods, scaled to the 71,354 of the range.
void benchPeriodSearch() {
    const ThreadLimit limit(1);
    const LightRuns runs = runsIn("inversion/sparse/sim.txt");
    Inversion inversion;
    const double seconds = bench::bestSeconds(3, [&] { inversion = invertLightcurves(runs, {2, 24}, {}); });
    const Spin& spin = inversion.solutions.front().spin;
    require(std::abs(spin.periodH() - 6.283917) < 5e-5 &&
                angleBetweenRad(poleOf(spin), poleToward(205, -48)) < 12 * radPerDeg,
            "the search finds the true spin");
    bench::report(
        {"period_search", "period_scan, recorded on an idle Zen 3 core and scaled", seconds, 5.46 / 4 * 71354,
         std::abs(spin.periodH() / 6.283917 - 1),
         "300 survey points from 2 to 24 h, with shapes and errors, one thread; error against the true period"});
}

/// Loads and fits, with snapshots as for the window.
void benchMemory(const std::string& name, const std::function<Problem()>& make, double target,
                 const std::string& work) {
    bench::forgetPeakMemory();
    JobContext job;
    Result shown;
    const Result result =
        fit(make(), {.until = target}, bench::device(), job, [&](Result snapshot) { shown = std::move(snapshot); });
    require(result.evaluation.objective <= target, "the fit reaches its target");
    bench::reportPeakMemory(name, 2, {},
                            work + ", fitted from objective " + formatNumber(result.history.front().objective, 5) +
                                " to " + formatNumber(target) + " on all threads");
}

Problem largestModel() {
    Problem problem = load("bench", "vertex8192_651.par", "vertex8192.mod");
    problem.model.components = {asVertices(problem.model.components[0], 25000)};
    problem.options.skyPixels = 801;
    return problem;
}

Problem mostFrames() {
    constexpr int frames = 330;
    Problem problem = load("bench", "vertex4096_201.par", "vertex4096.mod");
    for (DataSet& set : problem.observations.sets) {
        const Frame first = set.frames.front();
        const double lastJd = set.frames.back().date.jd();
        set.frames.assign(frames / problem.observations.sets.size(), first);
        for (int f = 0; f < std::ssize(set.frames); ++f)
            set.frames[f].date = Date::fromJd(std::lerp(first.date.jd(), lastJd, 1.0 * f / std::ssize(set.frames)));
    }
    require(imagePlaces(problem.observations).size() == frames, "the sets share the frames evenly");
    simulateData(problem, load("bench", "truth_601.par", "truth.mod").model, 1, {});
    return problem;
}

const std::vector<bench::Benchmark> benchmarks{
    {"zelinda",
     [] {
         benchEvaluation("zelinda", load("zelinda", "fit.par", "start.mod"), 2.7218223668484174, {},
                         "one evaluation of Zelinda's start.mod");
     }},
    {"zelinda_fit",
     [] {
         benchFit("zelinda_fit", load("zelinda", "fit.par", "start.mod"), 2.5254, recordedShape, 3.5, 3,
                  "Zelinda's ellipsoid");
     }},
    {"evaluate",
     [] {
         benchEvaluation("evaluate", load("bench", "vertex1024_151.par", "vertex1024.mod"), 1.376116966351115,
                         shapeEvaluationS, "one evaluation of vertex1024_151");
     }},
    {"harmonic",
     [] {
         benchFit("harmonic", load("bench", "harmonic8_201.par", "harmonic8.mod"), 1.2207, recordedShape, 677 * 0.0397,
                  3, "harmonic8_201");
     }},
    {"document", benchDocument},
    {"convex", benchConvex},
    {"period_search", benchPeriodSearch},
    {"vertex", benchWholeCommand},
    {"vertex_large",
     [] {
         benchFit("vertex_large", load("bench", "vertex8192_651.par", "vertex8192.mod"), 1.10, "limit of 120 s", 120, 1,
                  "vertex8192_651, all vertices,");
     }},
    {"sequential", benchSequential},
    {"memory_vertices",
     [] { benchMemory("memory_vertices", largestModel, 1.10, "25,002 vertices at 801 x 801 against 18 frames"); }},
    {"memory_frames", [] {
         benchMemory("memory_frames", mostFrames, 1.10,
                     "4096 vertices at 201 x 201 against 330 simulated frames of 160 x 160");
     }}};

} // namespace
} // namespace skybeam::asteroid

int main(int argc, char** argv) {
    return skybeam::bench::runBenchmarks(argc, argv, skybeam::asteroid::benchmarks);
}
