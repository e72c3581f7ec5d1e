// Opening other programs' files.
#include "driving.h"

using namespace skybeam;
using namespace skybeam::testing;

class FilesTest : public QObject {
    Q_OBJECT
    std::unique_ptr<WindowDriver> driver_;

private slots:
    void initTestCase() { driver_ = std::make_unique<WindowDriver>(std::vector{beamline::workspaceInfo()}); }
    void cleanupTestCase() { driver_.reset(); }

    void behindAHybridScreenTheWavesTakeThePlaceOfTheRays() {
        WindowDriver& driver = *driver_;
        const Scratch scratch;
        driver.openFile(scratch.write("h.skybeam",
                                      "format = 1\nworkspace = 'beamline'\n[source]\nsigma_x_um = 5\n"
                                      "[element1]\nkind = 'slit'\nopening_width_um = 20\n"
                                      "opening_height_um = 20\n[element2]\nkind = 'empty'\ndiffracts = true\n"));
        QCOMPARE(driver.error(), "");
        QVERIFY(driver.find<View>("diffraction").hasContent() && driver.find<View>("bench_side").hasContent());
        QVERIFY(!driver.find<View>("beam").hasContent());
    }

    void shadowsSystemsOpenAndBadFilesLeaveThem() {
        NEEDS_REFERENCE_FILES();
        WindowDriver& driver = *driver_;
        Setup setup;
        for (const char* file : {"kb_pair/systemfile.dat", "fresnel/start.01"}) {
            driver.openFile(casePath(file));
            stopAccumulating(driver);
            setup = openSetup(casePath(file));
            setup.source.rays = std::get<std::int64_t>(driver.value("source.rays"));
            QVERIFY(setup.source.rays >= 1'000'000);
            QCOMPARE(imageFaults(driver, setup), "");
        }
        const Scratch scratch;
        driver.openFile(scratch.write("star.01", readBytes(casePath("fresnel/star.01"), 999)));
        CHECK_CONTAINS(driver.error(), "cut short");
        QCOMPARE(imageFaults(driver, setup), "");
    }

    void aWorkspaceOffersItsBranches() {
        NEEDS_REFERENCE_FILES();
        WindowDriver& driver = *driver_;
        driver.openFile(casePath("tutorial_vls_pgm/workspace.ows"));
        QCOMPARE(toString(driver.value("element3.name")), "Plane Grating");
        QTest::keyClick(&driver.find<QComboBox>("branches"), Qt::Key_Down);
        waitUntil([&] { return toString(driver.value("element3.name")) == "Plane Grating (1)"; }, "the branch");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "");
    }

    void aWorkspaceWithoutItsFileIsMendedInTheForm() {
        WindowDriver& driver = *driver_;
        const Scratch scratch;
        driver.openFile(scratch.write(
            "w.ows",
            "<scheme version='2.0'><nodes><node id='0' qualified_name='orangecontrib.shadow.GeometricalSource'/>"
            "<node id='1' title='M' qualified_name='orangecontrib.shadow.PlaneMirror'/></nodes><links>"
            "<link source_node_id='0' sink_node_id='1' source_channel='Beam'/></links><node_properties>"
            "<properties node_id='0'>{'number_of_rays': 9, 'single_line_value': 9000}</properties>"
            "<properties node_id='1'>{'incidence_angle_deg': 89.9, 'reflectivity_type': 1, 'file_prerefl': 'rh.dat'}"
            "</properties></node_properties></scheme>"));
        CHECK_CONTAINS(driver.error(), "element 1 (M)");
        CHECK_CONTAINS(driver.error(), "rh.dat");
        selectRow(driver, 1);
        driver.type("element1.coating_material", "Rh");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "");
        QVERIFY(driver.find<ImageView>("beam").picture());

        // Undo goes back to a beamline that cannot be traced, and a project may hold one.
        driver.page().history().undo();
        driver.waitUntilIdle();
        QCOMPARE(toString(driver.value("element1.coating_material")), "");
        driver.type("element1.coating_material", "Unobtainium");
        driver.openFile(scratch.write("broken.skybeam", driver.page().projectText(scratch.path())));
        QVERIFY(driver.page().documentTitle().endsWith("broken.skybeam"));
        CHECK_CONTAINS(driver.error(), "Unobtainium");
    }
};

SKYBEAM_WINDOW_TEST_MAIN(FilesTest)
#include "files_test.moc"
