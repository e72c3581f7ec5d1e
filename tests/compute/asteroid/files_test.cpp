#include "cases.h"

#include "compute/asteroid/formats/companions.h"
#include "compute/asteroid/formats/data_files.h"
#include "compute/asteroid/formats/mesh_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/methods/outputs/outputs.h"
#include "compute/asteroid/methods/start/start.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/weights.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "tests/support/memory_cap.h"
#include "tests/support/schema_checks.h"

#include <QRegularExpression>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
using testing::refusalOf;
using testing::refusalUnderCap;
using testing::Scratch;
namespace {

double objectiveOf(const Setup& setup) {
    JobContext job;
    return evaluate(setup.problem, {}, job).evaluation.objective;
}

fs::path userFiles(const fs::path& name) {
    return testing::referencePath("asteroid/data") / name;
}

/// Without the first line, which names the program, the paths and the closing moments.
QStringList comparableLines(const std::string& text) {
    QString all = QString::fromStdString(text);
    all.replace(QRegularExpression(R"(^ *\S*data(/\S+)? )", QRegularExpression::MultilineOption), "PATH ");
    return all.left(all.contains("\n{\nvolume") ? all.indexOf("\n{\nvolume") : all.size()).split('\n').mid(1);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void writersKeepShapesLayout() {
        NEEDS_REFERENCE_FILES();
        for (const char* name : {"zelinda", "harmonic_codes", "tumbler", "vertex_concave"}) {
            const std::string mod = readText(casePath(name) / "fitted.mod");
            const std::string obs = readText(casePath(name) / "fitted.obs");
            QCOMPARE(comparableLines(formatMod(parseMod(mod, {}))), comparableLines(mod));
            QCOMPARE(comparableLines(formatObs(parseObs(obs, {}, {}), {})), comparableLines(obs));
        }
        CHECK_CONTAINS(formatMod(parseMod(readText(casePath("betulia/start.mod")), {})),
                       "volume  = 110.195611 km^3\ncom     = -0.019315 -0.039584 -0.018820 km\ninertia =  0.862567  "
                       "0.006856 -0.005145\n");
    }

    void writtenFilesScoreTheSame() {
        for (const char* name : {"two_lobes_laws", "harmonic_codes", "tumbler"}) {
            const Setup setup = loadFiles(casePath(name), "write.par", "truth.mod", "case.obs");
            const Scratch scratch;
            writeAll(modelFiles(setup.problem, "a", false), scratch.path());
            scratch.write("a.par", formatPar(setup.problem.options));
            CHECK_NEAR(objectiveOf(loadFiles(scratch.path(), "a.par", "a.mod", "a.obs")), objectiveOf(setup), 1e-12);
        }
    }

    void tablesAreShapes() {
        JobContext job;
        const Scratch scratch;
        const Setup setup = loadFiles(casePath("ellipsoid"), "write.par", "truth.mod", "case.obs");
        writeAll(frameFiles(std::make_shared<Result>(evaluate(setup.problem, {}, job))), scratch.path());
        writeMesh(scratch / "truth.mod.wf", surfaceOf(setup.problem.model).mesh);
        for (const char* name : {"fit_02_00.dat", "fit_03.dat", "calc_03.dat", "truth.mod.wf"}) {
            const std::string ours = readText(scratch / name);
            const std::string theirs = readText(casePath("ellipsoid/write_output") / name);
            const auto [actual, expected] = std::pair(splitWords(ours), splitWords(theirs));
            QCOMPARE(actual.size(), expected.size());
            for (std::size_t i = 0; i < actual.size(); ++i)
                CHECK_NEAR(toNumber(actual[i]).value_or(0), toNumber(expected[i]).value_or(0), 3e-6);
        }
        for (const auto& [name, pixels] :
             {std::pair{"obs_00_00.pgm", 48 * 56}, {"fit_00_00.pgm", 48 * 56}, {"sky_00_00.pgm", 75 * 75}}) {
            const std::string drawn = readBytes(scratch / name);
            const std::string theirs = readBytes(casePath("ellipsoid/write_output") / name);
            for (int k = 1; k <= pixels; ++k)
                CHECK_NEAR(static_cast<std::uint8_t>(drawn.end()[-k]), static_cast<std::uint8_t>(theirs.end()[-k]), 1);
        }
        const std::string log = readText(casePath("ellipsoid/write_output/write.log"));
        const std::string ours = readText(scratch / "chi2.log");
        for (const Line& line : nonBlankLines(ours)) CHECK_CONTAINS(log, std::string(line.text));
    }

    void usersFilesOpenDespiteStalePaths() {
        NEEDS_REFERENCE_FILES();
        CHECK_NEAR(objectiveOf(loadFiles(userFiles("zelinda"), "zel.fpar", "zel.mod", "zel.obs")), 2.721822, 1e-6);
        CHECK_NEAR(objectiveOf(loadFiles(userFiles("betulia"), "bet.fpar", "bet.mod", "bet.obs")), 4.748494, 1e-6);
        CHECK_NEAR(Moments(surfaceOf(parseMod(readText(userFiles("mod_2.10.11/sample_ellip.mod")), {}))).volumeKm3,
                   pi / 3 - pi * (2 + 0.8) * 0.2 * 0.2 / 12, 0.015); // Two spheres less their lens.
        QCOMPARE(parseMod(readText(userFiles("mod_2.10.11/sample_vertex.mod")), {}).components[0].values.size(), 500U);
    }

    void anEpochWithTwoPlacesIsRefused() {
        NEEDS_REFERENCE_FILES();
        const fs::path damaged = userFiles("damaged/zel_duplicate_epochs.obs");
        CHECK_CONTAINS(refusalOf([&] { parseObs(readText(damaged), damaged, {}); }),
                       ":20: the epoch 2002-02-02 00:00:00 is repeated with another place");
    }

    void companionsAreFound_data() {
        QTest::addColumn<QString>("expected");
        for (const char* chosen : {"zelinda/start.mod", "zelinda/case.obs", "zelinda/fit.par", "zelinda"})
            QTest::newRow(chosen) << "fit.par start.mod case.obs";
        QTest::newRow("zelinda/write.par") << "write.par start.mod case.obs";
        QTest::newRow("zelinda/fitted.obs") << "fit.par fitted.mod fitted.obs";
        QTest::newRow("zelinda/fitted_harmonic6.mod") << "harmonic6.par fitted_harmonic6.mod fitted_harmonic6.obs";
        QTest::newRow("bench/vertex1024_151.par") << "vertex1024_151.par vertex1024.mod case.obs";
        QTest::newRow("../data/betulia/ovoid.mod") << "bet.fpar ovoid.mod bet.obs";
        for (const char* other :
             {"zelinda/README.md", "harmonic_codes/data/s00f00.fits", "ellipsoid/data", "betulia/expected.json"})
            QTest::newRow(other) << "";
    }
    void companionsAreFound() {
        NEEDS_REFERENCE_FILES();
        QFETCH(QString, expected);
        const auto trio = findCompanions({casePath(QTest::currentDataTag())});
        QCOMPARE(trio ? trio->par.filename().string() + ' ' + trio->mod.filename().string() + ' ' +
                            trio->obs.filename().string()
                      : "",
                 expected.toStdString());
    }

    void badInputNamesFileAndCause_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        const auto row = [](const char* message, const char* file, const char* from, const char* to) {
            QTest::newRow(message) << file << from << to;
        };
        row("a.par:4: SHAPE has no parameter 'pos_pixel'; did you mean 'pos_pixels'?", "a.par", "pos_pixels",
            "pos_pixel");
        row("a.par:5: pos_pixels is given twice", "a.par", "pos_width", "pos_pixels 9 pos_width");
        row("a.par:4: pos_pixels is '181.0'; write a whole number", "a.par", "181", "181.0");
        row("dd_gamma is 0; it must be above 0", "a.par", "pos_width", "dd_gamma 0 pos_width");
        row("a penalty's name is 'smooth'", "a.par", "nonsmooth", "smooth");
        row("vertex 12 starts with '20'", "a.mod", "12 {number of vertices", "13 {number of vertices");
        row("the mesh is open", "a.mod", "20 {number of facets", "19 {number of facets");
        row("R of the cosine law is 'nan'", "a.mod", "0.120000", "nan");
        row("uses radar scattering law 3", "a.obs", "0 {radar", "3 {radar");
        row("the epoch 2032-03-14 02:00:00 lies outside the ephemeris", "a.obs", ".fits 2031", ".fits 2032");
        row("the set's type is 'occultation'", "a.obs", "delay-doppler", "occultation");
        row("frame_00_00.fits: the image has 104 rows of 104", "a.obs", "104 0.125", "105 0.125");
        row("lightcurve_04.dat:80: the obs file asks for exactly 81 rows", "a.obs", "80 {number of samples",
            "81 {number of samples");
        row("no earlier set gives it a value", "a.obs", " c   0.0", " =   0.0");
        row("this comment never ends", "a.par", "pos_width", "{pos_width");
    }
    void badInputNamesFileAndCause() {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        static const Problem problem = [] {
            Problem example = loadExample().problem;
            example.model.components[0] = asVertices(example.model.components[0], 12);
            return example;
        }();
        const Scratch scratch;
        writeAll(modelFiles(problem, "a", true), scratch.path());
        std::string text = readText(scratch / file.toStdString());
        scratch.write(file.toStdString(), text.replace(text.find(from.toStdString()), from.size(), to.toStdString()));
        CHECK_CONTAINS(refusalOf([&] { loadFiles(scratch.path(), "a.par", "a.mod", "a.obs"); }),
                       QTest::currentDataTag());
    }

