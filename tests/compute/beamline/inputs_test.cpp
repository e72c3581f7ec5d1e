// Projects, workspaces and material files, and what is said of bad ones.
#include "support.h"

#include "compute/beamline/formats/python_data.h"
#include "compute/beamline/formats/ray_file.h"
#include "compute/beamline/trace/ray_output.h"
#include "compute/core/files.h"
#include "tests/support/schema_checks.h"

#include <nlohmann/json.hpp>

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

namespace {

using Files = std::map<std::string, std::string>;

struct Node {
    std::string kind, title, settings;
};

/// A workspace in mm, with beam links between the nodes of these numbers.
std::string workspaceOf(const std::vector<Node>& nodes, const std::vector<std::pair<int, int>>& links) {
    std::string listed;
    std::string properties;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        listed += "<node id='" + std::to_string(i) + "' title='" + nodes[i].title +
                  "' qualified_name='orangecontrib.shadow.widgets." + nodes[i].kind + "'/>";
        properties +=
            "<properties node_id='" + std::to_string(i) + "' format='literal'>{" + nodes[i].settings + "}</properties>";
    }
    std::string linked;
    for (const auto& [from, to] : links)
        linked += "<link source_node_id='" + std::to_string(from) + "' sink_node_id='" + std::to_string(to) +
                  "' source_channel='Beam' enabled='true'/>";
    return "<scheme version='2.0' workspace_units='2'><nodes>" + listed + "</nodes><links>" + linked +
           "</links><node_properties>" + properties + "</node_properties></scheme>";
}

} // namespace

class InputsTest : public QObject {
    Q_OBJECT
private slots:
    void schemasAreSound() {
        Setup setup{.elements = {newElement(ElementKind::Mirror)}};
        setup.elements[0].screens.emplace_back();
        QCOMPARE(schemaFaults(sections(setup)), "");
    }

    void aProjectHoldsTheWholeEditedSystem() {
        NEEDS_REFERENCE_FILES();
        Setup setup = openSetup(casePath("slits_absorber/start.02"),
                                {"element1_screen2.opening_x_um=17", "element1.pitch_urad=3"});
        setup.elements.insert(setup.elements.begin(), newElement(ElementKind::Lens));
        const Scratch scratch;
        const Setup reopened =
            openSetup(scratch.write("p.skybeam", formatProject("beamline", "", sections(setup), scratch.path())));
        QCOMPARE(reopened.elements.size(), 3U);
        QCOMPARE(reopened.elements[1].screens[1].centreXUm, 17.0);
        const Beam before = raysOf(setup);
        const Beam after = raysOf(reopened);
        QVERIFY(rayRecords(after, 1) == rayRecords(before, 1));
    }

    void examplesSurviveShadowsFilesInEveryUnit_data() {
        QTest::addColumn<std::string>("name");
        for (const char* name :
             {"beamline", "beamline-monochromator", "beamline-grating", "beamline-lenses", "beamline-pinhole"})
            QTest::newRow(name) << std::string(name);
    }
    void examplesSurviveShadowsFilesInEveryUnit() {
        QFETCH(std::string, name);
        for (const std::string unit : {"m", "cm", "mm"}) {
            std::vector<std::string> assignments{"source.rays=500", "source.grid_vx=21", "source.grid_vz=21",
                                                 "tracing.write_system=true", "tracing.unit=" + unit};
            if (name == "beamline")
                assignments.insert(assignments.end(), {"element3.coating=multilayer", "element3.layer_pairs=5"});
            const Setup setup = openSetup(examplePath(name), assignments);
            const Scratch scratch;
            writeRayFiles(setup, scratch.path(), {});
            const BeamStatistics expected = beamOf(setup);
            const BeamStatistics beam = beamOf(openSetup(scratch.path()));
            QCOMPARE(beam.goodFraction, expected.goodFraction);
            CHECK_NEAR(beam.intensityPerRay / expected.intensityPerRay, 1, 1e-3);
            CHECK_NEAR(beam.zM.sigma / expected.zM.sigma, 1, 1e-3);
            CHECK_NEAR(beam.xM.sigma / expected.xM.sigma, 1, 1e-3);
        }
    }

