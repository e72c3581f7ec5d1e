// Whole jobs on the CUDA harness: which of them take the GPU, how they fail there, and what they ask of it.
#include "app/cli/command_line.h"
#include "compute/core/text.h"
#include "compute/device/choice.h"
#include "compute/device/cpu.h"
#include "compute/device/work.h"
#include "compute/fourier/nufft.h"
#include "compute/jobs/run.h"
#include "compute/jobs/study.h"
#include "compute/stars/kernels/imager.h"
#include "tests/harness/devices.h"
#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"
#include "tests/support/testing.h"

#include <condition_variable>
#include <sstream>

using namespace skybeam;
using namespace skybeam::testing;

namespace {

const std::string smallRadio = "run --example radio-wide-field --set array.antennas=8 --set observing.times=20 "
                               "--set imaging.size_px=128 --set imaging.cell_arcsec=60 --set clean.clean=none";
const std::string waves = "run --example beamline-pinhole --set source.sampling=random";
const std::string project = "run @/tests/gpu_kit/projects/";

/// An @ stands for the checkout. Without the engines' checks, the harness counts the job and the launcher's checks.
nlohmann::json reportOf(const std::string& line, bool withChecks = true) {
    std::vector<jobs::Engine> engines = makeEngines();
    if (!withChecks)
        for (jobs::Engine& engine : engines) engine.deviceChecks.clear();
    std::vector<std::string> words;
    for (const std::string_view word : splitWords(line)) {
        words.emplace_back(word);
        if (const auto at = word.find('@'); at != std::string_view::npos) words.back().replace(at, 1, CHECKOUT);
    }
    words.emplace_back("--json");
    std::ostringstream out;
    std::ostringstream err;
    harness::counts() = {};
    runCommandLine(words, engines, {out, err, false, {}});
    return nlohmann::json::parse(out.str());
}

std::string deviceOf(const nlohmann::json& report) {
    return report.value("device", report.dump());
}

std::vector<DeviceCheck> checksStarting(const std::string& name) {
    std::vector<DeviceCheck> found;
    for (const jobs::Engine& engine : makeEngines())
        for (const DeviceCheck& check : engine.deviceChecks)
            if (check.name.starts_with(name)) found.push_back(check);
    return found;
}

/// The most that a job may ask, and the fewest blocks that a launch may have.
struct Budget {
    std::int64_t launches, waits, transfers, kilobytes, smallestGrid;
    double millionDoubles;
};

} // namespace

class GpuJobsTest : public QObject {
    Q_OBJECT
private slots:
    void init() { harness::options() = {}; }

    void shortJobsAndJobsWithoutKernelsNeverTouchCuda_data() {
        QTest::addColumn<std::string>("line");
        QTest::newRow("survey") << std::string("run --example beamline --job survey");
        QTest::newRow("info") << std::string("run --example radio-wide-field --job info");
        QTest::newRow("catalogue") << std::string("stars catalog");
        QTest::newRow("moments") << std::string("run --example asteroid --job moments");
    }
    void shortJobsAndJobsWithoutKernelsNeverTouchCuda() {
        QFETCH(std::string, line);
        QCOMPARE(deviceOf(reportOf(line)), "cpu");
        QCOMPARE(harness::counts().inventories, 0);
        QCOMPARE(deviceOf(reportOf(line + " --device cuda")), "cpu");
        QCOMPARE(harness::counts().starts, 0);
    }

    void autoWeighsTheJobAndTheCard() {
        // One core needs about a second, so a GPU must be quick to pay for its start.
        const std::string lenses = project + "lenses.skybeam --threads 1 --set plot.horizontal=path --set source.rays=";
        QCOMPARE(deviceOf(reportOf(lenses + "1000")), "cpu");
        QCOMPARE(harness::counts().inventories, 0);
        harness::options() = {.multiprocessors = 6, .launchesFail = true};
        QVERIFY(reportOf(lenses + "7e5")["warnings"].dump().find("GPU") == std::string::npos);
        QCOMPARE(harness::counts().inventories, 1);
        QCOMPARE(harness::counts().starts, 0);
        // The harness would take a minute over so many rays, so it refuses them once it has been chosen.
        harness::options() = {.multiprocessors = 132, .floatsPerDouble = 2, .launchesFail = true};
        CHECK_CONTAINS(reportOf(lenses + "7e5")["warnings"].dump(), "the GPU is not used");
    }

