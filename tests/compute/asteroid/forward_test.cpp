#include "cases.h"

#include "compute/asteroid/formats/data_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/methods/checks.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/methods/tools/tools.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/weights.h"
#include "compute/device/cpu.h"
#include "tests/support/harness_checks.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace skybeam::asteroid {
namespace {

using nlohmann::json;

/// Lists the ways in which an evaluation differs from SHAPE's.
class Comparison {
public:
    Comparison(const std::string& name, const json& expected, const Evaluation& actual) : name_(name) {
        const double tolerance = name == "tumbler" ? 1e-5 : 1e-7;
        // SHAPE judges one facet of the overlapping lobes otherwise than an exact test does.
        const double momentTolerance = name == "two_lobes_laws" ? 1e-3 : 1e-7;
        check("chi2", actual.chi2, expected["chi2"], tolerance);
        check("dof", actual.dof, expected["dof"], 1e-12);
        check("objective", actual.objective, expected["objective"], name == "two_lobes_laws" ? 1e-4 : tolerance);
        check("volume", Moments(actual.scene->surface).volumeKm3, expected["volume_km3"], momentTolerance);
        check("flags", actual.flags.count(), expected["flags"].size(), 0);
        check("penalties", actual.penalties.size(), expected["penalties"].size(), 0);
        for (const PenaltyValue& value : actual.penalties) {
            const std::string penalty(penaltyNames[static_cast<int>(value.penalty)]);
            check(penalty, value.base, expected["penalties"][penalty]["base"], momentTolerance, 1e-14);
        }
        for (std::size_t s = 0; s < expected["sets"].size(); ++s)
            checkSet(s, expected["sets"][s], actual.sets[s], tolerance);
    }

    std::string faults;

private:
    void check(const std::string& what, double actual, double expected, double share, double absolute = 0) {
        const double tolerance = share * std::abs(expected) + absolute;
        if (!(std::abs(actual - expected) <= tolerance))
            faults += what + testing::describeDifference(actual, expected, tolerance) + '\n';
    }

    void checkSet(std::size_t s, const json& expected, const SetScore& actual, double tolerance) {
        const std::string set = "set " + std::to_string(s);
        check(set + " chi2", actual.chi2, expected["chi2"], tolerance);
        for (std::size_t i = 0; expected.contains("fit") && i < expected["fit"].size(); ++i)
            check(set + " intensity", actual.curve.modelled.at(i), expected["fit"][i], 10 * tolerance);
        for (std::size_t f = 0; expected.contains("frames") && f < expected["frames"].size(); ++f) {
            const json& frame = expected["frames"][f];
            const FrameScore& score = actual.frames[f];
            if (frame.contains("calfact")) check(set + " calfact", score.calfact, frame["calfact"], tolerance);
            if (frame.contains("overflow_count"))
                check(set + " overflow", score.sums.overflowCells, frame["overflow_count"], 1e-12);
            if (!frame.contains("model")) continue;
            const Image<float>& image = score.modelKm2;
            const Image<float> model = readRadarFrame(casePath(name_) / frame["model"].get<std::string>(),
                                                      image.width(), image.height(), true);
            double worst = 0;
            for (std::size_t i = 0; i < image.size(); ++i)
                worst = std::max<double>(worst, std::abs(image.data()[i] - model.data()[i]));
            check(set + " pixels", worst, 0, 0, 20 * tolerance * std::ranges::max(model));
        }
    }

    std::string name_;
};

Problem problemOf(const std::string& name, const json& entry) {
    return loadFiles(casePath(name), entry["par"], entry["mod"], entry["obs"]).problem;
}

std::string faultsOf(const std::string& name, const json& entry, const Problem& problem,
                     std::unique_ptr<Renderer> renderer) {
    return Comparison(name, entry, Evaluator(problem, std::move(renderer)).evaluate(problem, Detail::Images)).faults;
}

/// Counts the frames and the lightcurves' views that it is asked to draw.
class CountingRenderer : public Renderer {
public:
    CountingRenderer(const JobContext& job, std::size_t& count) : inner_(makeRenderer({}, job)), count_(count) {}
    Echoes renderEchoes(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        count_ += scene.frames.size();
        return inner_->renderEchoes(scene, keepImages, gradient);
    }
    std::vector<double> renderLightKm2(const Scene& scene) override {
        count_ += scene.opticalViews.size();
        return inner_->renderLightKm2(scene);
    }
    void addLightGradient(const Scene&, const std::vector<double>&, SurfaceGradient&) override {}

private:
    std::unique_ptr<Renderer> inner_;
    std::size_t& count_;
};

} // namespace

