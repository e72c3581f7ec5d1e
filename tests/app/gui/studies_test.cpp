// What the window does through the job layer: studies, outputs that must be computed, and records.
#include "flat_mirror.h"

#include "app/gui/studies/study_dialog.h"
#include "compute/core/files.h"
#include "tests/support/program.h"
#include "tests/support/shown.h"
#include "tests/support/window_driver.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

struct Studying : WindowDriver {
    Scratch scratch;
    QPointer<StudyDialog> dialog;

    explicit Studying(const char* entry = nullptr) : WindowDriver(allWorkspaces()) {
        openFile(scratch.write("mirror.skybeam", flatMirror));
        require(error().empty(), error());
        if (!entry) return;
        window().findChild<QAction*>(entry)->trigger();
        dialog = window().findChild<StudyDialog*>();
        wait();
    }
    template <class T>
    T& part(const QString& name) {
        T* found = dialog->findChild<T*>(name);
        require(found != nullptr, "the dialog has no " + name.toStdString());
        return *found;
    }
    void pick(const QString& box, const QString& parameter) {
        require(part<QComboBox>(box).findData(parameter) >= 0, "no parameter " + parameter.toStdString());
        part<QComboBox>(box).setCurrentIndex(part<QComboBox>(box).findData(parameter));
    }
    void fill(const QString& field, const QString& text) {
        part<QLineEdit>(field).selectAll();
        QTest::keyClicks(&part<QLineEdit>(field), text);
        QTest::keyClick(&part<QLineEdit>(field), Qt::Key_Return);
    }
    void press(const QString& button) { part<QAbstractButton>(button).click(); }
    void wait() {
        waitUntil([&] { return !dialog->isRunning(); }, "the study");
        require(!part<Notice>("notice").isError(), part<Notice>("notice").text().toStdString());
    }
    void run() {
        press("runSweep");
        wait();
    }
    void chooseNumber(const QString& name) {
        auto& box = part<QComboBox>("sweepResult");
        box.setCurrentText(name);
        emit box.activated(box.currentIndex());
    }
    [[nodiscard]] const std::vector<Series>& series() const { return dialog->plot().series(); }
};

} // namespace

class StudiesTest : public QObject {
    Q_OBJECT
private slots:
    void aSweepIsAGridOrMovesParametersTogetherAndItsRecordRepeatsIt() {
        Studying window("showSweep");
        window.pick("sweptParameter", "element1.pitch_urad");
        window.fill("range.from", "-0.002 mrad");
        window.fill("range.to", "2");
        window.fill("range.points", "3");
        window.press("addParameter");
        window.pick("sweptParameter2", "element1.image_distance_m");
        window.fill("range2.from", "10");
        window.fill("range2.to", "20");
        window.fill("range2.points", "2");
        window.run();
        window.chooseNumber("mean.z");
        for (const int curve : {0, 1}) {
            const Series& line = window.series().at(curve);
            QCOMPARE(line.x, (std::vector<double>{-2, 0, 2}));
            CHECK_NEAR(std::abs(line.y[2] - line.y[0]), 4 * cmPerUrad * (curve + 1), 1e-5);
        }
        const double atTheFarEnd = window.series().at(1).y.at(2);

        window.press("range2.moves_along");
        window.run();
        QCOMPARE(window.series().size(), 2); // One line, and its markers.
        QCOMPARE(window.series().at(0).y.at(2), atTheFarEnd);
        window.press("saveSweep");
        window.chooseFile(window.scratch / "pitch.csv");
        CHECK_CONTAINS(readText(window.scratch / "pitch.csv"), "element1.pitch_urad,element1.image_distance_m,rays,");
        QCOMPARE(window.number("element1.pitch_urad"), 0);
        const auto again =
            runSkybeam({"run", window.scratch / "pitch.csv.skybeam", "--sweep-table", window.scratch / "again.csv"});
        QCOMPARE(again.err, "");
        QCOMPARE(readText(window.scratch / "again.csv"), readText(window.scratch / "pitch.csv"));

        window.dialog->reject();
        window.openFile(window.scratch / "pitch.csv.skybeam");
        CHECK_CONTAINS(window.find<Notice>().text().toStdString(), "holds a study");
        window.triggerWithFile("saveProject", window.scratch / "kept.skybeam");
        QCOMPARE(readProject(window.scratch / "kept.skybeam").study.size(), 2);
    }

    void anOptimisationFindsTheBestValueAndOffersIt() {
        Studying window("showOptimisation");
        window.pick("sweptParameter", "element1.image_distance_m");
        window.fill("range.from", "4");
        window.fill("range.to", "30");
        window.chooseNumber("sigma.z");
        window.run();
        CHECK_CONTAINS(window.part<QLabel>("studySummary").text().toStdString(), "The best sigma.z");
        QCOMPARE(window.number("element1.image_distance_m"), 10);
        window.press("adoptBest");
        CHECK_NEAR(window.number("element1.image_distance_m"), 4, 0.01); // The beam diverges.
    }

