// The whole application, with every workspace.
#include "app/gui/scripts.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/resources.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"

#include <QAccessible>
#include <QClipboard>
#include <QListWidget>
#include <QProcess>
#include <QTextBrowser>

#include <set>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

/// Whether the user can work it now. Buttons within a field have the field's keys.
bool isControl(const QWidget& widget) {
    const bool takesInput = (widget.focusPolicy() != Qt::NoFocus && !widget.focusProxy()) ||
                            widget.inherits("QAbstractButton") || widget.inherits("skybeam::View");
    return takesInput && widget.isVisible() && widget.isEnabled() && !widget.parent()->inherits("QLineEdit") &&
           !widget.parent()->inherits("QTabBar");
}

/// Runs what a menu entry has put on the clipboard, followed by `ending`, and returns the JSON that this prints.
nlohmann::json runCopied(WindowDriver& driver, const QString& entry, const QString& program, const QString& ending) {
    driver.window().findChild<QAction*>(entry)->trigger();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", fromPath(programFolder()) + ':' + environment.value("PATH"));
    environment.insert("PYTHONPATH", fromPath(programFolder().parent_path() / "python"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, {"-c", QGuiApplication::clipboard()->text() + ending});
    process.waitForFinished(-1);
    require(process.exitCode() == 0, process.readAllStandardError().toStdString());
    return nlohmann::json::parse(process.readAllStandardOutput().toStdString());
}

} // namespace

class ApplicationTest : public QObject {
    Q_OBJECT
private slots:
    void everyExampleIsListedOpensAndSurvivesAProject() {
        const Scratch scratch;
        WindowDriver driver(allWorkspaces());
        std::vector<std::string> listed;
        for (const auto& info : allWorkspaces()) {
            QCOMPARE(info.examples.at(0).name, info.name);
            for (const auto& example : info.examples) {
                listed.push_back(example.name);
                driver.openExample(example.name);
                QCOMPARE(driver.error(), "");
                QCOMPARE(driver.page().info().name, info.name);
                QCOMPARE(driver.page().jobs().state(), JobState::Finished);

                const std::string saved = driver.page().projectText(scratch.path());
                driver.window().openFiles({scratch.write("p.skybeam", saved)});
                driver.waitUntilIdle();
                QCOMPARE(driver.error(), "");
                QCOMPARE(driver.page().projectText(scratch.path()), saved);
            }
        }
        std::ranges::sort(listed);
        QCOMPARE(listed, exampleNames());
    }

    void eachWorkspaceStartsANewDocumentBesideItsOthers() {
        WindowDriver driver(allWorkspaces());
        for (const char* name : {"beamline", "radio", "stars"}) {
            driver.trigger(QString("new.") + name);
            driver.waitUntilIdle();
            QCOMPARE(driver.page().info().name, name);
            QCOMPARE(driver.page().jobs().state(), JobState::Finished);
            QVERIFY(driver.page().documentTitle().startsWith("Untitled"));
        }
        driver.trigger("closeDocument");
        driver.waitUntilIdle();
        QVERIFY(driver.page().documentTitle().startsWith("Example"));
        driver.trigger("new.asteroid");
        QTRY_VERIFY(driver.window().findChild<QPushButton*>("create"));
    }