    void framesAreKnownByContent() {
        using namespace std::string_literals;
        const Scratch scratch;
        const std::string big = "\0\0\0\0\x3F\xC0\0\0\xC0\0\0\0\x40\x40\0\0"s;
        const std::vector<float> expected{0, 1.5, -2, 3};
        for (const std::string& bytes :
             {big, "type float\n.\n" + big, "0 1.5\r\n-2 3\r\n"s, "\xEF\xBB\xBF{a typed frame}\n0\t1.5 -2e0 +3"s})
            QVERIFY(std::ranges::equal(readRadarFrame(scratch.write("frame", bytes), 2, 2, true), expected));
        QCOMPARE(readRadarFrame(scratch.write("frame", "\0\0\xC0\x3F"s), 1, 1, false).at(0, 0), 1.5F);
        CHECK_CONTAINS(refusalOf([&] { readRadarFrame(scratch.write("frame", big), 2, 3, true); }), "holds 4 values");
        CHECK_CONTAINS(refusalOf([&] { readRadarFrame(scratch.write("frame", big + "\x7F\xC0\0\0"s), 5, 1, true); }),
                       "row 1, column 5");
    }

    void opticalImagesGiveTheirOwnSize() {
        using namespace std::string_literals;
        const Scratch scratch;
        const std::string floats = "\0\0\0\0\x3F\xC0\0\0\xC0\0\0\0\x40\x40\0\0"s;
        for (const std::string& bytes : {floats, "type float\nheight 2\nwidth 2\n.\n" + floats, "0 1.5\r\n-2 3\r\n"s})
            QCOMPARE(readImage(scratch.write("image", bytes), true).at(0, 1), -2.0F);
        QCOMPARE(readImage(scratch.write("image", "1 2 3\n4 5 6\n"), true).at(2, 1), 6.0F);
        CHECK_CONTAINS(refusalOf([&] { readImage(scratch.write("image", floats.substr(4)), true); }),
                       "3 values make no square");
        NEEDS_REFERENCE_FILES();
        QCOMPARE(std::ranges::max(readImage(userFiles("betulia/data/dummypos1.fits"), true)), 250.0F); // Its DATAMAX.
    }

