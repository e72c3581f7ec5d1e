#include "cases.h"

#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/methods/fit/reconstruct.h"
#include "compute/asteroid/methods/fit/search.h"
#include "compute/asteroid/methods/outputs/outputs.h"
#include "compute/asteroid/methods/start/start.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/moments.h"
#include "compute/core/files.h"
#include "compute/numerics/line_search.h"

#include "compute/asteroid/methods/fit/pole_scan.h"
#include "compute/device/choice.h"
#include "compute/device/cpu.h"
#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

#include <numeric>
#include <random>

namespace skybeam::asteroid {
namespace {

Problem problemOf(const std::string& name, const nlohmann::json& entry) {
    return loadFiles(casePath(name), entry["par"], entry["mod"], entry["obs"]).problem;
}

nlohmann::json fitEntry(const std::string& name, int index) {
    return testing::readJson(casePath(name) / "expected.json")["fit"][index];
}

double referenceObjective(const Problem& problem) {
    return Evaluator(problem, makeReferenceRenderer()).evaluate(problem).objective;
}

/// The adjoint derivatives along a smooth change of the first component's values, over the numerical one.
double slopeRatio(Problem problem, double stepKm) {
    const JobContext job;
    Evaluator evaluator(problem, makeRenderer({}, job));
    const Evaluation start = evaluator.evaluate(problem, Detail::Gradient);
    const auto slopes = evaluator.scenes().surfaces().valueGradient(problem.model, 0, start.vertexGradient);
    double length = 0;
    for (const double slope : slopes) length = std::hypot(length, slope);
    const auto objectiveAfter = [&](double km) {
        for (std::size_t i = 0; i < slopes.size(); ++i)
            problem.model.components[0].values[i].value += km * slopes[i] / length;
        return evaluator.evaluate(problem).objective;
    };
    const double above = objectiveAfter(stepKm);
    return length * 2 * stepKm / (above - objectiveAfter(-2 * stepKm));
}

/// The adjoint derivatives' error along random changes of the first component's values, over the size of the numerical
/// ones. Both are roots of mean squares.
double slopeError(Problem problem, double stepKm) {
    constexpr int directions = 8;
    const JobContext job;
    Evaluator evaluator(problem, makeRenderer({}, job));
    const auto slopes = evaluator.scenes().surfaces().valueGradient(
        problem.model, 0, evaluator.evaluate(problem, Detail::Gradient).vertexGradient);
    std::vector<Param>& values = problem.model.components[0].values;
    const std::vector<Param> start = values;
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
    double error = 0;
    double size = 0;
    for (int k = 0; k < directions; ++k) {
        std::vector<double> move(values.size());
        for (double& km : move) km = (random() % 2 == 0 ? stepKm : -stepKm) / std::sqrt(move.size());
        double numerical = 0;
        for (const int sign : {-1, 1}) {
            for (std::size_t i = 0; i < move.size(); ++i) values[i].value = start[i].value + sign * move[i];
            numerical += sign * evaluator.evaluate(problem).objective / 2;
        }
        error = std::hypot(error, numerical - std::inner_product(move.begin(), move.end(), slopes.begin(), 0.0));
        size = std::hypot(size, numerical);
    }
    return error / size;
}

/// Exact chords across a ball of this radius, about the place (3, -2), and a miss just beyond its limb.
Occultation chordsOfBall(double radiusKm, double jd) {
    Occultation event{jd, unit({1, 2, 0.5})};
    for (const double share : {-0.8, -0.3, 0.2, 0.6, 1.02}) {
        const double half = share < 1 ? std::sqrt(1 - share * share) : 1;
        event.chords.push_back(
            {{Vec3{3, -2} + radiusKm * Vec3{-half, share}, Vec3{3, -2} + radiusKm * Vec3{half, share}}, {}, share > 1});
    }
    return event;
}

/// An ellipsoid and four small frames of a body that turns in 4 hours.
Problem smallProblem() {
    return startProblem(findSources({samplePath("echoes")}, {}), {.periodH = 4}, {});
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT
    JobContext job_;

private slots:
    void endsNoHigherThanShape_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("index");
        const std::vector<std::pair<const char*, int>> fits{
            {"ellipsoid", 0},      {"zelinda", 0}, {"zelinda", 1}, {"harmonic_codes", 0}, {"tumbler", 0},
            {"vertex_concave", 0}, {"betulia", 0}, {"bench", 0},   {"bench", 1},          {"bench", 5}};
        for (const auto& [name, index] : fits) QTest::addRow("%s %d", name, index) << name << index;
    }
    void endsNoHigherThanShape() {
        QFETCH(QString, name);
        QFETCH(int, index);
        if (!std::filesystem::exists(casePath(name.toStdString()))) NEEDS_REFERENCE_FILES();
        const auto entry = fitEntry(name.toStdString(), index);
        const double target =
            name == "ellipsoid" ? 0.971568 : entry["final_objective"].get<double>(); // The truth's score.
        const Result result = fit(problemOf(name.toStdString(), entry), {.until = target}, {}, job_);
        QCOMPARE_LE(referenceObjective(result.problem), target);
    }

