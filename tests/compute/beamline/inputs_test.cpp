// Projects and material files, and what is said of bad ones.
#include "support.h"

#include "compute/beamline/formats/ray_file.h"
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/export/ray_output.h"
#include "compute/beamline/methods/export/table_files.h"
#include "compute/beamline/methods/loading.h"
#include "compute/core/files.h"
#include "compute/core/text.h"
#include "tests/support/schema_checks.h"

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

namespace {

using Files = std::map<std::string, std::string>;

} // namespace

class InputsTest : public QObject {
    Q_OBJECT
private slots:
    void schemasAreSound() {
        Setup setup;
        QCOMPARE(schemaFaults(sections(setup)), "");
        // An element holds only the keys of its kind, but each key must belong to some kind.
        std::map<std::string, std::size_t> kindsAtFault;
        for (std::size_t kind = 0; kind < std::variant_size_v<Optic>; ++kind) {
            Element element = newElement(static_cast<ElementKind>(kind));
            const std::string faults = schemaFaults({elementSchema().bind(element)});
            for (const Line& fault : nonBlankLines(faults)) {
                CHECK_CONTAINS(std::string(fault.text), "does not change");
                QVERIFY2(++kindsAtFault[std::string(fault.text)] < std::variant_size_v<Optic>, faults.c_str());
            }
        }
        Screen screen;
        Stack stack;
        Branch branch;
        QCOMPARE(schemaFaults({screenSchema().bind(screen), stackSchema().bind(stack), branchSchema().bind(branch)}),
                 "");
    }