class ForwardTest : public QObject {
    Q_OBJECT
    JobContext job_;

private slots:
    void everyPathMatchesShape_data() {
        QTest::addColumn<bool>("isSmall");
        for (const char* name :
             {"ellipsoid", "zelinda", "harmonic_codes", "vertex_concave", "tumbler", "two_lobes_laws"})
            QTest::newRow(name) << true;
        for (const char* name : {"betulia", "bench"}) QTest::newRow(name) << false;
    }
    void everyPathMatchesShape() {
        QFETCH(bool, isSmall);
        if (!std::filesystem::exists(casePath(QTest::currentDataTag()))) NEEDS_REFERENCE_FILES();
        const std::string name = QTest::currentDataTag();
        const json entries = testing::readJson(casePath(name) / "expected.json")["forward"];
        for (const json& entry : entries) {
            const Problem problem = problemOf(name, entry);
            std::string faults;
            forEachInstructionSet([&] { faults += faultsOf(name, entry, problem, makeRenderer({}, job_)); });
            QVERIFY2(faults.empty(), (entry["mod"].dump() + faults).c_str());
        }
        const Problem first = problemOf(name, entries[0]);
        QCOMPARE(faultsOf(name, entries[0], first, makeReferenceRenderer()), "");
        if (isSmall) QCOMPARE(faultsOf(name, entries[0], first, makeRenderer(testing::harnessDevice(), job_)), "");
    }

    void imagesAndFlagsMatchShape_data() {
        QTest::addColumn<double>("objective"); // From SHAPE 2.10.
        QTest::addColumn<int>("flags");
        const auto row = [](const char* name, double objective, int flags) {
            QTest::newRow(name) << objective << flags;
        };
        row("north_angle", 28.674646, 0);
        row("north_angle_c", 27.405664, 0);
        row("cubicconv", 22.564454, 0);
        row("image_rebin", 176.598416, 0);
        row("bad_pos", 12.195290, 1);
        row("bad_pos_b", 371.643181, 1);
        row("bad_poset", 492.200776, 1);
        row("bad_poset_b", 113.653354, 1);
        row("bad_radar", 33.361593, 1);
        row("bad_diams", 49300.554743, 2);
    }
    void imagesAndFlagsMatchShape() {
        QFETCH(double, objective);
        QFETCH(int, flags);
        const std::string name = QTest::currentDataTag();
        const Problem problem =
            loadFiles(samplePath("shape"), name + ".par", name == "bad_diams" ? "flat.mod" : "lobes.mod", name + ".obs")
                .problem;
        std::array renderers{makeRenderer({}, job_), makeReferenceRenderer(),
                             makeRenderer(testing::harnessDevice(), job_)};
        for (auto& renderer : renderers) {
            const Evaluation evaluation = Evaluator(problem, std::move(renderer)).evaluate(problem);
            CHECK_NEAR(evaluation.objective, objective, 1e-6 * objective);
            QCOMPARE(evaluation.flags.count(), flags);
        }
    }

    void aMaskLeavesATurnedModelInPlace() {
        Problem problem = loadFiles(samplePath("shape"), "north_angle.par", "lobes.mod", "north_angle.obs").problem;
        const Image<float> whole = evaluate(problem, {}, job_).evaluation.sets[0].frames[0].modelKm2;
        applyMaskBoxes(problem.observations, "0=8:40,3:30");
        const Image<float> part = evaluate(problem, {}, job_).evaluation.sets[0].frames[0].modelKm2;
        QCOMPARE_GT(std::ranges::max(part), 0);
        for (int y = 0; y < part.height(); ++y)
            for (int x = 0; x < part.width(); ++x)
                CHECK_NEAR(part.at(x, y), whole.at(x + 7, y + 2), 1e-5 * std::ranges::max(whole));
    }

    void kernelsPassTheHarness() { QCOMPARE(testing::harnessFaults(deviceChecks()), ""); }

    void threadsChangeNothing() {
        const Problem problem = loadExample().problem;
        const auto evaluateOn = [&](int threads) {
            const ThreadLimit limit(threads);
            return Evaluator(problem, makeRenderer({}, job_)).evaluate(problem, Detail::Gradient);
        };
        const Evaluation one = evaluateOn(1);
        const Evaluation many = evaluateOn(4);
        QVERIFY(one.objective == many.objective && one.vertexGradient == many.vertexGradient);
    }

