// Laying out and editing a beamline.
#include "driving.h"

using namespace skybeam;
using namespace skybeam::testing;

class BenchTest : public QObject {
    Q_OBJECT
    std::unique_ptr<WindowDriver> driver_;

private slots:
    void initTestCase() { driver_ = std::make_unique<WindowDriver>(std::vector{beamline::workspaceInfo()}); }
    void cleanupTestCase() { driver_.reset(); }

    void theListAddsCopiesMovesDisablesAndRemoves() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-pinhole");
        const QString open = driver.figure("Intensity");
        selectRow(driver, 1);
        pick(driver, "add_element", "Lens stack");
        QVERIFY(driver.figure("Intensity") != open);
        press(driver, "duplicate_element");
        press(driver, "move_up");
        press(driver, "move_up");
        QCOMPARE(toString(driver.value("element2.name")), "Pinhole");
        QCOMPARE(toString(driver.value("element3.kind")), "lens");
        press(driver, "remove_element");
        auto& list = driver.find<QListWidget>("elements");
        const QRect row = list.visualItemRect(list.item(2));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {row.left() + 12, row.center().y()});
        driver.waitUntilIdle();
        QCOMPARE(driver.figure("Intensity"), open);
    }

    void aBeamlineIsLaidOutOnTheBench() {
        WindowDriver& driver = *driver_;
        driver.window().findChild<QAction*>("new.beamline")->trigger();
        driver.waitUntilIdle();
        const auto add = [&](const char* kind, const std::string& section, const char* positionM) {
            pick(driver, "add_element", kind);
            driver.type(section + ".position_m", positionM);
            driver.waitUntilIdle();
        };
        selectRow(driver, 0);
        driver.type("source.rays", "20000");
        driver.choose("diffraction.view", "off"); // Until the line stands.
        stopAccumulating(driver);
        selectRow(driver, 1);
        add("Double crystal", "element2", "28");
        add("Bent mirror", "element3", "30");
        add("Slit or filter", "element4", "45");
        add("KB pair", "element5", "58");
        selectRow(driver, 3);
        pick(driver, "focus_element", "On 4  Slit or filter");
        selectRow(driver, 5);
        pick(driver, "focus_element", "At the end");
        QCOMPARE(driver.error(), "");
        // The bender images the source onto the slit, and the first KB mirror the slit onto the sample.
        CHECK_NEAR(driver.number("element5.pair_object_m"), 13, 1e-4);
        CHECK_NEAR(driver.number("element5.second_object_m"), 58, 1e-4);
        CHECK_NEAR(driver.number("element5.pair_image_m"), 2, 1e-9);
        selectRow(driver, 0);
        driver.type("source.energy_ev", "25000");
        driver.choose("diffraction.view", "auto");
        driver.waitUntilIdle();
        QCOMPARE(driver.number("element2.crystal_energy_ev"), 25'000.0);
        QVERIFY(driver.find<View>("diffraction").hasContent());
        // The front end and the crystals take all of the undulator's 0.633 E² B² L I, for B = K / (0.934 × 2 cm).
        const std::vector<double> watts = driver.find<PlotView>("power").series().at(0).y;
        const double teslas = driver.number("source.k") / (0.934 * 2);
        CHECK_NEAR((watts[0] + watts[1]) / (633 * 36 * teslas * teslas * 2 * 0.2), 1, 0.03);
        QCOMPARE(driver.error(), "");

        selectRow(driver, 0);
        driver.choose("diffraction.view", "off");
        driver.type("source.energy_ev", "10000");
        driver.type("scan.points", "3");
        driver.type("scan.rays_per_point", "20000");
        driver.waitUntilIdle();
        driver.click("scan");
        driver.waitUntilIdle();
        // The band of Si 111 is 1.4e-4 of the energy, and the beam's divergence adds to that at high energies.
        chooseIn(driver, "scan_quantity", "Bandwidth");
        const Series band = driver.find<PlotView>("scan").series().at(0);
        QCOMPARE(band.x, (std::vector{5000.0, 15'000.0, 25'000.0}));
        for (std::size_t i = 0; i < 3; ++i) CHECK_NEAR(band.y[i] / band.x[i], 0.7e-4, 0.35e-4);
        chooseIn(driver, "scan_quantity", "Flux");
        for (const double flux : driver.find<PlotView>("scan").series().at(0).y) CHECK_NEAR(std::log10(flux), 13.5, 1);
        chooseIn(driver, "scan_quantity", "Size");

        // Coddington's radius for 30 m and 15 m at 3 mrad takes a mean moment of 4.5 N m.
        selectRow(driver, 3);
        driver.type("element3.upstream_moment_n_m", "6");
        driver.toggle("element3.free_figure");
        driver.waitUntilIdle();
        chooseIn(driver, "beam_place", "After 4  Slit or filter");
        openPanel(driver, "Optimise");
        driver.choose("aims.goal", "vertical");
        driver.waitUntilIdle();
        driver.click("optimise");
        driver.waitUntilIdle();
        CHECK_NEAR(driver.number("element3.upstream_moment_n_m") + driver.number("element3.downstream_moment_n_m"), 9,
                   0.05);
        openPanel(driver, "Tolerances");
        driver.click("tolerances");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "");
        QVERIFY(driver.find<View>("tolerances_limits").hasContent());
        openPanel(driver, "Overview");

        auto& layout = driver.find<SceneView>("layout");
        QTest::mouseClick(layout.surface(), Qt::LeftButton, {},
                          layout.toSurface(layout.scene().labels[2].position).toPoint());
        QCOMPARE(driver.find<QListWidget>("elements").currentRow(), 2);

        auto& bench = driver.find<PlotView>("bench_side");
        const auto at = [&](double positionM) { return QPoint(qRound(bench.toSurface({positionM, 0}).x()), 30); };
        QTest::mouseClick(bench.surface(), Qt::LeftButton, {}, at(45));
        QCOMPARE(driver.find<QListWidget>("elements").currentRow(), 4);
        drag(bench.surface(), at(45), at(40));
        driver.waitUntilIdle();
        CHECK_NEAR(driver.number("element4.position_m"), 40, 0.3);
        QCOMPARE(driver.number("element5.position_m"), 58.0);
        CHECK_NEAR(driver.number("element5.distance_m"), 58 - driver.number("element4.position_m"), 1e-9);
    }

    void theKeysEditTheListAndEveryEditIsUndone() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-pinhole");
        selectRow(driver, 0);
        driver.type("source.grid_vx", "21");
        driver.type("source.grid_vz", "21");
        driver.waitUntilIdle();
        selectRow(driver, 1);
        auto& list = driver.find<QListWidget>("elements");
        const auto keys = [&](QKeyCombination combination) {
            return [&list, combination] { pressKeys(list, combination); };
        };
        const auto entry = [&](const char* button, const char* text) {
            return [&driver, button, text] { pick(driver, button, text); };
        };
        QCOMPARE(
            undoFaults(driver, {keys(Qt::CTRL | Qt::SHIFT | Qt::Key_D), [&] { driver.type("element2.name", "Second"); },
                                keys(Qt::CTRL | Qt::Key_Up), keys(Qt::Key_Space), keys(Qt::CTRL | Qt::Key_Down),
                                keys(Qt::Key_Delete), entry("find_focus", "The focus in x"),
                                entry("find_focus", "The image plane"), entry("add_element", "A branch from here"),
                                entry("add_element", "Ideal lens"), [&] { chooseIn(driver, "branches", "Main line"); },
                                [&] { chooseIn(driver, "beam_place", "At the source"); }}),
            "");
    }

    void namesStayPlainText() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-pinhole");
        selectRow(driver, 1);
        driver.type("element1.name", markedUpName);
        driver.waitUntilIdle();
        QVERIFY(driver.find<QListWidget>("elements").item(1)->text().endsWith(markedUpName));
        QVERIFY(driver.find<QComboBox>("beam_place").itemText(2).endsWith(markedUpName));
        QVERIFY(driver.find<PlotView>("losses").shownText().startsWith(markedUpName));
        QCOMPARE(markupFaults(driver.page()), "");
    }

    void aBranchForksKeepsItsEditsAndGoes() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-pinhole");
        selectRow(driver, 1);
        pick(driver, "add_element", "A branch from here");
        pick(driver, "add_element", "Transfocator");
        const QString throughAll = driver.figure("Intensity");
        driver.toggle("element2_stack3.enabled");
        driver.waitUntilIdle();
        QVERIFY(driver.figure("Intensity") != throughAll);
        driver.type("element2.stacks", "4");
        selectRow(driver, 1);
        driver.type("element1.opening_width_um", "30");
        chooseIn(driver, "branches", "Main line");
        QCOMPARE(driver.find<QListWidget>("elements").count(), 2);
        QCOMPARE(driver.number("element1.opening_width_um"), 30.0);
        pick(driver, "edit_branch", "Remove");
        QCOMPARE(toString(driver.value("element2_stack4.enabled")), "false");
        QCOMPARE(driver.error(), "");
    }

    void aScanFollowsItsElement() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline");
        selectRow(driver, 2);
        openTab(driver, "scan");
        chooseIn(driver, "scan_parameter", "Pitch error");
        selectRow(driver, 0);
        pick(driver, "add_element", "Empty");
        QCOMPARE(toString(driver.value("scan.parameter")), "element3.pitch_urad");
        QVERIFY(driver.find<QComboBox>("scan_parameter").placeholderText().endsWith(": Pitch error"));
        press(driver, "move_down");
        press(driver, "move_down");
        QCOMPARE(toString(driver.value("scan.parameter")), "element2.pitch_urad");
        selectRow(driver, 2);
        press(driver, "remove_element");
        driver.click("scan");
        driver.waitUntilIdle();
        CHECK_CONTAINS(driver.error(), "its element was removed");
    }
};

SKYBEAM_WINDOW_TEST_MAIN(BenchTest)
#include "bench_test.moc"
