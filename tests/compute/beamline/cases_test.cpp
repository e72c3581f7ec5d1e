// Against the runs of SHADOW3 in the reference files.
#include "support.h"

#include "compute/beamline/formats/ray_file.h"
#include "compute/beamline/kernels/field_sum.h"
#include "compute/beamline/methods/checks.h"
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/export/ray_output.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/device/cpu.h"
#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"

#include <nlohmann/json.hpp>

#include <cstring>

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;
using Json = nlohmann::json;

namespace {

/// The columns, from 1, that differ by more than the case allows.
std::string rayFaults(const std::vector<RayColumns>& ours, const std::vector<RayColumns>& theirs, const Json& rules,
                      bool withFields = true) {
    if (ours.size() != theirs.size()) return "another count of rays";
    const Json& allowed = rules["absolute_tolerance"];
    const std::array<const char*, 18> names{"position",
                                            "position",
                                            "position",
                                            "direction",
                                            "direction",
                                            "direction",
                                            "field",
                                            "field",
                                            "field",
                                            nullptr,
                                            "wavenumber_relative",
                                            nullptr,
                                            "optical_path",
                                            "phase_modulo_pi",
                                            "phase_modulo_pi",
                                            "field",
                                            "field",
                                            "field"};
    const auto skipped = rules["skip_rays"].get<std::vector<double>>();
    std::map<std::size_t, std::string> faults;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const RayColumns& b = theirs[i];
        for (std::size_t c = 0; c < names.size(); ++c) {
            if (names[c] && (b[9] < 0 || std::ranges::count(skipped, b[11]) > 0)) continue;
            if (!withFields && names[c] && (c > 5 && c != 10)) continue;
            double error = std::abs(ours[i][c] - b[c]) / (c == 10 ? b[c] : 1);
            if (c == 13 || c == 14)
                error = std::hypot(b[c == 13 ? 6 : 15], b[c == 13 ? 7 : 16], b[c == 13 ? 8 : 17]) > 1e-4
                            ? std::abs(std::remainder(error, pi))
                            : 0;
            if (!(error <= (names[c] ? allowed[names[c]].get<double>() : 0)))
                faults.emplace(c, "column " + std::to_string(c + 1) + " of ray " + std::to_string(i + 1) + " is " +
                                      formatNumber(ours[i][c]) + ", not " + formatNumber(b[c]) + "; ");
        }
    }
    std::string text;
    for (const auto& fault : faults) text += fault.second;
    return text;
}

std::vector<RayColumns> columnsOf(const Beam& rays, const Setup& setup) {
    std::vector<RayColumns> columns;
    for (const Ray& ray : rays) columns.push_back(toColumns(ray, metresPer(setup.tracing.unit)));
    return columns;
}

Setup withItsBeam(const std::filesystem::path& system, const std::string& name) {
    return openSetup(system,
                     {"input.beam=" + (casePath(name) / "begin.dat").string(), "tracing.shadow3_compatible=true"});
}

std::vector<double> edfPixels(std::size_t count) {
    const std::string bytes = readBytes(casePath("fresnel/ffresnel2d.edf"));
    std::vector<double> pixels(count);
    std::memcpy(pixels.data(), &bytes[bytes.size() - 8 * count], 8 * count);
    return pixels;
}

} // namespace

#define CHECK_NO_FAULTS(faults)                                                                                        \
    if (const std::string found = faults; !found.empty()) QFAIL(found.c_str())

class CasesTest : public QObject {
    Q_OBJECT