    void aSphereEchoesItsCrossSection() {
        // R (C + 1) cos^2C over the facing half of a sphere integrates to 2 pi r^2 R (C + 1) / (2C + 1).
        Problem problem = loadExample().problem;
        problem.model.components = {{.values = {{1.2}, {1}, {1}}, .thetaSteps = 90}};
        problem.model.radarLaws[0].values = {{0.1}, {1.5}};
        const Result result = evaluate(problem, {}, job_);
        const Image<float>& image = result.evaluation.sets[0].frames[0].modelKm2;
        const double expected = twoPi * 0.36 * 0.1 * 2.5 / 4;
        CHECK_NEAR(std::accumulate(image.begin(), image.end(), 0.0), expected, 2e-3 * expected);
    }

    void anImageShowsADiscWhereItBelongs_data() {
        QTest::addColumn<QString>("keys");
        for (const char* keys : {"", "poset_resample block", "poset_resample cubicconv image_rebin yes"})
            QTest::addRow("with '%s'", keys) << keys;
    }
    void anImageShowsADiscWhereItBelongs() {
        QFETCH(QString, keys);
        const Vec3 centreKm{0.4, 0.2, -0.1};
        Model ball = loadExample().problem.model;
        ball.components = {
            {.offsetKm = {{{centreKm.x}, {centreKm.y}, {centreKm.z}}}, .values = {{1}, {1}, {1}}, .thetaSteps = 40}};
        ball.opticalLaws = {{.kind = LawKind::Geometrical, .values = {{0.3}}}};
        Problem problem = imagesOf(ball, 1);
        problem.options =
            parsePar("PARAMETERS pos_pixels 151 pos_width 2.4 " + keys.toStdString() + " PENALTIES 0", {});
        std::vector<EphemerisPoint> behind = *problem.observations.sets[0].ephemeris;
        for (EphemerisPoint& point : behind) point = {point.date, point.raDeg + 180, -point.decDeg, 1};
        problem.observations.sets[0].sun = std::make_shared<const std::vector<EphemerisPoint>>(behind);

        const Result result = evaluate(problem, {}, job_);
        const Image<float>& image = result.evaluation.sets[0].frames[0].modelKm2;
        Vec3 sums;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x) sums += image.at(x, y) * Vec3{1.0 * x, 1.0 * y, 1};
        CHECK_NEAR(sums.z, 0.3 * pi * 0.25, 0.02 * sums.z);
        // North is 30 degrees clockwise from up, and west a quarter turn further. The offsets run along those two.
        const Vec3 onSky = (1 / (0.0019 * radPerArcsec * 0.029 * kmPerAu)) * (skyAxes(result, {}) * centreKm);
        const double middle = (image.width() - 1) / 2.0;
        const double west = onSky.x + 1.25;
        const double north = onSky.y - 2.5;
        CHECK_NEAR(sums.x / sums.z, middle + west * std::sqrt(0.75) + north / 2, 0.15);
        CHECK_NEAR(sums.y / sums.z, middle - west / 2 + north * std::sqrt(0.75), 0.15);
        CHECK_NEAR(Evaluator(problem, makeReferenceRenderer()).evaluate(problem).chi2, result.evaluation.chi2,
                   1e-9 * result.evaluation.chi2);