    void theSequentialFitRetracesShapes_data() {
        for (QTest::addColumn<int>("steps"); const char* name : {"ellipsoid", "zelinda", "tumbler"})
            QTest::newRow(name) << 6;
    }
    void theSequentialFitRetracesShapes() {
        QFETCH(int, steps);
        if (!std::filesystem::exists(casePath(QTest::currentDataTag()))) NEEDS_REFERENCE_FILES();
        const auto entry = fitEntry(QTest::currentDataTag(), 0);
        Problem problem = problemOf(QTest::currentDataTag(), entry);
        problem.options.sequential.maxIterations = 1;
        const Result result = fit(problem, {.method = Method::Sequential}, {}, job_);
        QVERIFY(result.outcome == Outcome::IterationLimit);
        for (int step = 0; step < steps; ++step) {
            const double expected = entry["first_steps_index_value_objective"][step][2];
            const auto nearest = std::ranges::min(
                result.history, {}, [&](const HistoryPoint& point) { return std::abs(point.objective - expected); });
            // Each line search magnifies the footprints' rounding, until the two fits part ways.
            CHECK_NEAR(nearest.objective, expected, step < 4 ? 2e-6 : 1e-4);
        }
    }

    void theSequentialFitNeedsItsSteps() {
        Problem problem = loadExample().problem;
        problem.options.sequential.classes[0].steps.clear();
        CHECK_CONTAINS(testing::refusalOf([&] { fit(problem, {.method = Method::Sequential}, {}, job_); }),
                       "length_step");
    }

    void aLineSearchFindsAFarMinimum() {
        const auto function = [](double x) { return std::cosh((x + 37) / 9); };
        CHECK_NEAR(numerics::minimiseAlongLine(function, {2, function(2)}, 0.1, 0, 1e-6).x, -37, 1e-5);
    }

    void adjointSlopesAreNumericalOnesAlongRandomDirections_data() {
        QTest::addColumn<double>("tolerance");
        QTest::addColumn<double>("stepKm");
        for (const char* name : {"echoes", "gamma"}) QTest::newRow(name) << 0.01 << 5e-4;
        QTest::newRow("spectra") << 0.05 << 0.004;
        // The slopes of sunlight leave out the moves of shadows, and its limb needs steps that span several pixels.
        for (const char* name : {"lightcurve", "images"}) QTest::newRow(name) << 0.1 << 0.016;
        QTest::newRow("blurred images") << 0.08 << 0.016;
        QTest::newRow("chords") << 1e-3 << 1e-5;
    }
    void adjointSlopesAreNumericalOnesAlongRandomDirections() {
        QFETCH(double, tolerance);
        QFETCH(double, stepKm);
        const std::string name = QTest::currentDataTag();
        Problem problem = loadExample().problem;
        Model lobe = problem.model; // The slopes leave out what one lobe hides of another.
        lobe.components = {asHarmonics(lobe.components[0], 3)};
        problem.model = lobe;
        problem.observations.sets = {DataSet(problem.observations.sets[name == "spectra"      ? 3
                                                                       : name == "lightcurve" ? 4
                                                                                              : 1])};
        std::vector<Frame>& frames = problem.observations.sets[0].frames;
        frames.resize(std::min<std::size_t>(frames.size(), 2));
        problem.options.penaltyWeights = {};
        if (name.ends_with("images")) problem = imagesOf(lobe, 2);
        if (name == "blurred images") {
            Image<float> psf(4, 3);
            std::iota(psf.begin(), psf.end(), 0.0F);
            for (Frame& frame : problem.observations.sets[0].frames)
                frame.psf = std::make_shared<const Image<float>>(psf);
        }
        simulateData(problem, lobe, 1, {});
        stretch(problem.model, {0.9, 0.93, 1.08});
        problem.options.skyPixels =
            name == "chords" ? 21 : 401; // On a coarse grid the limb moves in jumps, which no slope follows.
        problem.options.rebinning = Rebinning::Exact;
        problem.options.gamma = name == "gamma" ? 1.2 : 1;
        if (name == "chords") {
            for (Frame& frame : frames) frame.weight = 1e-12;
            problem.model.components[0].offsetKm = {};
            problem.observations.occultations = {chordsOfBall(0.45, lobe.spin.epoch.jd())};
        }
        QCOMPARE_LT(slopeError(problem, stepKm), tolerance);
    }

