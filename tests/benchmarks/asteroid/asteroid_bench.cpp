#include "compute/asteroid/setup.h"
#include "compute/core/numbers.h"
#include "compute/device/cpu.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/reference_files.h"

namespace skybeam::asteroid {
namespace {

constexpr const char* recordedShape = "SHAPE, recorded on a Zen 3 core";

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
    const ThreadLimit oneThread(1);
    const JobContext job;
    const Timing tuned = timeEvaluation(problem, makeRenderer({}, job), 200);
    const Timing plain = timeEvaluation(problem, makeReferenceRenderer(), 5);
    bench::report({name, shapeSeconds ? recordedShape : "plain reference", tuned.seconds,
                   shapeSeconds.value_or(plain.seconds), std::abs(tuned.objective / shapeObjective - 1),
                   work + ", one thread; plain reference " + formatNumber(plain.seconds, 3) +
                       " s; error against SHAPE's objective"});
}

void benchFit(const std::string& name, const Problem& problem, double target, const char* peer, double peerSeconds,
              int runs, const std::string& work) {
    const ThreadLimit oneThread(1);
    JobContext job;
    Result result;
    const double seconds = bench::bestSeconds(runs, [&] { result = fit(problem, {.until = target}, {}, job); });
    const Timing plain = timeEvaluation(result.problem, makeReferenceRenderer(), 1);
    require(plain.objective <= target, "the fit reaches its target");
    bench::report({name, peer, seconds, peerSeconds, std::abs(result.evaluation.objective / plain.objective - 1),
                   work + " to objective " + formatNumber(target) + " in " + std::to_string(result.evaluations) +
                       " evaluations, one thread; the plain reference takes " + formatNumber(plain.seconds, 3) +
                       " s for one; error against its objective"});
}

const std::vector<bench::Benchmark> benchmarks{
    {"zelinda",
     [] {
         benchEvaluation("zelinda", load("zelinda", "fit.par", "start.mod"), 2.7218223668484174, {},
                         "one evaluation of Zelinda's start.mod");
     }},
    {"zelinda_fit",
     [] {
         benchFit("zelinda_fit", load("zelinda", "fit.par", "start.mod"), 2.5254, recordedShape, 4.0, 3,
                  "Zelinda's ellipsoid");
     }},
    {"evaluate",
     [] {
         benchEvaluation("evaluate", load("bench", "vertex1024_151.par", "vertex1024.mod"), 1.376116966351115, 0.029,
                         "one evaluation of vertex1024_151");
     }},
    {"harmonic",
     [] {
         benchFit("harmonic", load("bench", "harmonic8_201.par", "harmonic8.mod"), 1.2207, recordedShape, 34.5, 3,
                  "harmonic8_201");
     }},
    {"vertex",
     [] {
         benchFit("vertex", load("bench", "vertex1024_151.par", "vertex1024.mod"), 1.1047, recordedShape, 276, 3,
                  "vertex1024_151");
     }},
    {"vertex_large", [] {
         benchFit("vertex_large", load("bench", "vertex8192_651.par", "vertex8192.mod"), 1.10, "limit of 120 s", 120, 1,
                  "vertex8192_651, all vertices,");
     }}};

} // namespace
} // namespace skybeam::asteroid

int main(int argc, char** argv) {
    return skybeam::bench::runBenchmarks(argc, argv, skybeam::asteroid::benchmarks);
}