    void autoTakesALaptopsCardForLargeOrRepeatedWork() {
        const ThreadLimit limit(1);
        DeviceChooser chooser;
        const auto takesGpu = [&](DevicePreference preference, const std::function<void(const Device&)>& work) {
            bool isTaken = false;
            chooser.runWithFallBack(preference, {}, {}, [&](const DeviceChoice& offered) {
                work(offered.device);
                isTaken = choiceSoFar(offered).device.isCuda();
            });
            return isTaken;
        };
        const std::vector<fourier::Point> points{{10, 20, 3000}, {-300, 40, 10}};
        const auto transform = [&](int size) {
            return [&, size](const Device& device) {
                const fourier::Nufft made(points, {size, size, 1e-4, 1e-4, true}, 1e-4, device, {});
            };
        };
        const auto frames = [](int count) {
            return [count](const Device& device) {
                stars::Imager imager(std::make_shared<stars::Stamps>(stars::Psf({.stampPx = 4})), device);
                for (int frame = 0; frame < count; ++frame)
                    imager.expose({.width = 400, .height = 400, .readout = stars::Readout()},
                                  stars::Simulator::StarCentric);
            };
        };
        // Neither repays the GPU's start.
        QVERIFY(!takesGpu(DevicePreference::Auto, transform(1024)));
        QVERIFY(!takesGpu(DevicePreference::Auto, frames(5)));
        QVERIFY(takesGpu(DevicePreference::Cuda, transform(16)));
        QVERIFY(!takesGpu(DevicePreference::Auto, transform(64)));
        QVERIFY(takesGpu(DevicePreference::Auto, transform(1024)));
        QVERIFY(!takesGpu(DevicePreference::Auto, frames(1)));
        QVERIFY(takesGpu(DevicePreference::Auto, frames(5)));
    }

    void anImageTooLargeForTheCardAloneLeavesIt() {
        harness::options().memoryBytes = 60'000'000;
        const auto report =
            reportOf(project + "wide.skybeam --device cuda --set array.antennas=6 --set observing.times=8 "
                               "--set imaging.cell_arcsec=0.5 --sweep imaging.size_px=64,1024,64");
        std::string devices;
        for (const auto& point : report["points"]) devices += deviceOf(point) + ' ';
        QCOMPARE(devices, "cuda cpu cuda ");
        CHECK_CONTAINS(report["warnings"].dump(), "MB are free");
    }

    void aStudyUsesEveryGpu() {
        if (threadCount() < 2) QSKIP("one thread drives one GPU");
        // After the first, each point waits for one on another GPU. The limit only ends a test that hangs.
        std::mutex mutex;
        std::condition_variable arrived;
        std::set<int> ordinals;
        int points = 0;
        jobs::Engine engine = jobs::findEngine(makeEngines(), "stars");
        engine.deviceChecks.clear();
        engine.jobs.front().run = [&](jobs::Run& run) -> Report {
            const int ordinal = deviceFor(run.device(), {}).cudaOrdinal;
            std::unique_lock lock(mutex);
            ordinals.insert(ordinal);
            arrived.notify_all();
            if (points++ > 0) arrived.wait_for(lock, std::chrono::minutes(1), [&] { return ordinals.size() == 2; });
            return {{"ordinal", ordinal}};
        };
        harness::deviceCount() = 2;
        jobs::runStudy(jobs::Document(engine), {{{"sweep", "camera.width_px", "64,65,66"}}},
                       {.device = DevicePreference::Cuda}, {});
        harness::deviceCount() = 1;
        QCOMPARE(ordinals, (std::set{0, 1}));
    }

    void withoutCufftOnlyJobsWithAnFftLeaveTheGpu() {
        harness::options().hasFft = false;
        const std::string few =
            " --device cuda --set diffraction.rays=300 --set diffraction.x_pixels=16 --set diffraction.z_pixels=16";
        for (const std::string& line :
             {std::string("run --example beamline --device cuda --set source.rays=2000"),
              waves + few + " --set diffraction.method=direct",
              smallRadio + " --device cuda --set gridder.gridder=exact --set imaging.size_px=16"})
            QCOMPARE(deviceOf(reportOf(line)), "cuda");
        const auto image = reportOf(smallRadio + " --device cuda");
        QCOMPARE(deviceOf(image), "cpu");
        CHECK_CONTAINS(image["warnings"].dump(), "cuFFT");
    }