    void opticalSetsAndMasksAreWrittenAndReadBack() {
        Problem problem = imagesOf(loadExample().problem.model, 2);
        problem.observations.sets[0].frames[1].offsetPx[0].state = State::Tied;
        applyMaskBoxes(problem.observations, "0=3:60,5:58 0.1!=30:34,31:32");
        applyWeights(problem.observations, "0=2; 0.0=0.5");
        JobContext job;
        const Evaluation evaluation = evaluate(problem, {}, job).evaluation;
        QCOMPARE(evaluation.dof, 0.5 * 58 * 54 + 2 * (58 * 54 - 5 * 2));
        const Scratch scratch;
        writeAll(modelFiles(problem, "a", true), scratch.path());
        const Setup back = loadFiles(scratch.path(), "a.par", "a.mod", "a.obs");
        CHECK_NEAR(objectiveOf(back), evaluation.objective, 1e-12);
        QVERIFY(back.problem.observations.sets[0].frames[1].offsetPx[0].isTied());
        CHECK_CONTAINS(refusalOf([&] { applyWeights(problem.observations, "0.2=1"); }), "there is no frame '0.2'");
        CHECK_CONTAINS(refusalOf([&] { applyMaskBoxes(problem.observations, "0=1:2,1:2"); }), "would leave nothing");
    }