        QVERIFY(!result.evaluation.flags[Flag::Image].raised);
        problem.observations.sets[0].frames[0].offsetPx[0].value = middle;
        QVERIFY(evaluate(problem, {}, job_).evaluation.flags[Flag::Image].raised);
    }

    void gammaTakesRootsBeforeComparing() {
        Problem problem = loadExample().problem;
        problem.observations.sets = {DataSet(problem.observations.sets[0])};
        problem.observations.sets[0].frames.resize(1);
        problem.options.skyPixels = 61;
        const Frame& frame = problem.observations.sets[0].frames[0];
        const Image<float> model = evaluate(problem, {}, job_).evaluation.sets[0].frames[0].modelKm2;
        const auto root = [](double km2) { return km2 > 0 ? std::sqrt(km2) : km2; };
        double expected = 0;
        for (std::size_t i = 0; i < model.size(); ++i)
            expected += std::pow(
                (root(frame.pixels->sigmas.data()[i] * frame.sdevKm2) - root(model.data()[i])) / frame.sdevKm2, 2);
        problem.options.gamma = 2;
        for (const Device& device : {Device(), testing::harnessDevice()})
            CHECK_NEAR(evaluate(problem, device, job_).evaluation.chi2, expected, 1e-6 * expected);
    }

    void aHeliocurveIsSeenFromItsObserver() {
        // The observer is at 1 AU along x, and the asteroid 1 AU from it along y.
        const auto table = [](const std::string& point) {
            return " 2 2030 1 1 0 0 0 " + point + " 2030 1 2 0 0 0 " + point;
        };
        const DataSet set = parseObs("1 -1 c 0 c 0 c 0 c 0 c 0 c 0 heliocurve 0" + table("45 0 1.4142135623731") +
                                         table("0 0 1") + " -1 1 1 center 3 none f 1 1",
                                     {}, job_)
                                .sets[0];
        QVERIFY(set.isLightcurve());
        CHECK_NEAR(set.ephemeris->back().raDeg, 90, 1e-9);
        CHECK_NEAR(set.ephemeris->back().distanceAu, 1, 1e-9);
        CHECK_NEAR(set.sun->back().raDeg, 180, 1e-9);
    }

    void patchesScoreAsWholeRenderingsDo_data() {
        QTest::addColumn<bool>("smoothsNormals");
        QTest::newRow("vertex_concave") << true;  // With shadows.
        QTest::newRow("harmonic_codes") << true;  // With masks, smearing and overflow.
        QTest::newRow("two_lobes_laws") << false; // With every law.
    }
    void patchesScoreAsWholeRenderingsDo() {
        QFETCH(bool, smoothsNormals);
        Problem problem = loadFiles(casePath(QTest::currentDataTag()), "write.par", "truth.mod", "case.obs").problem;
        problem.options.smoothNormals = smoothsNormals;
        std::ranges::find(tools(), "facets", &Tool::action)->apply(problem, job_);
        std::size_t drawnWhole = 0;
        std::size_t drawnBesidePatches = 0;
        Evaluator patches(problem, makePatchRenderer(std::make_unique<CountingRenderer>(job_, drawnBesidePatches)));
        std::vector<Param>& values = problem.model.components[0].values;
        for (int step = 0; step < 24; ++step) {
            values[step / 2 * 7919 % values.size()].value += 2.5 * problem.options.skyPixelKm() * std::sin(1.0 + step);
            const Evaluation expected =
                Evaluator(problem, std::make_unique<CountingRenderer>(job_, drawnWhole)).evaluate(problem);
            const Evaluation actual = patches.evaluate(problem);
            // The kept frames start out in single precision.
            for (std::size_t s = 0; s < expected.sets.size(); ++s)
                CHECK_NEAR(actual.sets[s].chi2, expected.sets[s].chi2, 1e-6 * expected.sets[s].chi2);
            CHECK_NEAR(actual.objective, expected.objective, 1e-7 * expected.objective);
        }
        QCOMPARE_LT(drawnBesidePatches, drawnWhole / 2);
    }

    void illegalModelsRaiseFlags() {
        const Problem example = loadExample().problem;
        Problem problem = example;
        problem.options.limits["rad_C_max"] = problem.model.radarLaws[0].values[1].value - 0.25;
        const double legal = evaluate(example, {}, job_).evaluation.objective;
        CHECK_NEAR(evaluate(problem, {}, job_).evaluation.objective, legal * 2 * 1.25, 1e-12);

        const auto raises = [&](Flag flag, const std::function<void(Problem&)>& spoil) {
            Problem spoilt = example;
            spoil(spoilt);
            const Evaluation evaluation = evaluate(spoilt, {}, job_).evaluation;
            return evaluation.flags[flag].raised && evaluation.objective > legal;
        };
        QVERIFY(raises(Flag::Pos, [](Problem& p) { p.options.skyWidthKm /= 3; }));
        QVERIFY(raises(Flag::Diameters, [](Problem& p) { p.model.components[0].scale[0].value = -1; }));
        QVERIFY(raises(Flag::DopplerScale, [](Problem& p) { p.observations.sets[0].radar.dopplerScale.value = -1; }));
        QVERIFY(raises(Flag::Radar, [](Problem& p) { p.model.spin.degPerDay[2].value *= 1000; }));
    }
};

} // namespace skybeam::asteroid

SKYBEAM_TEST_MAIN(skybeam::asteroid::ForwardTest)
#include "forward_test.moc"