    void chordsGiveTheSizeThatALightcurveLacks() {
        Problem problem = loadExample().problem;
        problem.observations.sets = {DataSet(problem.observations.sets[4])};
        problem.observations.sets[0].curve.calfact.state = State::Free;
        problem.options = {.skyPixels = 31, .skyWidthKm = 2.4};
        problem.model.components = {{.values = {{1.5}, {1}, {1}}, .thetaSteps = 30}};
        simulateData(problem, problem.model, 1, {});
        problem.observations.occultations = {chordsOfBall(0.75, problem.model.spin.epoch.jd())};
        for (const Parameter& parameter : parametersOf(problem)) parameter.param->state = State::Constant;
        problem.model.components[0].values[0] = {1.2, State::Free};
        const Result result = fit(problem, {}, {}, job_);
        CHECK_NEAR(result.problem.model.components[0].values[0].value, 1.5, 0.03);
        CHECK_NEAR(norm(result.evaluation.occultations[0].centreKm - Vec3{3, -2}), 0, 0.01);
        // A ball that covers the miss is at fault there too.
        problem.model.components[0].values[0].value = 1.8;
        QCOMPARE_GT(evaluate(problem, {}, job_).evaluation.occultations[0].residuals.back(), 1);
    }

    void opticalImagesGiveBackTheirEllipsoid() {
        Model truth = loadExample().problem.model;
        truth.components = {{.values = {{1.7, State::Free}, {1.5, State::Free}, {1.2, State::Free}}, .thetaSteps = 16}};
        Problem problem = imagesOf(truth, 3);
        stretch(problem.model, {0.9, 1.1, 1.1});
        auto& frames = problem.observations.sets[0].frames;
        frames[0].offsetPx = {{{0, State::Free}, {0, State::Free}}};
        frames[1].offsetPx = frames[2].offsetPx = {{{0, State::Tied}, {0, State::Tied}}};
        const Result result = fit(problem, {}, {}, job_);
        for (int i = 0; i < 3; ++i)
            CHECK_NEAR(result.problem.model.components[0].values[i].value / truth.components[0].values[i].value, 1,
                       0.015);
        CHECK_NEAR(result.problem.observations.sets[0].frames[2].offsetPx[0].value, 1.25, 0.15);
        CHECK_NEAR(result.problem.observations.sets[0].frames[2].offsetPx[1].value, -2.5, 0.15);
    }