    static void listCases() {
        QTest::addColumn<std::string>("name");
        for (const char* name :
             {"bending_magnet",    "crl_be",         "crystal_asymmetric", "crystal_laue",    "dcm_si111",
              "ellipsoid",         "fresnel",        "grating_mounts",     "grating_vls",     "hyperboloid_conic",
              "kb_pair",           "lost_rays",      "misalignment",       "multilayer",      "paraboloid",
              "plane_coated",      "slits_absorber", "slope_errors",       "sphere_cylinder", "toroid",
              "tutorial_beamline", "tutorial_crl",   "tutorial_vls_pgm",   "undulator",       "wiggler"})
            QTest::newRow(name) << std::string(name);
    }

private slots:
    void raysMatchOneByOne_data() { listCases(); }
    void raysMatchOneByOne() {
        QFETCH(std::string, name);
        if (!std::filesystem::exists(casePath(name))) NEEDS_REFERENCE_FILES();
        const Json rules = readJson(casePath(name) / "expected.json")["ray_by_ray"];
        const auto expected = readRayColumns(casePath(name) / rules["output"].get<std::string>());
        Setup setup = withItsBeam(casePath(name), name);
        forEachInstructionSet([&] { CHECK_NO_FAULTS(rayFaults(columnsOf(raysOf(setup), setup), expected, rules)); });
        if (QTest::currentTestFailed()) return;
        CHECK_NO_FAULTS(rayFaults(columnsOf(raysOf(setup, harnessDevice()), setup), expected, rules));

        // The same again from the start.NN files that we write.
        const Scratch scratch;
        setup.tracing.writesSystem = true;
        writeRayFiles(setup, scratch.path(), {});
        CHECK_NO_FAULTS(rayFaults(readRayColumns(scratch / rules["output"].get<std::string>()), expected, rules));
        CHECK_NO_FAULTS(rayFaults(columnsOf(raysOf(withItsBeam(scratch.path(), name)), setup), expected, rules));

        // Correct physics changes no geometry, but where SHADOW3's own is wrong.
        setup.tracing.shadow3Compatible = false;
        if (name == "grating_mounts" || name == "hyperboloid_conic" || name.find("crl") != std::string::npos) return;
        CHECK_NO_FAULTS(rayFaults(columnsOf(raysOf(setup), setup), expected, rules, false));
    }

    void sourcesAndImagesMatchStatistically_data() { listCases(); }
    void sourcesAndImagesMatchStatistically() {
        QFETCH(std::string, name);
        if (!std::filesystem::exists(casePath(name))) NEEDS_REFERENCE_FILES();
        Json expected = readJson(casePath(name) / "expected.json")["large_run"];
        // In the file's top energy cell, SHADOW3's rays have azimuths such as pi / 4 for their polarisation. The file's
        // own values leave under a thousandth of the light in p.
        if (name == "undulator") expected["source"]["s_fraction"] = expected["final"]["s_fraction"] = 1;
        Setup setup = openSetup(casePath(name), {name == "tutorial_crl" ? "source.rays=60000" : "source.rays=300000",
                                                 "plot.after_element=0"});
        CHECK_NO_FAULTS(statisticsFaults(setup, expected["source"]));
        setup.plot.afterElement = -1;
        const bool corrected = expected.contains("final_without_defects");
        setup.tracing.shadow3Compatible = !corrected;
        CHECK_NO_FAULTS(statisticsFaults(setup, expected[corrected ? "final_without_defects" : "final"]));
    }