    void jobsKeepToTheirBudgets_data() {
        QTest::addColumn<std::string>("line");
        QTest::addColumn<Budget>("budget");
        // The harness's card has 24 multiprocessors, and runs 48 blocks at once.
        const std::string plot = " --set plot.bins=64 --set source.rays=12288";
        const std::string direct = waves + " --set diffraction.method=direct --set diffraction.rays=6144";
        const std::string line = " --set diffraction.detector=line --set diffraction.x_pixels=401";
        const std::string frame =
            "run --example stars --set camera.width_px=128 --set camera.height_px=128 --set sky.faintest_mag=8";
        QTest::newRow("trace") << "run --example beamline" + plot << Budget{3, 3, 6, 150, 32, 21};
        QTest::newRow("forty lenses") << project + "lenses.skybeam" + plot << Budget{3, 3, 6, 300, 32, 340};
        QTest::newRow("acceptance slit") << project + "acceptance.skybeam --set plot.bins=64 --set source.rays=6144"
                                         << Budget{3, 3, 6, 300, 24, 290};
        QTest::newRow("line detector") << direct + line << Budget{4, 4, 5, 1700, 19, 2};
        QTest::newRow("line detector, by ray")
            << direct + line + " --set diffraction.gpu_algorithm=ray" << Budget{16, 16, 5, 1700, 14, 17};
        // The sort of a transform ends its running sums in one block, and its end waits for each pinned piece.
        QTest::newRow("fast Fresnel") << waves + " --set diffraction.method=fast --set diffraction.rays=6144 --set "
                                                 "diffraction.x_pixels=64 --set diffraction.z_pixels=64"
                                      << Budget{17, 10, 13, 1700, 1, 2.1};
        QTest::newRow("w-stacking") << smallRadio << Budget{13, 7, 9, 100, 1, 0.4};
        QTest::newRow("exact sum") << smallRadio + " --set gridder.gridder=exact --set imaging.size_px=64"
                                   << Budget{1, 2, 2, 60, 32, 76};
        QTest::newRow("asteroid") << std::string("run --example asteroid --job evaluate --set sky.pos_pixels=41")
                                  << Budget{11, 1, 6, 3700, 100, 20};
        QTest::newRow("star frame") << frame + " --set simulator.method=star_centric" << Budget{3, 1, 2, 120, 128, 1.1};
    }
    void jobsKeepToTheirBudgets() {
        QFETCH(std::string, line);
        QFETCH(Budget, budget);
        harness::options().launchMilliseconds =
            7; // Too long for a paced launch to grow, whatever this machine's speed.
        QCOMPARE(deviceOf(reportOf(line + " --device cuda", false)), "cuda");
        const harness::Counts asked = std::exchange(harness::counts(), {});
        for (const DeviceCheck& check : launcherChecks()) runCheck(check, harnessDevice());
        const harness::Counts checks = harness::counts();

        const auto launches = std::span(asked.launches).subspan(checks.launches.size());
        double doubles = 0;
        for (const harness::Launch& launch : launches) doubles += launch.doubles;
        QCOMPARE_LE(doubles / 1e6, budget.millionDoubles);
        QCOMPARE_LE(std::ssize(launches), budget.launches);
        QCOMPARE_LE(asked.waits - checks.waits, budget.waits);
        QCOMPARE_LE(asked.uploads + asked.downloads - checks.uploads - checks.downloads, budget.transfers);
        QCOMPARE_LE((asked.bytesMoved - checks.bytesMoved) / 1000, budget.kilobytes);
        QCOMPARE_GE(std::ranges::min(launches, {}, &harness::Launch::blocks).blocks, budget.smallestGrid);
        QCOMPARE(asked.deviceWaits, 0);
    }

    void eachPlantedPlainUpdateIsCaught() {
        if (!harness::seesKernelsAccesses()) QSKIP("AddressSanitizer has the loads and stores to itself");
        std::vector<std::function<void()>> runs;
        for (const DeviceCheck& check : checksStarting("")) runs.emplace_back([check] { check.run(harnessDevice()); });
        // In the checks no tile has two tasks, and no sky pixel has two facets behind the nearest.
        for (const std::string& line :
             {smallRadio + " --set gridder.gridder=wprojection --set gridder.planes=2 --set imaging.size_px=16 "
                           "--set observing.times=200",
              std::string("run --example asteroid --job evaluate --set sky.pos_pixels=61 "
                          "--set input.mod=@/resources/examples/asteroid/truth.mod")})
            runs.emplace_back([line] { QCOMPARE(deviceOf(reportOf(line + " --device cuda", false)), "cuda"); });
        std::set<std::string> caught;
        harness::reachedAtomics().clear();
        for (const auto& run : runs) {
            harness::options() = {.findsRaces = true};
            harness::contendedAtomics().clear();
            run();
            QCOMPARE(join(harness::takeViolations(), "\n"), "");
            for (const std::string& place : std::set(harness::contendedAtomics())) {
                if (!caught.insert(place).second) continue;
                harness::options().plainAtomic = place;
                run();
                CHECK_CONTAINS(join(harness::takeViolations(), "\n"), "an atomic operation or a barrier is missing");
            }
        }
        QCOMPARE_GE(caught.size(), 18U);
        for (const std::string& place : harness::reachedAtomics()) QVERIFY2(caught.contains(place), place.c_str());
    }

    void eachRemovedStreamWaitIsCaught() {
        const DeviceCheck check = checksStarting("fourier.single").at(0);
        harness::counts() = {};
        check.run(harnessDevice());
        const std::int64_t waits = harness::counts().streamWaits;
        QCOMPARE_GE(waits, 1);
        std::int64_t caught = 0;
        for (std::int64_t wait = 0; wait < waits; ++wait) {
            harness::counts() = {};
            harness::options() = {.findsRaces = true, .skippedWait = wait};
            check.run(harnessDevice());
            caught += join(harness::takeViolations(), "\n").find("a wait is missing") != std::string::npos ? 1 : 0;
        }
        QCOMPARE(caught, waits);
    }

    void starFramesDoNotDependOnTheOrderOfThreads() {
        for (const DeviceCheck& check : checksStarting("stars.")) {
            const std::vector<double> forwards = check.run(harnessDevice());
            harness::options().reverseOrder = true;
            QVERIFY2(check.run(harnessDevice()) == forwards, check.name.c_str());
            harness::options().reverseOrder = false;
        }
    }
};

SKYBEAM_TEST_MAIN(GpuJobsTest)
#include "gpu_jobs_test.moc"