    void tutorialWorkspacesOpenAlone_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<std::string>("branch");
        QTest::newRow("beamline") << std::string("tutorial_beamline") << std::string();
        QTest::newRow("lenses") << std::string("tutorial_crl") << std::string("1");
        QTest::newRow("grating") << std::string("tutorial_vls_pgm") << std::string("Plane Grating (1)");
    }
    void tutorialWorkspacesOpenAlone() {
        NEEDS_REFERENCE_FILES();
        QFETCH(std::string, name);
        QFETCH(std::string, branch);
        const Scratch scratch;
        const auto path = scratch.write("w.ows", readBytes(casePath(name) / "workspace.ows"));
        const auto run = readJson(casePath(name) / "expected.json")["large_run"];
        const std::string faults =
            statisticsFaults(openSetup(path, {"input.branch=" + branch, "source.rays=100000"}),
                             run[run.contains("final_without_defects") ? "final_without_defects" : "final"]);
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void workspacesListBranchesAndWhatIsNotRun() {
        const Scratch scratch;
        const auto path = scratch.write(
            "w.ows",
            workspaceOf({{"sources.UndulatorGaussian", "U",
                          "'energy': 9000.0, 'undulator_length': 2, 'number_of_rays': 100, 'sigma_x': 0.03"},
                         {"special_elements.HybridScreen", "Hybrid", ""},
                         {"compound_optical_elements.KB", "KB",
                          "'p': 40000, 'q': 700.0, 'separation': 300, 'grazing_angles_mrad': [3.0, 4.0], 'shape': [1, "
                          "1], 'has_finite_dimensions': [0, 0], 'dimensions': [[20, 250], [20, 150]]"},
                         {"compound_optical_elements.DCM", "DCM",
                          "'p': 30000, 'q': 1000, 'separation': 50, 'photon_energy_ev': 9000, 'reflectivity_file': "
                          "'C:\\\\data\\\\ge.dat', 'other': {'a': None}"},
                         {"preprocessor.OWxsh_bragg", "Bragg",
                          "'DESCRIPTOR': 3, 'H_MILLER_INDEX': 2, 'K_MILLER_INDEX': 2, 'L_MILLER_INDEX': 0, "
                          "'SHADOW_FILE': 'ge.dat'"},
                         {"optical_elements.ZonePlate", "Plate", ""}},
                        {{0, 1}, {1, 2}, {0, 3}, {0, 5}}));
        std::string warnings;
        const System system =
            readSystem(path, "", LengthUnit::Centimetre,
                       JobContext({}, {.warning = [&](const Message& message) { warnings += message.english(); }}));
        QCOMPARE(system.branches, (std::vector<std::string>{"KB", "DCM", "Plate"}));
        CHECK_CONTAINS(warnings, "'Hybrid' is not run");
        CHECK_CONTAINS(warnings, "not supported: Plate");
        CHECK_NEAR(system.source.electronSigmaXUm, 30, 1e-9);
        QCOMPARE(system.elements.size(), 1U);
        CHECK_NEAR(system.elements[0].pair.secondLengthMm, 150, 1e-9);
        CHECK_NEAR(system.elements[0].imageDistanceM, 0.7, 1e-12);
        QCOMPARE(openSetup(path, {"input.branch=dcm"}).elements[0].crystal.reflection, "Ge 2 2 0");
        CHECK_CONTAINS(refusalOf([&] { openSetup(path, {"input.branch=3"}); }), "ZonePlate");
        CHECK_CONTAINS(refusalOf([&] { openSetup(path, {"input.branch=x"}); }), "KB, DCM, Plate");
    }

    void aMapSmallerThanItsMirrorIsPointedOut() {
        const Scratch scratch;
        scratch.write("h.dat", "4 4\n-6 -2 2 6\n-3 0 0 0 0\n-1 0 0 0 0\n1 0 0 0 0\n3 0 0 0 0\n");
        for (const int halfLength : {6, 7}) {
            Settings settings;
            settings.add("input.system",
                         scratch
                             .write("start.01", "F_RIPPLE = 1\nF_G_S = 2\nFILE_RIP = h.dat\nFHIT_C = 1\nRLEN1 = " +
                                                    std::to_string(halfLength))
                             .string());
            settings.addAssignment("source.kind=geometric", {});
            int warnings = 0;
            JobContext job({}, {.warning = [&](const Message&) { ++warnings; }});
            static_cast<void>(loadSetup(settings, job));
            QCOMPARE(warnings, halfLength - 6);
        }
    }

    void picklesAreData() {
        // Python's pickle.dumps({'a': numpy.float64(2.5), 'b': [[1, -70000], [True, 'x']], 'c': range(3)}, 4)
        const PythonDictionary settings = decodePickle(
            "gASVsAAAAAAAAAB9lCiMAWGUjBVudW1weS5jb3JlLm11bHRpYXJyYXmUjAZzY2FsYXKUk5SMBW51bXB5lIwFZHR5cGWUk5SMAmY4"
            "lImIh5RSlChLA4wBPJROTk5K/////0r/////SwB0lGJDCAAAAAAAAARAlIaUUpSMAWKUXZQoXZQoSwFKkO7+/2VdlCiIjAF4lGVl"
            "jAFjlIwIYnVpbHRpbnOUjAVyYW5nZZSTlEsASwNLAYeUUpR1Lg==");
        QVERIFY(settings.at("a") == PythonDictionary::mapped_type{2.5});
        QVERIFY(settings.at("b") == (PythonDictionary::mapped_type{1.0, -70000.0, 1.0, "x"}));
        QVERIFY(settings.at("c").empty());
        CHECK_CONTAINS(refusalOf([] { decodePickle("gAN9cQBYAQAAAGFx"); }), "cut short");
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<std::string>("message");
        const auto row = [](const char* name, const Files& files, const char* message) {
            QTest::newRow(name) << files << std::string(message);
        };
        const std::string coated = "F_REFLEC = 1\nFILE_REFL = /home/someone/rh.dat\n";
        const std::string mapped = "F_RIPPLE = 1\nF_G_S = 2\nFILE_RIP = h.dat\n";
        row("missing material", {{"start.01", coated}}, "element 1 (Mirror): ");
        row("energy outside", {{"start.01", coated}, {"rh.dat", "1e8 2e8 1e8 1\n2\n1e-5 1e-5\n1e-7 1e-7\n"}},
            "10000 to 10000 eV are needed");
        row("short material", {{"start.01", coated}, {"rh.dat", "1e8 2e8 1e8 1\n2\n1e-5 1e-5\n1e-7"}},
            "ends too early");
        row("decimal commas", {{"start.01", coated}, {"rh.dat", "1e8 2e8 1e8 1\n2\n1,5e-5\n1,5e-5\n1e-7\n1e-7"}},
            "rh.dat:3: '1,5e-5'");
        row("NaN in a map",
            {{"start.01", mapped}, {"h.dat", "4 4\n1 2 3 4\n1 0 0 0 0\n2 0 NaN 0 0\n3 0 0 0 0\n4 0 0 0 0\n"}},
            "h.dat:4: 'NaN'");
        row("too few points", {{"start.01", mapped}, {"h.dat", "2 2\n1 2\n1 0 0\n2 0 0\n"}}, "at least 4");
        row("map beside the beam",
            {{"start.01", mapped}, {"h.dat", "4 4\n1 2 3 4\n1 0 0 0 0\n2 0 0 0 0\n3 0 0 0 0\n4 0 0 0 0\n"}},
            "outside its height map");
        row("closed slit",
            {{"start.01", "FMIRR = 5"}, {"start.02", "F_REFRAC = 2\nF_SCREEN = 1\nN_SCREEN = 1\nI_SLIT(1) = 1\n"}},
            "lost at element 2 (Empty): its aperture");
        row("no such order", {{"start.01", "F_GRATING = 1\nORDER = 1\nRULING = 1e7"}}, "order does not exist");
        row("mosaic", {{"start.01", "F_CRYSTAL = 1\n\nF_MOSAIC = 1"}}, "start.01:3: F_MOSAIC = 1 is not supported");
        row("fan ruling", {{"start.01", "F_GRATING = 1\nF_RULING = 3"}}, "F_RULING = 3");
        row("end file", {{"start.01", "FMIRR = 5\nIDUMMY = 1"}}, "end.NN");
        row("decimal comma", {{"start.01", "T_SOURCE = 10,5"}}, "'10,5'");
        row("cut short", {{"start.01", "FMIRR = 5\nF_TORUS = 0\nFCYL = 0\nF_EXT = 0\nFSTAT = 0\nF_SCR"}},
            "cut short after FSTAT");
        row("namelist cut short", {{"start.01", " $TOOLS\n fmirr = 5,"}}, "no $END");
        row("wrong kind", {{"start.01", "a,b\n1,2\n"}}, "not a SHADOW element");
        row("two units", {{"start.01", "FMIRR = 5\nDUMMY = 1"}, {"start.02", "FMIRR = 5\nDUMMY = 100"}},
            "the same in every element");
        row("listed but absent", {{"systemfile.dat", "start.07\n"}}, "no element file 'start.07'");
        row("expression", {{"in", "import Shadow\noe1 = Shadow.OE()\noe1.T_SOURCE = 2 * p\n"}},
            "in:3: '2 * p' is an expression");
        row("workspace cut short", {{"in", "<scheme version='2.0'><nodes>\n<node"}}, "not a whole OASYS workspace");
        row("rays cut short", {{"in", rayFileHeader(5) + std::string(400, '\0')}}, "holds 2 of its 5 rays");
        const std::string project = "format = 1\nworkspace = 'beamline'\n[element1]\n";
        row("unknown material", {{"in.skybeam", project + "coating = 'single'\ncoating_material = 'rhodium'"}},
            "'rhodium' is not a material");
        row("no density", {{"in.skybeam", project + "coating = 'single'\ncoating_material = 'B4C'"}}, "density of B4C");
        row("forbidden", {{"in.skybeam", project + "kind = 'crystal'\nreflection = 'si(200)'"}}, "forbidden");
        row("too soft", {{"in.skybeam", project + "kind = 'crystal'\nreflection = 'Si111'\ncrystal_energy_ev = 1500"}},
            "cannot be tuned to 1500 eV");
        row("no focus", {{"in.skybeam", project + "shape = 'ellipsoid'"}}, "give no surface");
    }
    void badInputNamesItsCause() {
        QFETCH(Files, files);
        QFETCH(std::string, message);
        const Scratch scratch;
        scratch.write("start.00", "FSOUR = 0\nF_PHOT = 0\nPH1 = 10000\nNPOINT = 100\n");
        std::filesystem::path system = scratch.path();
        for (const auto& [name, bytes] : files)
            if (const auto path = scratch.write(name, bytes); name.starts_with("in")) system = path;
        CHECK_CONTAINS(refusalOf([&] { beamOf(openSetup(system)); }), message);
    }
};

SKYBEAM_TEST_MAIN(InputsTest)
#include "inputs_test.moc"
