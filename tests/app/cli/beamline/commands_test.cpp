#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/project.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

#include <cstring>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

fs::path casePath(const std::string& name) {
    return referencePath("beamline/cases") / name;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT
private slots:
    void traceReportsTheBeamInTheSystemsUnit() {
        const auto expected = readJson(casePath("kb_pair/expected.json"))["large_run"]["final"];
        for (const char* system : {"kb_pair", "kb_pair/start.02", "kb_pair/systemfile.dat"}) {
            const auto report = runSkybeam({"beamline", "trace", casePath(system), "--rays", "5e5", "--json"}).json();
            QCOMPARE(report["rays"].get<int>(), 500'000);
            for (const char* key : {"good_fraction", "intensity_per_ray", "s_fraction"})
                CHECK_NEAR(report[key].get<double>(), expected[key].get<double>(), 0.005);
            for (const char* axis : {"x", "z"})
                CHECK_NEAR(report["sigma"][axis].get<double>() / expected["columns"][axis]["sigma"].get<double>(), 1,
                           0.02);
        }
    }

    void tracedFilesDiffractToShadowsImage() {
        const Scratch scratch;
        const auto traced =
            runSkybeam({"beamline", "trace", casePath("fresnel"), "--beam", casePath("fresnel/begin.dat"),
                        "--shadow3-compatible", "--out", scratch / "out", "--json"})
                .json();
        CHECK_NEAR(traced["good_fraction"].get<double>(), 0.838, 1e-12);
        QCOMPARE(fs::file_size(scratch / "out/begin.dat"), fs::file_size(casePath("fresnel/begin.dat")));
        const std::string edf = readBytes(casePath("fresnel/ffresnel2d.edf"));
        Image<double> expected(64, 48);
        std::memcpy(expected.data(), &edf[edf.size() - 8 * expected.size()], 8 * expected.size());
        for (const std::string method : {"direct", "fast"}) {
            const auto report = runSkybeam({"beamline", "diffract", scratch / "out/star.01", "--distance", "500", "--x",
                                            "-0.006", "0.006", "64", "--z", "-0.0045", "0.0045", "48", "--method",
                                            method, "--out", scratch / "f.fits", "--json"})
                                    .json();
            QCOMPARE(report["method"].get<std::string>(), method);
            const FitsReader fits(scratch / "f.fits");
            const Image<double> image = fits.image();
            QCOMPARE(image.width(), 64);
            CHECK_NEAR(*fits.number("CDELT1"), 0.012 / 64, 1e-15);
            const double peak = std::ranges::max(expected);
            for (std::size_t i = 0; i < expected.size(); ++i)
                CHECK_NEAR(image.data()[i], expected.data()[i], 1e-4 * peak);
        }
    }

    void lengthsMayBeInAnotherUnit() {
        const Scratch scratch;
        const auto peakIn = [&](const std::string& unit, const std::string& distance, const std::string& half) {
            runSkybeam({"beamline", "trace", examplePath("beamline-pinhole"), "--grid-vx", "31", "--grid-vz", "31",
                        "--unit", unit, "--out", scratch / unit});
            return runSkybeam({"beamline", "diffract", scratch / unit / "star.01", "--unit", unit, "--distance",
                               distance, "--x", "-" + half, half, "8", "--z", "-" + half, half, "8", "--out",
                               scratch / "f.edf", "--json"})
                .json()["peak"]
                .get<double>();
        };
        CHECK_NEAR(peakIn("m", "10", "1e-4") / peakIn("mm", "10000", "0.1"), 1, 1e-3);
        QCOMPARE(fs::file_size(scratch / "f.edf"), 512U + 8 * 64);
    }

    void examplesRunUnderEveryCommand() {
        const Scratch scratch;
        const auto moved = runSkybeam({"run", "--example", "beamline", "--set", "element3.pitch_urad=5", "--set",
                                       "source.rays=1e5", "--json"})
                               .json();
        CHECK_NEAR(moved["mean"]["z"].get<double>(), -2 * 5e-6 * 40, 1e-5);
        QCOMPARE(runSkybeam({"run", "--example", "beamline-pinhole", "--json"}).json()["method"].get<std::string>(),
                 "fast");
        const auto scan =
            runSkybeam({"beamline", "scan", examplePath("beamline"), "--parameter", "element1.opening_width_um",
                        "--from", "0", "--to", "400", "--points", "3", "--out", scratch / "s.csv", "--json"})
                .json();
        QCOMPARE(scan["points"][0]["good_fraction"].get<double>(), 0.0);
        QVERIFY(scan["points"][2]["good_fraction"] > scan["points"][1]["good_fraction"]);
        QCOMPARE(std::ranges::count(readText(scratch / "s.csv"), '\n'), 4);
        const auto survey =
            runSkybeam({"beamline", "survey", examplePath("beamline-monochromator"), "--json"}).json()["elements"];
        CHECK_NEAR(survey[2]["at_m"].get<double>(), 26, 1e-12);
        QVERIFY(survey[1]["absorbed_w"] > 0);
    }

    void plotsCausticsAndMaterialsAreWritten() {
        const Scratch scratch;
        const auto plot = runSkybeam({"beamline", "plot", examplePath("beamline"), "--rays", "5e4", "--horizontal",
                                      "energy", "--bins", "32", "--out", scratch / "b.fits", "--json"})
                              .json();
        const FitsReader fits(scratch / "b.fits");
        QCOMPARE(*fits.text("CUNIT1"), "eV");
        double sum = 0;
        for (const double value : fits.image()) sum += value;
        CHECK_NEAR(sum / 5e4 / plot["intensity_per_ray"].get<double>(), 1, 0.005);

        const auto caustic = runSkybeam({"beamline", "caustic", examplePath("beamline"), "--rays", "5e4", "--offset-mm",
                                         "-20", "--out", scratch / "c.csv", "--json"})
                                 .json();
        CHECK_NEAR(caustic["focus_offset"]["both"].get<double>(), 2, 0.01);
        QVERIFY(readText(scratch / "c.csv").starts_with("distance_mm,"));

        runSkybeam({"beamline", "material", "--formula", "Rh", "--from-ev", "9000", "--to-ev", "11000", "--out",
                    scratch / "rh.dat"});
        runSkybeam({"beamline", "material", "--reflection", "Si 111", "--from-ev", "9000", "--to-ev", "11000", "--out",
                    scratch / "si.dat"});
        const std::vector<std::string> named{"beamline", "trace", examplePath("beamline-monochromator"),
                                             "--rays",   "2e4",   "--json"};
        std::vector<std::string> filed = named;
        for (const std::string& assignment :
             {std::string("element2.reflection="), std::string("element3.coating_material="),
              "element2.crystal_file=" + (scratch / "si.dat").string(),
              "element3.coating_material_file=" + (scratch / "rh.dat").string()})
            filed.insert(filed.end(), {"--set", assignment});
        CHECK_NEAR(runSkybeam(filed).json()["photons_per_s"].get<double>() /
                       runSkybeam(named).json()["photons_per_s"].get<double>(),
                   1, 1e-4);
    }

    void badFilesGiveStatusTwo() {
        const Scratch scratch;
        runSkybeam({"beamline", "trace", examplePath("beamline"), "--rays", "50", "--write-system", "--out",
                    scratch / "good"});
        const std::vector<std::pair<fs::path, std::string>> files{
            {scratch / "absent", "absent"},
            {scratch.write("empty", ""), "empty"},
            {scratch.write("star.09", readBytes(scratch / "good/star.01", 1000)), "cut short"},
            {scratch.write("notes.txt", "a,b\n1,2\n"), "not a beamline"},
            {scratch.write("old.ws", "SR"), "ShadowVUI"},
            {scratch.path(), "holds no start.00"}};
        for (const auto& [path, message] : files) {
            for (const char* command : {"trace", "diffract"}) {
                const ProgramResult result = runSkybeam({"beamline", command, path, "--out", scratch / "out"});
                QCOMPARE(result.status, 2);
                CHECK_CONTAINS(result.err, message);
                QVERIFY(!fs::exists(scratch / "out"));
            }
        }
        CHECK_CONTAINS(runSkybeam({"beamline", "trace", scratch / "good", "--beam", scratch / "good/begin.dat", "--out",
                                   scratch / "good", "--force"})
                           .err,
                       "never overwritten");
        CHECK_CONTAINS(
            runSkybeam({"beamline", "trace", scratch / "good", "--write-system", "--out", scratch / "good", "--force"})
                .err,
            "never overwritten");
    }

    void anInterruptLeavesNoFiles() {
        const Scratch scratch;
        QCOMPARE(
            runSkybeam({"beamline", "trace", examplePath("beamline"), "--rays", "2e9", "--out", scratch / "out"}, 300)
                .status,
            130);
        QVERIFY(!fs::exists(scratch / "out/begin.dat"));
    }
};

SKYBEAM_TEST_MAIN(CommandsTest)
#include "commands_test.moc"