    void aProjectHoldsTheWholeEditedSystem() {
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
            if (name == "beamline-grating") assignments.emplace_back("element2.grooves=typed");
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

    /// Each node has two by two spline coefficients, of which the first is its height.
    void binaryHeightMapsAreReadInBothSizes() {
        const auto record = [](const auto& values) {
            const auto size = static_cast<std::int32_t>(values.size() * sizeof values[0]);
            const std::string mark(reinterpret_cast<const char*>(&size), 4);
            return mark + std::string(reinterpret_cast<const char*>(values.data()), size) + mark;
        };
        for (const std::size_t padded : {501, 201}) {
            const std::size_t rows = padded == 501 ? 5 : 201;
            std::vector<double> grid(padded + rows);
            std::vector<double> coefficients(4 * padded * rows, 99);
            for (std::size_t k = 0; k < 20; ++k) {
                const std::size_t i = k % 4;
                const std::size_t j = k / 4;
                grid[i] = static_cast<double>(i);
                grid[padded + j] = static_cast<double>(10 * j);
                coefficients[((j * 2) * padded + i) * 2] = static_cast<double>(10 * i + j);
            }
            const Scratch scratch;
            const HeightMap map = readHeightMap(
                scratch.write("h", record(std::vector<std::int32_t>{4, 5}) + record(grid) + record(coefficients)));
            QCOMPARE(map.y, (std::vector<double>{0, 10, 20, 30, 40}));
            QCOMPARE(map.heights[2 * 5 + 3], 23.0);
        }
    }

    void multilayerFilesHaveTheEnergiesThatShadowAssumes() {
        const Scratch scratch;
        const auto path =
            scratch.write("m", multilayerText({.grading = {0.5}}, {8000, 12'000}, SoftTables::Xraylib, centi));
        const MultilayerData data = readMultilayer(path);
        CHECK_NEAR(data.table.wavenumbersPerM[1] / data.table.wavenumbersPerM[0], 1.019553, 1e-6); // As pre_mlayer's.
        QCOMPARE_GT(data.table.wavenumbersPerM.back() * evPerWavenumber, 12'200);
        CHECK_NEAR(data.grading[1], 0.005, 1e-15);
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

    void jobsTooLargeAreRefusedBeforeTheyStart() {
        Element lenses = newElement(ElementKind::Transfocator);
        lenses.edit<Transfocator>().stacks.assign(100, {.lens = {.count = 2000}});
        CHECK_CONTAINS(refusalUnderCap([&] { compile({.elements = std::vector(2000, lenses)}); }), "GB of memory");
        if (isSanitized) return;
        Setup setup{.elements = {placed(ElementKind::Slit, 10, 1)}};
        setup.diffraction.rays = 100'000'000;
        setup.diffraction.method = DiffractionMethod::Direct;
        CHECK_CONTAINS(refusalUnderCap([&] { diffract(setup, {}, {}); }), "GB of memory");
    }

    void namesInFilesNeverLeadOutOfTheOutputFolder() {
        const Scratch scratch;
        const auto table = scratch.write("in/.a\nFMIRR = 3\n.dat", "4e8 6e8 2e8 1\n2\n1e-5 1e-5\n1e-7 1e-7\n");
        const Element mirror{.name = "../b",
                             .optic = Mirror{.coating = {.kind = CoatingKind::Single, .material = {.file = table}}}};
        const auto names = writeRayFiles(
            {.source = {.rays = 1}, .elements = {mirror}, .tracing = {.writesSystem = true}}, scratch / "out", {});
        for (const std::string& name : names)
            QVERIFY2(name.find_first_of("/\n") == std::string::npos && name[0] != '.', name.c_str());
        const Element back = openSetup(scratch / "out").elements.at(0);
        QVERIFY(back.get<Figure>().shape == Shape::Plane &&
                back.get<Coating>().material.file.parent_path() == scratch / "out");
    }

    void namedFilesAreFoundInAnotherCase() {
        const Scratch scratch;
        const auto table = scratch.write("rh.dat", "4e8 6e8 2e8 1\n2\n1e-5 1e-5\n1e-7 1e-7\n");
        scratch.write("START.00", "FSOUR = 0\nF_PHOT = 0\nPH1 = 10000\n");
        scratch.write("START.01", "F_REFLEC = 1\nFILE_REFL = C:\\My data\\Rh.DAT\n");
        QVERIFY(openSetup(scratch.path()).elements.at(0).get<Coating>().material.file == table);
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
        row("johansson", {{"start.01", "F_CRYSTAL = 1\n\nF_JOHANSSON = 1"}},
            "start.01:3: F_JOHANSSON = 1 is not supported");
        row("fan ruling", {{"start.01", "F_GRATING = 1\nF_RULING = 3"}}, "F_RULING = 3");
        row("end file", {{"start.01", "FMIRR = 5\nIDUMMY = 1"}}, "end.NN");
        row("decimal comma", {{"start.01", "T_SOURCE = 10,5"}}, "'10,5'");
        row("cut short", {{"start.01", "FMIRR = 5\nF_TORUS = 0\nFCYL = 0\nF_EXT = 0\nFSTAT = 0\nF_SCR"}},
            "cut short after FSTAT");
        row("namelist cut short", {{"start.01", " $TOOLS\n fmirr = 5,"}}, "no $END");
        row("decimal comma in a namelist", {{"start.01", " $TOOLS\n t_source = 10,5\n $END"}},
            "start.01:2: T_SOURCE has a second value, '5'");
        row("thousands", {{"start.01", "T_SOURCE = 3 000"}}, "'3 000'");
        row("empty cell", {{"start.01", mapped}, {"h.dat", "4;4\n1;2;;4\n"}}, "h.dat:2: a cell of this row is empty");
        row("map larger than its file", {{"start.01", mapped}, {"h.dat", "900000000 900000000\n1 2 3 4\n"}},
            "ends too early");
        row("rays beyond the file", {{"in", rayFileHeader(2'000'000'000) + std::string(400, '\0')}},
            "holds 2 of its 2000000000 rays");
        std::string list;
        std::string script = "import Shadow\noe1 = Shadow.OE()\n";
        for (int i = 0; i <= 2000; ++i) {
            list += "start.01\n";
            script += "beam.traceOE(oe1)\n";
        }
        row("long list", {{"start.01", "FMIRR = 5"}, {"systemfile.dat", list}}, "over 2000 elements");
        row("long script", {{"in", script}}, "in:2003: the beamline has over 2000 elements");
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
        row("brackets",
            {{"in.skybeam", project + "heights = 'profile'\nheight_file = 'p'"}, {"p", "1 1\n2 (1)\n3 1\n4 1\n"}},
            "p:2: a number is in brackets");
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
        CHECK_CONTAINS(refusalUnderCap([&] { beamOf(openSetup(system)); }), message);
    }
};

SKYBEAM_TEST_MAIN(InputsTest)
#include "inputs_test.moc"