    void claimsBeyondTheFileAreRefused() {
        const Scratch scratch;
        const std::string zeros = "c 0 c 0 c 0 c 0 c 0 c 0 ";
        const std::string padding(9'000'000, ' ');
        CHECK_CONTAINS(refusalUnderCap([&] { parseObs("1 -1 " + zeros + "doppler 0 9000000" + padding, {}, {}); }),
                       "cut short");
        CHECK_CONTAINS(refusalUnderCap([&] { parseMod("1 " + zeros + "vertex 9000000" + padding, {}); }), "cut short");
        CHECK_CONTAINS(refusalUnderCap([&] { parseMod("257 " + padding, {}); }), "between 1 and 256");
        CHECK_CONTAINS(refusalUnderCap([&] { readMesh(scratch.write("a", "2000000000 4\n0 0 0\n")); }), "cut short");
        const std::string floats(8, '\0');
        for (const std::string& bytes : {floats, std::string("1 2\n")})
            CHECK_CONTAINS(refusalUnderCap([&] { readRadarFrame(scratch.write("a", bytes), 65536, 65536, true); }),
                           "holds 2 values");
        const fs::path rdf = scratch.write("a", "type f\nwidth 2000000000\nheight 2000000000\n.\n" + floats);
        CHECK_CONTAINS(refusalUnderCap([&] { readImage(rdf, true); }), "holds 2 values");
    }

