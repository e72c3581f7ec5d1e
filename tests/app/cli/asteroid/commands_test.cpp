#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/project.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace skybeam::testing {
namespace fs = std::filesystem;
namespace {

using Words = std::vector<std::string>;

ProgramResult runOn(const std::string& command, const fs::path& par, const fs::path& mod, const fs::path& obs,
                    const Words& more = {}, int interruptAfterMs = 0) {
    Words words{"asteroid", command, par, mod, obs, "--json"};
    words.insert(words.end(), more.begin(), more.end());
    return runSkybeam(words, interruptAfterMs);
}

fs::path zelinda(const char* name) {
    return referencePath("asteroid/cases/zelinda") / name;
}
fs::path example(const char* name) {
    return examplePath("asteroid").parent_path() / "asteroid" / name;
}

ProgramResult runOnExample(const std::string& command, Words more, int interruptAfterMs = 0) {
    more.insert(more.end(), {"--truth", example("truth.mod")});
    return runOn(command, example("fit.par"), example("start.mod"), example("flyby.obs"), more, interruptAfterMs);
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT
private slots:
    void evaluateScoresZelinda() {
        NEEDS_REFERENCE_FILES();
        const Scratch out;
        const auto report =
            runOn("evaluate", zelinda("write.par"), zelinda("start.mod"), zelinda("case.obs"), {"--out", out.path()})
                .json();
        CHECK_NEAR(report["objective"], 2.721822, 1e-6);
        CHECK_NEAR(report["dof"], 143440, 0);
        CHECK_NEAR(report["sets"][0]["chi2"].get<double>() + report["sets"][1]["chi2"].get<double>(), report["chi2"],
                   1e-6);
        double squares = 0;
        for (const char* name : {"res_00_00.fits", "res_00_01.fits", "res_00_02.fits", "res_00_03.fits"})
            for (const double sigmas : FitsReader(out / name).image()) squares += sigmas * sigmas;
        CHECK_NEAR(squares, report["sets"][0]["chi2"], 1e-3 * squares);
    }

    void fitBeatsShapeAndItsFilesScoreTheSame() {
        NEEDS_REFERENCE_FILES();
        const Scratch out;
        const auto report =
            runOn("fit", zelinda("fit.par"), zelinda("start.mod"), zelinda("case.obs"), {"--out", out.path()}).json();
        QCOMPARE_LE(report["objective"].get<double>(), 2.5254);
        const auto again = runOn("evaluate", zelinda("fit.par"), out / "fitted.mod", out / "fitted.obs").json();
        CHECK_NEAR(again["objective"], report["objective"], 1e-8);

        const std::string before = readBytes(out / "fitted.mod");
        const auto refused =
            runOn("fit", zelinda("fit.par"), out / "fitted.mod", zelinda("case.obs"), {"--out", out.path()});
        QCOMPARE(refused.status, 2);
        CHECK_CONTAINS(refused.err, "never overwritten");
        QCOMPARE(readBytes(out / "fitted.mod"), before);
    }

    void untilEndsEitherMethod() {
        NEEDS_REFERENCE_FILES();
        for (const char* method : {"auto", "sequential"}) {
            const Scratch out;
            const auto report = runOn("fit", zelinda("fit.par"), zelinda("start.mod"), zelinda("case.obs"),
                                      {"--out", out.path(), "--method", method, "--until", "2.7"})
                                    .json();
            QCOMPARE(report["outcome"].get<std::string>(), "reached_target");
            QCOMPARE_LE(report["objective"].get<double>(), 2.7);
        }
    }

    void anInterruptedFitWritesItsBestModel() {
        const Scratch out;
        const auto result =
            runOnExample("fit", {"--out", out.path(), "--method", "sequential", "--threads", "1"}, 1500);
        QCOMPARE(result.status, 130);
        QCOMPARE(result.json()["outcome"].get<std::string>(), "stopped");
        CHECK_NEAR(runOn("evaluate", example("fit.par"), out / "fitted.mod", out / "fitted.obs").json()["objective"],
                   result.json()["objective"], 1e-8);
    }

    void simulatedDataHaveUnitNoise() {
        const Scratch out;
        QCOMPARE(runOnExample("save", {"--out", out.path(), "--seed", "5"}).status, 0);
        const auto report =
            runOn("evaluate", example("fit.par"), example("truth.mod"), out / "model.obs", {"--pos-pixels", "541"})
                .json();
        CHECK_NEAR(report["reduced_chi2"], 1, 4 * std::sqrt(2 / report["dof"].get<double>()));
        CHECK_NEAR(runSkybeam({"run", examplePath("asteroid"), "--json"}).json()["dof"], 18 * 104 * 104 + 3 * 90 + 80,
                   0);
    }

    void aConvertedMeshComesBack() {
        const Scratch out;
        const auto written =
            runOnExample("mesh", {"--description", "vertex", "--vertices", "640", "--out", out / "a.obj"}).json();
        CHECK_NEAR(written["facets"], 2 * 1280, 0);
        CHECK_NEAR(runOnExample("evaluate", {"--mesh", out / "a.obj"}).json()["extents_km"][0],
                   written["extents_km"][0], 1e-7);
        for (const auto& [name, part] : {std::pair{"a.stl", "endfacet\nendsolid"}, {"a.ply", "element face 2560\n"}}) {
            QCOMPARE(runOnExample("mesh", {"--mesh", out / "a.obj", "--out", out / name}).status, 0);
            CHECK_CONTAINS(readText(out / name), part);
        }
    }

    void reconstructionWritesFilesThatScoreTheSame() {
        const Scratch out;
        const fs::path folder = referencePath("asteroid/cases/ellipsoid");
        const auto report =
            runOn("reconstruct", folder / "fit.par", folder / "start.mod", folder / "case.obs", {"--out", out.path()})
                .json();
        const auto truth = runOn("evaluate", folder / "fit.par", folder / "truth.mod", folder / "case.obs").json();
        CHECK_NEAR(report["volume_km3"], truth["volume_km3"], 0.02 * truth["volume_km3"].get<double>());
        CHECK_NEAR(report["extents_km"][0], truth["extents_km"][0], 0.05 * truth["extents_km"][0].get<double>());
        QCOMPARE_LE(report["reduced_chi2"].get<double>(), 1.0);
        CHECK_NEAR(runOn("evaluate", out / "fitted.par", out / "fitted.mod", out / "fitted.obs").json()["objective"],
                   report["objective"], 1e-8);
        QVERIFY(fs::exists(out / "shape.obj"));
        for (const char* key : {"pole_lambda_deg", "pole_beta_deg"}) CHECK_NEAR(report[key], truth[key], 3);
    }

    void theScanRanksTheTruePoleFirst() {
        const fs::path folder = referencePath("asteroid/cases/bench");
        const auto scan = runOn("poles", folder / "ellipsoid_151.par", folder / "ellipsoid.mod", folder / "case.obs",
                                {"--pole-beta-deg", "-40"});
        const auto best = scan.json()["poles"][0];
        CHECK_NEAR(best["pole_lambda_deg"], 40, 5); // Those of truth.mod.
        CHECK_NEAR(best["pole_beta_deg"], 35, 5);
    }

    void actionsRunOrAreRefusedByName() {
        const Scratch out;
        const auto run = [&](const std::string& action) {
            const fs::path par =
                out.write("a.par", "PARAMETERS action " + action + " pos_pixels 9 pos_width 3 PENALTIES 0");
            return runSkybeam({"asteroid", "action", par, example("start.mod"), "--out", out / action, "--json"});
        };
        const double volumeKm3 = run("moments").json()["volume_km3"];
        for (const char* action : {"wavefront", "facets", "refshape", "mirror", "view"})
            CHECK_NEAR(run(action).json()["volume_km3"], volumeKm3, 1e-3);
        QCOMPARE_GT(run("convexhull").json()["volume_km3"].get<double>(), 1.05 * volumeKm3);
        QVERIFY(fs::exists(out / "wavefront/start.mod.wf"));
        QVERIFY(readBytes(out / "view/view_000_+90.pgm").starts_with("P5\n9 9\n255\n"));
        QVERIFY(fs::exists(out / "moments/pa_short_neg.pgm"));
        CHECK_CONTAINS(readText(out / "mirror/model.mod"), "beta=-55.000000");
        CHECK_CONTAINS(run("orbit").err, "needs an obs file");
        CHECK_CONTAINS(run("covar").err, "needs an obs file");
    }

    void startWritesFilesThatScoreTheSame() {
        NEEDS_REFERENCE_FILES();
        const Scratch out;
        const auto started =
            runSkybeam({"asteroid", "start", referencePath("asteroid/data/lightcurves/damit_test_lcs_abs.txt"),
                        "--period-h", "5.76198", "--absolute", "--out", out.path(), "--json"});
        QCOMPARE(started.json()["sets"].size(), 37U);
        CHECK_NEAR(runOn("evaluate", out / "start.par", out / "start.mod", out / "start.obs").json()["objective"],
                   started.json()["objective"], 1e-8);
    }

    void weightsMasksAndSubdivisionAreSaved() {
        const Scratch out;
        const auto report =
            runOnExample("subdivide", {"--weights", "1=0 2=0 3=0 4=0", "--masks", "0=11:90,1:100", "--out", out.path()})
                .json();
        CHECK_NEAR(report["dof"], 6 * 80 * 100, 0);
        CHECK_NEAR(report["facets"], 4 * 3752, 0);
        CHECK_NEAR(runOn("evaluate", out / "model.par", out / "model.mod", out / "model.obs").json()["objective"],
                   report["objective"], 1e-8);
    }

    void badFilesGiveStatusTwo() {
        const Scratch scratch;
        const std::array good{example("fit.par"), example("start.mod"), example("flyby.obs")};
        for (std::size_t k = 0; k < good.size(); ++k) {
            const std::string text = readText(good[k]);
            for (const fs::path& bad :
                 {scratch / "missing", scratch.write("empty", ""),
                  scratch.write("cut", text.substr(0, text.size() / 2)), good[(k + 1) % 3], examplePath("asteroid")}) {
                auto files = good;
                files[k] = bad;
                const auto result = runOn("evaluate", files[0], files[1], files[2], {"--truth", example("truth.mod")});
                QCOMPARE(result.status, 2);
                CHECK_CONTAINS(result.err, bad.filename().string());
            }
        }
    }
};

} // namespace skybeam::testing

SKYBEAM_TEST_MAIN(skybeam::testing::CommandsTest)
#include "commands_test.moc"