    void penaltySlopesAreNumericalOnes() {
        Problem problem = loadExample().problem;
        problem.observations.sets = {DataSet(problem.observations.sets[3])};
        problem.model.components = {asVertices(problem.model.components[0], 162)};
        for (int v = 0; Param& deviation : problem.model.components[0].values)
            deviation.value = 0.03 * std::sin(1.7 * v++);
        problem.model.components[0].values[5].value = 0.05; // A maximum that no other comes near.
        using enum Penalty;
        for (const Penalty penalty :
             {Nonsmooth, Concavity, ComDev, InertiaDevUni, InertiaDev, Pa3Tilt, Volume, RDev, MaxRDev}) {
            for (const double weight : {1e14, -1e14}) { // Beside which the data count for nothing.
                problem.options.penaltyWeights = {};
                problem.options.weight(penalty) = weight;
                const double ratio = slopeRatio(problem, 1e-6);
                QVERIFY2(std::abs(ratio - 1) < 1e-3,
                         (std::string(penaltyNames[static_cast<int>(penalty)]) + ": " + std::to_string(ratio)).c_str());
            }
        }
    }

    void aStoppedFitKeepsItsBestModel() {
        std::stop_source stop;
        JobContext job(stop.get_token());
        double shown = 0;
        const Problem problem = loadExample().problem;
        const Result result = fit(problem, {}, {}, job, [&](const Result& snapshot) {
            shown = snapshot.evaluation.objective;
            stop.request_stop();
        });
        QVERIFY(result.outcome == Outcome::Stopped);
        QCOMPARE_LT(shown, referenceObjective(problem));
        CHECK_NEAR(referenceObjective(result.problem), shown, 1e-7 * shown);
    }

    void aKilledFitResumes() {
        struct Killed : std::exception {};
        const testing::Scratch folder;
        const Problem problem = loadExample().problem;
        double reached = 0;
        const Publish<Result> kill = [&](const Result& snapshot) {
            reached = snapshot.evaluation.objective;
            throw Killed();
        };
        const Checkpoints checkpoints{folder.path()};
        QVERIFY_THROWS_EXCEPTION(Killed, fit(problem, {.checkpoints = checkpoints}, {}, job_, kill));
        const Result resumed = fit(problem, {.until = reached, .checkpoints = checkpoints}, {}, job_);
        QCOMPARE(resumed.evaluation.objective, reached);
        QCOMPARE(resumed.evaluations, 2);
        QVERIFY(!std::filesystem::is_empty(folder.path())); // It has not converged.
    }

    void aStoppedFitKeepsItsCheckpointUntilItConverges() {
        const testing::Scratch folder;
        const Problem problem = smallProblem();
        const FitParams params{.checkpoints = {folder.path()}};
        std::stop_source stop;
        JobContext stopping(stop.get_token());
        const Result stopped = fit(problem, params, {}, stopping, [&](const Result&) { stop.request_stop(); });
        QVERIFY(stopped.outcome == Outcome::Stopped);
        QCOMPARE_LT(stopped.evaluation.objective, stopped.history.front().objective);
        // Even a run that is stopped at once has that model.
        QCOMPARE(fit(problem, params, {}, stopping).evaluation.objective, stopped.evaluation.objective);

        const testing::Scratch out;
        writeAll(modelFiles(stopped.problem, "a", false, stopped.outcome), out.path());
        CHECK_CONTAINS(readText(out / "a.mod"), "{UNFINISHED: the fit was stopped");
        QCOMPARE(parseMod(readText(out / "a.mod"), {}).components[0].values,
                 stopped.problem.model.components[0].values);
        QVERIFY(fit(problem, params, {}, job_).outcome == Outcome::Converged);
        QVERIFY(std::filesystem::is_empty(folder.path()));
    }

    void aSequentialFitResumesAtItsParameter() {
        const testing::Scratch folder;
        Problem problem = smallProblem();
        problem.options.sequential.maxIterations = 1;
        const Result whole = fit(problem, {.method = Method::Sequential}, {}, job_);
        const FitParams params{.method = Method::Sequential, .checkpoints = {folder.path()}};
        std::stop_source stop;
        JobContext stopping(stop.get_token(),
                            {.progress = [&](double done) { return done > 0.5 && stop.request_stop(); }});
        QVERIFY(fit(problem, params, {}, stopping).outcome == Outcome::Stopped);
        const Result resumed = fit(problem, params, {}, job_);
        QVERIFY(resumed.outcome == Outcome::IterationLimit);
        CHECK_NEAR(resumed.evaluation.objective, whole.evaluation.objective, 1e-6);
        QCOMPARE_LT(resumed.evaluations, 0.7 * static_cast<double>(whole.evaluations));
    }