    void jobsTooLargeAreRefusedBeforeTheyStart() {
        const auto refusal = [](const std::function<void(Problem&)>& change) {
            Problem problem = loadExample().problem;
            change(problem);
            JobContext job;
            return refusalUnderCap([&] { evaluate(problem, {}, job); });
        };
        CHECK_CONTAINS(refusal([](Problem& problem) {
                           problem.options.thetaSteps = 1000;
                           problem.model.components.resize(7, problem.model.components[0]);
                       }),
                       "18 million facets");
        CHECK_CONTAINS(refusal([](Problem& problem) {
                           DataSet curve = problem.observations.sets[4];
                           curve.smearing.views = 1000;
                           curve.curve.pointCount = 10'000'000;
                           problem.observations.sets.assign(1000, curve);
                       }),
                       "GB of memory");
        if (testing::isSanitized) return;
        CHECK_CONTAINS(refusal([](Problem& problem) {
                           problem.options.thetaSteps = 1000;
                           problem.model.components[0] = {.kind = ComponentKind::Harmonic,
                                                          .values = std::vector<Param>(61 * 61)};
                       }),
                       "GB of memory");
        const Scratch scratch;
        Problem problem{
            .observations = {.sets = {{.location = scratch.path(), .radar = {.rows = 1000, .columns = 1000}}}}};
        scratch.write("frame", std::string(4'000'000, '\0'));
        problem.observations.sets[0].frames.assign(10'000, {.name = "frame"});
        CHECK_CONTAINS(refusalUnderCap([&] { loadData(problem, {}, {}); }), "GB of memory");
    }

    void namesInFilesNeverLeadOutOfTheOutputFolder() {
        Problem problem = loadExample().problem;
        problem.observations.sets.resize(1);
        problem.options.otherKeys = {{"listfit", "yes"}};
        const std::array names{"../../a", "/tmp/b", "..", "c/", "-d\x1B[2J", "'=1+1'\nEND"};
        for (std::size_t f = 0; f < names.size(); ++f) problem.observations.sets[0].frames[f].name = names[f];
        JobContext job;
        OutputFiles files = frameFiles(std::make_shared<Result>(evaluate(problem, {}, job)));
        std::ranges::copy(modelFiles(problem, "a", true), std::back_inserter(files));
        const QRegularExpression harmless(R"(^(data/)?[^-./\x00-\x1F][^/\x00-\x1F]*$)");
        for (const OutputFile& file : files) QVERIFY2(harmless.match(file.name.c_str()).hasMatch(), file.name.c_str());
    }

    void ambiguousTablesNameTheCause() {
        const Scratch scratch;
        const auto refusal = [&](const char* text) {
            return refusalOf([&] { readMask(scratch.write("m", text), 2, 2); });
        };
        CHECK_CONTAINS(refusal("0,5 1,5\n1 1\n"), "m:1: a pixel is '0,5'");
        CHECK_CONTAINS(refusal("1;1;1\n1;;1\n"), "m:2: a cell of this row is empty");
        CHECK_CONTAINS(refusal("#N/A 1\n1 1\n1 1\n"), "m:1: a pixel is '#N/A'");
        CHECK_CONTAINS(refusal("x0.5 1.5\n1 1\n1 1\n"), "m:1: a pixel is 'x0.5'");
    }

    void aParFileKeepsEveryKey() {
        const std::string text =
            formatPar(parsePar("PARAMETERS pos_pixels 9 pos_width 1 rad_R_nharm 4 plot_pa yes no no\n"
                               "view_lat -20 dd_gamma 2 xyoff_step 3 PENALTIES 0",
                               {}));
        const std::vector<std::string_view> words = splitWords(text);
        for (const char* pair : {"rad_R_nharm 4", "plot_pa yes no no", "view_lat -20", "dd_gamma 2", "xyoff_step 3"})
            QVERIFY2(!std::ranges::search(words, splitWords(pair)).empty(), pair);
    }

    void meshesKeepTheirVolumes() {
        NEEDS_REFERENCE_FILES();
        for (const auto& [name, volumeKm3] :
             {std::pair{"4769castalia.tab", 0.667817}, {"KW4Alpha.obj", 1.195308}, {"itokawa_16.obj", 0.017616}}) {
            const Component component = componentOf(readMesh(userFiles("shapes") / name));
            QVERIFY(kindOfFile(userFiles("shapes") / name) == FileKind::Mesh);
            const auto volumeOf = [](const Component& part) {
                return Moments(surfaceOf({.components = {part}})).volumeKm3;
            };
            CHECK_NEAR(volumeOf(component), volumeKm3, 1e-6);
            for (const Component& converted :
                 {asHarmonics(component, 12), asVertices(component, 4000), asEllipsoid(component, true)})
                CHECK_NEAR(volumeOf(converted), volumeKm3, 0.015 * volumeKm3);
        }
    }

    void anInsideOutMeshIsRefused() {
        const Scratch scratch;
        const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
        QCOMPARE(
            readMesh(scratch.write("a.obj", corners + "f 1/1 3/1 2/1\nf 1 2 4\nf 2 3 -1\nf 1 4 3\n")).facets.size(),
            4U);
        for (const char* lists : {"4 4\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n1 3 2\n1 2 4\n2 3 4\n1 4 3\n",
                                  "4\n1 0 0 0\n2 1 0 0\n3 0 1 0\n4 0 0 1\n4\n1 1 3 2\n2 1 2 4\n3 2 3 4\n4 1 4 3\n"})
            CHECK_NEAR(
                Moments(surfaceOf({.components = {componentOf(readMesh(scratch.write("a.tab", lists)))}})).volumeKm3,
                1.0 / 6, 1e-12);
        CHECK_CONTAINS(
            refusalOf([&] { readMesh(scratch.write("a.obj", corners + "f 1 2 3\nf 1 4 2\nf 2 4 3\nf 1 3 4\n")); }),
            "inside out");
    }

    void schemasAreSound() {
        Setup setup = loadExample();
        const Sections all = sections(setup);
        setup.problem.observations.sets.push_back(imagesOf(setup.problem.model, 1).observations.sets[0]);
        QCOMPARE(testing::schemaFaults(all), "");
        StartParams start;
        QCOMPARE(testing::schemaFaults(startSections(start)), "");
    }

    void editsSurviveAProject() {
        Setup setup = loadExample();
        const double volumeKm3 = Moments(surfaceOf(setup.problem.model)).volumeKm3;
        Settings edits;
        edits.add("shape.diameter_km", 1.1 * setup.measures.diameterKm);
        for (const char* edit : {"shape.x_over_y=1.4", "spin.pole_beta_deg=50", "free.delay=true"})
            edits.addAssignment(edit, {});
        edits.apply(formSections(setup));
        const Surface surface = surfaceOf(setup.problem.model);
        CHECK_NEAR(Moments(surface).volumeKm3, 1.331 * volumeKm3, 1e-6);
        CHECK_NEAR(extentsKm(surface).x / extentsKm(surface).y, 1.4, 1e-8);
        QCOMPARE(setup.problem.model.spin.anglesDeg[1].value, 40.0);

        const Scratch scratch;
        JobContext job;
        Project project =
            readProject(scratch.write("p.skybeam", formatProject("asteroid", "", sections(setup), scratch.path())));
        const Setup reopened = loadSetup(project.settings, job);
        QCOMPARE(objectiveOf(reopened), objectiveOf(setup));
        QVERIFY(reopened.problem.observations.sets[0].radar.delayCoefficients[0].isFree());
    }
};

} // namespace skybeam::asteroid

SKYBEAM_TEST_MAIN(skybeam::asteroid::FilesTest)
#include "files_test.moc"