    void footprintsAndScreensAreWritten_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<std::string>("file");
        for (const auto& [name, file] : {std::pair("plane_coated", "mirr.01"),
                                         {"misalignment", "mirr.01"},
                                         {"slits_absorber", "screen.0101"},
                                         {"slits_absorber", "screen.0104"}})
            QTest::addRow("%s/%s", name, file) << std::string(name) << std::string(file);
    }
    void footprintsAndScreensAreWritten() {
        QFETCH(std::string, name);
        QFETCH(std::string, file);
        Setup setup = withItsBeam(casePath(name), name);
        setup.tracing.writesFootprints = setup.tracing.writesScreens = true;
        const Scratch scratch;
        writeRayFiles(setup, scratch.path(), {});
        CHECK_NO_FAULTS(rayFaults(readRayColumns(scratch / file), readRayColumns(casePath(name) / file),
                                  readJson(casePath(name) / "expected.json")["ray_by_ray"]));
    }

    void otherFormsOfTheSameSystemLoadAlike() {
        for (const auto& [file, name] :
             {std::pair("legacy_start.01", "grating_mounts"), {"namelist_start.01", "slits_absorber"}}) {
            const Scratch scratch;
            std::filesystem::copy(casePath(name), scratch.path());
            const Setup original = openSetup(scratch.path());
            std::filesystem::remove(scratch / "start.01");
            scratch.write("start.01", readBytes(casePath("formats") / file));
            QVERIFY2(openSetup(scratch / "start.01").elements == original.elements, file);
        }
        const Scratch scratch;
        scratch.write("rh.dat", readBytes(casePath("kb_pair/rh.dat")));
        const Setup script =
            withItsBeam(scratch.write("kb.py", readBytes(casePath("formats/kb_pair_script.txt"))), "kb_pair");
        CHECK_NO_FAULTS(rayFaults(columnsOf(raysOf(script), script), readRayColumns(casePath("kb_pair/star.03")),
                                  readJson(casePath("kb_pair/expected.json"))["ray_by_ray"]));
        QVERIFY(openSetup(scratch / "kb.py").source == openSetup(casePath("kb_pair")).source);
    }

    void shortRayFilesAreReadAndWritten() {
        for (const int columns : {12, 13}) {
            const auto path = casePath("formats/rays_" + std::to_string(columns) + "_columns.dat");
            const Beam rays = readBeam(path, centi);
            QCOMPARE(rays.size(), 20U);
            const Scratch scratch;
            const auto copy = scratch.write("copy", rayFileHeader(20, columns) + rayRecords(rays, centi, columns));
            QCOMPARE(std::filesystem::file_size(copy), std::filesystem::file_size(path));
            CHECK_NO_FAULTS(rayFaults(readRayColumns(copy), readRayColumns(path),
                                      readJson(casePath("fresnel/expected.json"))["ray_by_ray"]));
        }
    }

    void fresnelImageMatches_data() {
        QTest::addColumn<std::string>("option");
        QTest::addColumn<bool>("onGpu");
        QTest::newRow("direct") << std::string("method=direct") << false;
        QTest::newRow("fast") << std::string("method=fast") << false;
        QTest::newRow("fast on CUDA") << std::string("method=fast") << true;
        QTest::newRow("image-based CUDA") << std::string("gpu_algorithm=image") << true;
        QTest::newRow("ray-based CUDA") << std::string("gpu_algorithm=ray") << true;
    }
    void fresnelImageMatches() {
        QFETCH(std::string, option);
        QFETCH(bool, onGpu);
        // From the source's rays, so that the trace's optical paths count too.
        Setup setup = openSetup(casePath("fresnel"),
                                {"input.beam=" + casePath("fresnel/begin.dat").string(), "diffraction.method=direct",
                                 "diffraction." + option, "diffraction.distance_m=5", "diffraction.x_from_um=-60",
                                 "diffraction.x_to_um=60", "diffraction.x_pixels=64", "diffraction.z_from_um=-45",
                                 "diffraction.z_to_um=45", "diffraction.z_pixels=48"});
        std::vector<double> expected = edfPixels(64 * 48);
        if (isSanitized) { // The middle four rows.
            expected = std::vector(&expected[64 * 22], &expected[64 * 26]);
            setup.diffraction.zPixels = 4;
            setup.diffraction.zFromUm = -(setup.diffraction.zToUm = 3.75);
        }
        const auto check = [&] {
            const DiffractionResult result = diffract(setup, onGpu ? harnessDevice() : Device(), {});
            QCOMPARE(result.transforms > 0, option == "method=fast");
            CHECK_NEAR(errorOverPeak(result.intensity, expected), 0, 1e-4);
        };
        if (onGpu)
            check();
        else
            forEachInstructionSet(check);
    }

    void aGpusTilesHoldPhasesThatRunFast() {
        // At 0.1 nm and 2 m, these phases change by up to twenty turns from one pixel to the next.
        std::vector<Emitter> emitters;
        emitters.reserve(150);
        for (int i = 0; i < 150; ++i)
            emitters.push_back({1e-3 * std::sin(1.7 * i),
                                1e-3 * std::sin(2.3 * i),
                                2 + 1e-3 * i,
                                1e10,
                                1,
                                {std::polar(1.0, 0.9 * i), 0.5, 0.1}});
        for (const Detector& detector :
             {Detector{2, -7e-5, 1e-4, 4e-6, 0, 3e-6, 37, 19}, Detector{2, -7e-5, 1e-4, 1e-7, -2e-7, 0, 300, 1}}) {
            FieldSum field(detector);
            field.addDirectly(emitters, {detector}, {.device = harnessDevice()}, {});
            const Image<double> intensity = intensityOf(field.takePlanes(), detector, 1);
            std::vector<double> expected;
            expected.reserve(intensity.size());
            for (int i = 0; i < detector.pixels(); ++i)
                expected.push_back(plainIntensity(emitters, detector, i % detector.columns, i / detector.columns));
            CHECK_NEAR(errorOverPeak(intensity, expected), 0, 1e-5);
        }
    }

    void aPictureOfBothDevicesWorkStaysOnTheGpu() {
        const std::vector<Emitter> emitters{{1e-5, 0, 2, 1e10, 1, {1, 0.5, 0}},
                                            {-2e-5, 1e-5, 2, 1e10, 1, {0.7, -1, 0}}};
        const Detector detector{2, -2e-5, -1e-5, 1e-6, 0, 1e-6, 40, 20};
        Detector lower = detector;
        lower.rows = 8;
        Detector upper = detector;
        upper.zM = detector.zAt(0, 8);
        upper.rows = 12;
        Device device = harnessDevice();
        device.feedsViews = true;
        harness::counts() = {};
        FieldSum field(detector);
        field.addDirectly({emitters.data(), 1}, {detector}, {}, {});
        for (const Tile& tile : {Tile{lower}, Tile{upper, 0, 8}})
            field.addDirectly({&emitters[1], 1}, tile, {device}, {});
        const Pixels pixels = field.intensity(3);
        QVERIFY(pixels.isOnDevice());
        QCOMPARE(harness::counts().bytesDownloaded, 0);
        std::vector<double> expected;
        expected.reserve(pixels.size());
        for (int i = 0; i < detector.pixels(); ++i)
            expected.push_back(3 * plainIntensity(emitters, detector, i % 40, i / 40));
        CHECK_NEAR(errorOverPeak(pixels, expected), 0, 1e-5);
    }

    void aShownPatternDownloadsOnlyItsRays() {
        Device device = harnessDevice();
        device.feedsViews = true;
        for (const DiffractionMethod method : {DiffractionMethod::Direct, DiffractionMethod::Fast}) {
            const Setup setup{.source = pointSource(0.5, 8000, 10),
                              .elements = {placed(ElementKind::Slit, 40, 0)},
                              .diffraction = {.distanceM = 5, .xPixels = 48, .zPixels = 32, .method = method}};
            harness::counts() = {};
            const DiffractionResult shown = diffract(setup, device, {}, DiffractionUse::Picture);
            QCOMPARE(shown.transforms > 0, method == DiffractionMethod::Fast);
            QVERIFY(shown.picture->pixels.isOnDevice());
            // A transform also fetches a few counts of its sort.
            QCOMPARE_LE(harness::counts().bytesDownloaded, std::int64_t{100 * sizeof(Ray) + 64});
            CHECK_NEAR(errorOverPeak(shown.picture->pixels, diffract(setup, {}, {}).intensity), 0, 1e-4);
        }
    }

    void fresnelLineMatches() {
        const Setup setup =
            openSetup(casePath("fresnel/star.01"),
                      {"diffraction.detector=line", "diffraction.line_angle_deg=90", "diffraction.distance_m=5",
                       "diffraction.x_from_um=-45", "diffraction.x_to_um=45", "diffraction.x_pixels=101"});
        std::vector<double> expected;
        const std::string text = readText(casePath("fresnel/FFRESNEL"));
        for (const Line& line : nonBlankLines(text))
            if (line.number > 3) expected.push_back(*toNumber(splitWords(line.text)[1]));
        CHECK_NEAR(errorOverPeak(diffract(setup, {}, {}).intensity, expected), 0, 1e-4);
    }

    void everyKernelPassesOnTheHarness() { CHECK_NO_FAULTS(harnessFaults(deviceChecks())); }
};

SKYBEAM_TEST_MAIN(CasesTest)
#include "cases_test.moc"