    void aReconstructionResumesAndKeepsItsPeriod() {
        const testing::Scratch folder;
        Problem problem = smallProblem();
        problem.model.spin.degPerDay[2].state = State::Free;
        const ScanParams scan{.poles = 2};
        const Checkpoints checkpoints{folder.path()};
        std::stop_source stop;
        JobContext stopping(stop.get_token(),
                            {.progress = [&](double done) { return done > 0.6 && stop.request_stop(); }});
        const Result stopped = reconstruct(problem, {}, stopping, {}, scan, checkpoints);
        QVERIFY(stopped.outcome == Outcome::Stopped);
        ListeningJob listening;
        const Result resumed = reconstruct(problem, {}, listening.job, {}, scan, checkpoints);
        CHECK_CONTAINS(listening.warnings, "goes on from its checkpoint");
        QVERIFY(resumed.outcome == Outcome::Converged && std::filesystem::is_empty(folder.path()));
        QCOMPARE_LT(resumed.evaluations, stopped.evaluations);
        QCOMPARE(resumed.problem.model.spin.periodH(), 4.0);
    }

    void anEvaluationIsOneUploadAndOneGraph() {
        Problem problem = loadExample().problem;
        problem.options.skyPixels = 21;
        Evaluator evaluator(problem, makeRenderer(testing::harnessDevice(), job_));
        evaluator.evaluate(problem);
        problem.model.spin.anglesDeg[2].value += 5;
        harness::counts() = {};
        CHECK_NEAR(evaluator.evaluate(problem).objective / referenceObjective(problem), 1, 1e-6);
        const harness::Counts& counts = harness::counts();
        QCOMPARE((std::vector{counts.uploads, counts.graphs, counts.waits, counts.graphsBuilt}),
                 (std::vector<std::int64_t>{1, 1, 1, 0}));
    }

    void aLongFitMovesToTheGpuUnderAuto() {
        const ThreadLimit limit(1);
        const Problem problem = loadExample().problem;
        DeviceChooser().runWithFallBack(DevicePreference::Auto, {}, job_, [&](const DeviceChoice& offered) {
            std::unique_ptr<Renderer> owned = makeRenderer(offered.device, job_);
            Renderer& renderer = *owned;
            Evaluator evaluator(problem, std::move(owned));
            const Evaluation first = evaluator.evaluate(problem);
            QVERIFY(!choiceSoFar(offered).device.isCuda());
            for (int evaluation = 0; evaluation < 2000; ++evaluation) renderer.expect(*first.scene, false, true);
            harness::counts() = {};
            CHECK_NEAR(evaluator.evaluate(problem).objective / first.objective, 1, 1e-6);
            QCOMPARE(harness::counts().graphs, 1);
        });
    }

    void polesShareTheirGraphs() {
        Problem problem = loadExample().problem;
        problem.observations.sets = {DataSet(problem.observations.sets[0])};
        problem.observations.sets[0].frames.resize(2);
        const SpinScan onCpu = scanSpins(problem, {.poles = 7}, {}, job_);
        harness::counts() = {};
        const SpinScan onGpu = scanSpins(problem, {.poles = 7}, testing::harnessDevice(), job_);
        for (std::size_t i = 0; i < onCpu.poles.size(); ++i)
            CHECK_NEAR(onGpu.poles.at(i).objective / onCpu.poles[i].objective, 1, 0.02);
        // The 13 trials have 66 iterations between them at most, and the two stages 12, each of up to 10 renderings.
        QCOMPARE_LE(harness::counts().graphs, 130);
    }

    void theDefaultFitRunsOnCuda() {
        Problem problem = loadExample().problem;
        problem.observations.sets = {DataSet(problem.observations.sets[3])};
        problem.options.skyPixels = 61;
        const double target = referenceObjective(problem) / 2;
        QCOMPARE_LE(referenceObjective(fit(problem, {.until = target}, testing::harnessDevice(), job_).problem),
                    target);
    }
};

} // namespace skybeam::asteroid

SKYBEAM_TEST_MAIN(skybeam::asteroid::FitTest)
#include "fit_test.moc"