    void theCopiedCommandAndPythonRepeatWhatIsShown_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("array");
        QTest::addColumn<QString>("number");
        QTest::newRow("asteroid") << "asteroid" << "shape.diameter_km" << "0.9" << "" << "vertices" << "/objective";
        QTest::newRow("trace") << "beamline" << "source.rays" << "300000" << "beam" << "image" << "/sigma/x";
        QTest::newRow("diffract") << "beamline-pinhole" << "source.energy_ev" << "9000" << "diffraction" << "intensity"
                                  << "/peak";
        QTest::newRow("radio") << "radio" << "array.antennas" << "12" << "dirty" << "dirty" << "/peak/value";
        QTest::newRow("stars") << "stars" << "attitude.dec_deg" << "-40" << "star_field" << "frame" << "/stars";
    }
    void theCopiedCommandAndPythonRepeatWhatIsShown() {
        QFETCH(QString, example);
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, view);
        QFETCH(QString, array);
        QFETCH(QString, number);
        WindowDriver driver(allWorkspaces());
        driver.openExample(example.toStdString());
        driver.type(field.toStdString(), value);
        driver.waitUntilIdle();
        const auto command = runCopied(driver, "copyCommand", "sh", " --device cpu --json");
        const auto python =
            runCopied(driver, "copyPython", "python",
                      "import json\nprint(json.dumps({**result, 'pixels': result." + array + ".ravel().tolist()}))");
        const nlohmann::json::json_pointer place(number.toStdString());
        const double expected = python.at(place);
        CHECK_NEAR(command.at(place).get<double>(), expected, 1e-5 * expected);
        if (view.isEmpty()) {
            CHECK_NEAR(QLocale().toDouble(driver.figure("Objective")), expected, 1e-6 * expected);
            return;
        }
        const Image<float>& shown = driver.find<ImageView>(view).picture()->pixels;
        const auto pixels = python["pixels"].get<std::vector<double>>();
        QCOMPARE(pixels.size(), shown.size());
        const double peak = std::ranges::max(pixels);
        for (std::size_t i = 0; i < pixels.size(); ++i) CHECK_NEAR(pixels[i], shown.data()[i], 1e-5 * peak);
    }

    void undoBringsBackEachWorkspacesState_data() { theCopiedCommandAndPythonRepeatWhatIsShown_data(); }
    void undoBringsBackEachWorkspacesState() {
        QFETCH(QString, example);
        QFETCH(QString, field);
        QFETCH(QString, value);
        WindowDriver driver(allWorkspaces());
        driver.openExample(example.toStdString());
        QVERIFY(!driver.page().history().hasUnsavedWork());
        // Without the asteroid's measures, which are taken anew from its stored model and may round otherwise.
        const auto stored = [&] {
            return QString::fromStdString(driver.page().projectText("/"))
                .split('\n')
                .filter(QRegularExpression("^(?!diameter_km|._over_)"));
        };
        const QStringList before = stored();
        driver.type(field.toStdString(), value);
        const QStringList after = stored();
        QVERIFY(after != before && driver.page().history().hasUnsavedWork());
        for (const auto& [entry, expected] : {std::pair{"undo", before}, {"redo", after}, {"undo", before}}) {
            driver.window().findChild<QAction*>(entry)->trigger();
            waitUntil([&] { return !driver.page().isLoading(); }, "the state to load");
            QCOMPARE(stored(), expected);
        }
        QVERIFY(!driver.page().history().hasUnsavedWork());
    }

    void theGalleryPicturesEachExampleAndF1OpensItsPage() {
        WindowDriver driver(allWorkspaces());
        driver.window().findChild<QAction*>("showGallery")->trigger();
        auto* list = driver.window().findChild<QDialog*>("gallery")->findChild<QListWidget*>();
        QCOMPARE(list->count(), std::ssize(exampleNames()));
        for (int row = 0; row < list->count(); ++row)
            QVERIFY2(!list->item(row)->icon().isNull(), qPrintable(list->item(row)->text()));
        const QListWidgetItem* const wide = list->findItems("Radio: A wide field", Qt::MatchExactly).at(0);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(wide).center());
        driver.waitUntilIdle();
        QCOMPARE(driver.page().documentTitle(), "Example: A wide field");

        const auto pageAfter = [&](Qt::KeyboardModifiers modifiers) {
            driver.window().activateWindow();
            waitUntil([&] { return QApplication::activeWindow() == &driver.window(); }, "the window to be active");
            QTest::keyClick(driver.window().windowHandle(), Qt::Key_F1, modifiers);
            return driver.window().findChild<QTextBrowser*>();
        };
        const QTextBrowser* pages = pageAfter({});
        QVERIFY(pages->source().path().endsWith("docs/radio.md"));
        CHECK_CONTAINS(pages->toPlainText().toStdString(), "CLEAN");
        driver.page().form().reveal("imaging.weighting")->setFocus();
        pages = pageAfter(Qt::ShiftModifier);
        QVERIFY(pages->source().path().endsWith("docs/reference/radio.md"));
    }

    void everyControlIsNamedAndReachedByTabAndEveryFieldCanBeReset() {
        WindowDriver driver(allWorkspaces());
        QStringList faults;
        for (const auto& info : allWorkspaces()) {
            driver.openExample(info.name);
            driver.window().activateWindow();
            waitUntil([&] { return QApplication::focusWidget() != nullptr; }, "the focus");
            std::set<const QWidget*> reached;
            while (reached.insert(QApplication::focusWidget()).second)
                QTest::keyClick(driver.window().windowHandle(), Qt::Key_Tab);
            for (QWidget* widget : driver.page().findChildren<QWidget*>()) {
                if (!isControl(*widget)) continue;
                const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                const QString which =
                    QStringList{info.name.c_str(), widget->metaObject()->className(), widget->objectName(), name}.join(
                        ' ');
                if (name.isEmpty()) faults << "no name: " + which;
                if (std::ranges::none_of(reached, [&](const QWidget* each) { return widget->isAncestorOf(each); }))
                    faults << "not reached: " + which;
            }
            for (const auto& section : driver.page().workspace().editableSections())
                for (const FieldInfo* field : section.fields())
                    if (!section.defaultOf(field->key) && info.name != "asteroid")
                        faults << "no default: " + QString(field->key.c_str());
        }
        QCOMPARE(faults.join('\n').toStdString(), "");

        // A model has no defaults, and goes back to what was opened.
        driver.openExample("asteroid");
        const double diameterKm = driver.number("shape.diameter_km");
        driver.type("shape.diameter_km", "700 m");
        CHECK_NEAR(driver.number("shape.diameter_km"), 0.7, 1e-9);
        driver.window().findChild<QAction*>("reset")->trigger();
        CHECK_NEAR(driver.number("shape.diameter_km"), diameterKm, 1e-9);
    }

    void aSearchReachesElementsThatAreNotSelected() {
        WindowDriver driver(allWorkspaces());
        driver.openExample("beamline");
        QTest::keyClicks(&driver.find<QLineEdit>("search"), "grazing angle");
        driver.type("element2.grazing_mrad", "0.2 deg");
        driver.type("element3.grazing_mrad", "3");
        CHECK_NEAR(driver.number("element2.grazing_mrad"), 3.490658504, 1e-8);
        QCOMPARE(driver.number("element3.grazing_mrad"), 3);
    }

    void aCopiedFileNameStaysText() {
        const Scratch scratch;
        WindowDriver driver(allWorkspaces());
        driver.openExample("stars");
        driver.window().openFiles({scratch.write("it's \"$(exit 1)\" \\n 星\n.csv", "ra_deg,dec_deg,mag\n1,2,3\n")},
                                  {"attitude.ra_deg=1", "attitude.dec_deg=2"});
        driver.waitUntilIdle();
        QCOMPARE(runCopied(driver, "copyCommand", "sh", " --json")["stars"].get<int>(), 1);
        QCOMPARE(runCopied(driver, "copyPython", "python", "print(result.stars)").get<int>(), 1);
    }

    void aScriptRepeatsAnyNameByteForByte() {
        const std::string name =
            "\x1B[201~\x03\r\t`id` $HOME !! \\' \u202E\u202C\uFEFF\u2028 \xE4\xFF\xC3 é🌟\U000E0001\n";
        std::string held = name;
        const Schema<std::string> schema{
            "a", TEXT("Name"), {field<std::string>("b", [](std::string& text) -> std::string& { return text; })}};
        // In place of Skybeam, something that prints what it is given.
        const std::vector<std::pair<QString, std::string>> scripts{
            {"sh", "skybeam() { printf %s \"${5#a.b=}\"; }\n" + formatCommand("w", "", {schema.bind(held)})},
            {"python", "import os, sys, types\nsys.modules['skybeam'] = types.SimpleNamespace(run_job=lambda w, j, s: "
                       "os.write(1, s['a.b'].encode(errors='surrogateescape')))\n" +
                           formatPython("w", "", {schema.bind(held)})}};
        for (const auto& [program, script] : scripts) {
            const QString text = QString::fromStdString(script);
            QVERIFY(!text.contains(QRegularExpression(R"((?!\n)[\p{Cc}\p{Cf}\p{Zl}\x{FFFD}])")));
            QVERIFY(text.contains("é🌟"));
            QProcess process;
            process.start(program, {"-c", text});
            process.waitForFinished(-1);
            QCOMPARE(process.readAllStandardOutput(), QByteArray::fromStdString(name));
        }
    }

    void aFileOpensInItsOwnWorkspaceFromAnyOther() {
        NEEDS_REFERENCE_FILES();
        const Scratch scratch;
        const auto in = [](const char* name) { return referencePath(name); };
        writeFitsImage(scratch / "echo.fits", Image<float>(4, 4), {{"JDMEAN", 2452311.5}});
        std::vector<std::pair<std::string, std::vector<fs::path>>> drops{
            {"beamline", {in("beamline/cases/tutorial_crl/workspace.ows")}},
            {"beamline",
             {in("beamline/cases/tutorial_beamline/Rh5_55.dat"), in("beamline/cases/tutorial_beamline/start.01")}},
            {"asteroid", {scratch.write("curve.csv", "JD,mag,error\n2451545.0,12.1,0.02\n2451545.1,12.3,0.02\n")}},
            {"asteroid", {scratch / "echo.fits"}},
            {"radio", {scratch.write("sky.csv", "east_arcsec,north_arcsec,flux_jy\n0,0,1\n")}},
            {"radio", {scratch / "sky.csv", in("radio/data/layouts/vla_a.csv")}},
            {"stars", {scratch.write("attitude.csv", "jd,qx,qy,qz,qw\n2451545.0,0,0,0,1\n2451545.1,0,0,0,1\n")}}};
        for (const char* name :
             {"asteroid/cases/zelinda/start.mod", "asteroid/data/betulia", "asteroid/data/zelinda/data",
              "asteroid/data/zelinda/zel.fpar", "asteroid/data/zelinda/zel.obs", "beamline/cases/kb_pair",
              "beamline/cases/fresnel/start.00", "beamline/cases/fresnel/star.01",
              "beamline/cases/fresnel/systemfile.dat", "stars/cases/slew_v2.aem"})
            drops.push_back({*fs::path(name).begin(), {in(name)}});
        for (const char* folder :
             {"asteroid/data/shapes", "asteroid/data/lightcurves", "asteroid/data/zelinda/data",
              "beamline/cases/formats", "radio/data/uvfits", "radio/data/layouts", "radio/data/hec", "stars/data"})
            for (const auto& file : fs::directory_iterator(in(folder)))
                if (!std::set<fs::path>{".md", ".json", ".lbl", ".png", ".01"}.contains(file.path().extension()))
                    drops.push_back({*fs::path(folder).begin(), {file}});
        const auto workspaces = allWorkspaces();
        const auto openerOf = [&](const std::vector<fs::path>& paths, std::size_t inFront) -> std::string {
            try {
                return workspaces[identifyFiles(paths, workspaces, inFront).workspace].name;
            } catch (const InputError& error) {
                return error.what();
            }
        };
        std::string faults;
        for (std::size_t inFront = 0; inFront < workspaces.size(); ++inFront) {
            for (const auto& [name, paths] : drops)
                if (const std::string opener = openerOf(paths, inFront); opener != name)
                    faults += paths[0].filename().string() + ": " + opener + '\n';
            QCOMPARE(openerOf({in("stars/data/sky_alt40_azi-45.png")}, inFront),
                     workspaces[inFront].name == "radio" ? "radio" : "stars");
        }
        QVERIFY2(faults.empty(), faults.c_str());
        CHECK_CONTAINS(refusalOf([&] { identifyFiles({resourcePath("../doc/skybeam/README.md")}, workspaces, 0); }),
                       "README.md");
    }

    void theCommandSavesPicturesWithAndWithoutADisplay() {
        const Scratch scratch;
        const std::vector<std::string> words{"gui",
                                             "--example",
                                             "stars",
                                             "--screenshot",
                                             scratch / "w.png",
                                             "--export",
                                             "star_field=" + (scratch / "f.fits").string(),
                                             "--size",
                                             "1200x700",
                                             "--json"};
        QVERIFY(runSkybeam(words).json()["display"] == "host upload");
        QCOMPARE(QImage(fromPath(scratch / "w.png")).size(), QSize(1200, 700));
        const Image<double> withDisplay = FitsReader(scratch / "f.fits").image();

        const QByteArray display = qgetenv("DISPLAY");
        qunsetenv("DISPLAY");
        qunsetenv("QT_QPA_PLATFORM");
        const auto headless = runSkybeam(words);
        const auto interactive = runSkybeam({"gui"});
        qputenv("DISPLAY", display);
        QVERIFY(headless.json()["display"] == "no GL");
        QVERIFY(FitsReader(scratch / "f.fits").image() == withDisplay);
        CHECK_CONTAINS(interactive.err, "there is no display");
    }

    void theCommandRefusesBadInputWithStatusTwo() {
        const Scratch scratch;
        const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
            {{scratch / "gone"}, "no such file"},
            {{scratch.write("empty", "")}, "is empty"},
            {{"--example", "nonesuch"}, "no example"},
            {{"--example", "stars", "--export", "nonesuch=a.png"}, "choose one of"},
            {{"--example", "stars", "--set", "camera.nonesuch=1"}, "no parameter"},
            {{"--example", "stars", "--view", "star_field.strech=log"}, "did you mean 'star_field.stretch'"},
            {{"--theme", "pink"}, "dark|light"},
            {{"--nonesuch"}, "nonesuch"}};
        for (auto [words, message] : cases) {
            words.insert(words.begin(), {"gui", "--screenshot", scratch / "w.png"});
            const auto result = runSkybeam(words);
            CHECK_CONTAINS(result.err, message);
            QCOMPARE(result.status, 2);
        }
        QVERIFY(!fs::exists(scratch / "w.png"));
    }
};

SKYBEAM_WINDOW_TEST_MAIN(ApplicationTest)
#include "application_test.moc"