    void tolerancesGiveTheSpreadAndItsShares() {
        Studying window("showTolerances");
        window.pick("sweptParameter", "element1.pitch_urad");
        window.fill("range.sigma", "3");
        window.fill("study.trials", "60");
        window.run();
        window.chooseNumber("mean.z");
        const Series& histogram = window.series().at(0);
        QCOMPARE(std::reduce(histogram.y.begin(), histogram.y.end()), 60);
        const QString summary = window.part<QLabel>("studySummary").text();
        const double sigma = QRegularExpression(R"(deviation (\S+)\.)").match(summary).captured(1).toDouble();
        CHECK_NEAR(sigma, 3 * cmPerUrad, 3 * 3 * cmPerUrad / std::sqrt(2 * 60));
        CHECK_CONTAINS(summary.toStdString(), "100% of the variance");
    }

    void savingRaysOutlastsAnEditAndCanBeStopped() {
        Studying window;
        const auto saveRays = [&](const char* folder) {
            for (const auto& action : window.page().workspace().saveActions())
                if (action.name == "saveRays") window.window().save(action, window.scratch / folder);
        };
        saveRays("few");
        window.type("source.energy_ev", "9000");
        window.waitUntilIdle();
        QCOMPARE(window.error(), "");
        QVERIFY(fs::exists(window.scratch / "few/star.01"));
        QVERIFY(!readProject(window.scratch / "few/made-by-trace.skybeam").settings.has("source.energy_ev"));

        window.type("source.rays", "3e6");
        saveRays("many");
        QVERIFY(!window.window().close());
        window.click("scan"); // It is Stop now.
        window.waitUntilIdle();
        QVERIFY(!fs::exists(window.scratch / "many/star.01"));
    }

    void aModelSavedIntoAFolderReplacesOnlyItsOwnFiles() {
        Studying window;
        window.openExample("asteroid");
        const Scratch folder;
        const fs::path model = folder.write("fitted.mod", "A colleague's model.");
        window.triggerWithFile("save_model", folder.path());
        CHECK_CONTAINS(window.error(), "fitted.mod");
        QCOMPARE(readBytes(model), "A colleague's model.");
        QVERIFY(!fs::exists(folder / "fitted.obs"));

        window.click("replaceFiles");
        window.waitUntilIdle();
        const std::string first = readBytes(model);
        CHECK_CONTAINS(first, "SHAPE DESCRIPTION");
        window.type("shape.diameter_km", "0.9");
        window.waitUntilIdle();
        window.triggerWithFile("save_model", folder.path());
        QCOMPARE(window.error(), "");
        QVERIFY(readBytes(model) != first);
    }

    void aProjectStoresOnlyWhatDiffersAndALongOneReopens() {
        Studying window;
        std::string text = "format = 1\nworkspace = \"beamline\"\n[source]\nrays = 100\n[plot]\naccumulate_to = 0\n";
        for (int i = 1; i <= 120; ++i)
            text += "[element" + std::to_string(i) + "]\nkind = \"slit\"\ndistance_m = 0.125\n";
        const fs::path project = window.scratch.write("long.skybeam", text);
        window.openFile(project);
        window.type("source.energy_ev", "9000");
        window.window().findChild<QAction*>("save")->trigger();
        window.waitUntilIdle();
        QCOMPARE_LT(fs::file_size(project), 2 * text.size());
        const Shown shown(window.page());
        window.openFile(window.scratch / "mirror.skybeam");
        window.openFile(project);
        QCOMPARE(shown.missingFrom(Shown(window.page())), "");
    }

    void aFigureOpensAsItsProjectAndNamesNoFolder() {
        Studying window;
        fs::create_directories(window.scratch / "embargoed");
        window.openExample("stars");
        const auto openCatalog = [&](const char* name, const char* mag) {
            window.window().openFiles(
                {window.scratch.write(name, std::string("ra_deg,dec_deg,mag\n1,2,") + mag + '\n')},
                {"camera.width_px=48", "camera.height_px=32"});
            window.waitUntilIdle();
        };
        openCatalog("embargoed/pinned.csv", "4");
        window.find<View>("star_field").pin();
        openCatalog("embargoed/stars.csv", "3");
        const Image<float> pixels = window.find<ImageView>("star_field").picture()->pixels;
        const std::array names{"f.png", "f.svg", "f.pdf", "f.fits"};
        for (const char* name : names)
            window.window().exportView(window.find<View>("star_field"), window.scratch / name);
        window.waitUntilIdle();
        fs::copy(window.scratch / "embargoed/stars.csv", window.scratch.path());
        for (const char* name : names) {
            QVERIFY(readBytes(window.scratch / name).find("embargoed") == std::string::npos);
            window.type("exposure.time_s", "0.777");
            window.openFile(window.scratch / name);
            QCOMPARE(window.error(), "");
            QVERIFY(window.find<ImageView>("star_field").picture()->pixels.host() == pixels);
            QVERIFY(window.page().projectPath().empty()); // Save must ask for a name.
        }
        window.click("openAsData");
        window.waitUntilIdle();
        QCOMPARE(fs::path(toString(window.value("input.photograph"))).filename(), "f.fits");
    }
};

SKYBEAM_WINDOW_TEST_MAIN(StudiesTest)
#include "studies_test.moc"
